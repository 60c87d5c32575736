#pragma once

#include <string>
#include <vector>

#include "bench/measure.h"
#include "capture/rendered_player.h"
#include "gl/driver.h"
#include "scene/file/load.h"

namespace springwater::bench {

inline constexpr Size frame_size{1280, 720};

inline Scene preset(std::string_view name, const std::vector<std::string>& overrides = {}) {
    return parse_scene(find_preset(name).value(), overrides);
}

/// The mean seconds of whole frames at 60 a second: the ticks, the drawing and the GPU's work.
inline double play_frames(RenderedPlayer& rendered, Canvas& canvas, int frames) {
    glFinish();
    return seconds_each(frames, [&] {
        rendered.player.advance(1.0 / 60);
        rendered.draw(canvas);
        glFinish();
    });
}

/// Where the time of some frames goes. Timing the passes slows them, so this is not their sum.
class Profile {
public:
    void add_frame(RenderedPlayer& rendered, Canvas& canvas);
    void print() const;

private:
    std::vector<PassTime> totals_;
    int frames_ = 0;
};

/// Plays a scene of `count` droplets that are 6 pixels across, all alive and all on screen.
class DropletScene {
public:
    explicit DropletScene(int count);

    /// The mean seconds of a frame.
    double play(int frames);
    void print_passes();
    const Canvas& canvas() const { return canvas_; }

private:
    int count_;
    RenderedPlayer rendered_;
    Canvas canvas_{frame_size};
};

}  // namespace springwater::bench
