#pragma once

#include "playback/player.h"
#include "render/renderer.h"

namespace springwater {

/// A Player, and a Renderer that listens to it. It needs a current GL context all its life.
class RenderedPlayer {
public:
    explicit RenderedPlayer(Scene scene, Playback playback = {},
                            std::shared_ptr<Programs> programs = std::make_shared<Programs>())
        : renderer(std::move(programs)), player(std::move(scene), playback) {
        player.set_listener(&renderer);
    }
    ~RenderedPlayer() = default;
    RenderedPlayer(const RenderedPlayer&) = delete;
    RenderedPlayer& operator=(const RenderedPlayer&) = delete;

    /// The moment shown, through the scene's own camera. See Renderer::draw().
    bool draw(Canvas& canvas, Unready unready = Unready::wait) {
        const Frame& frame = player.frame();
        return renderer.draw(unready, frame, canvas,
                             camera_of(frame.scene, canvas.size().aspect()));
    }

    Renderer renderer;
    Player player;
};

}  // namespace springwater
