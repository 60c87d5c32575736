#pragma once

#include <algorithm>
#include <optional>

#include "render/renderer.h"

namespace springwater::ui {

/// A player's picture for the window. It is drawn only when it has changed: at a lower resolution
/// while it moves, and in full once it rests.
class Preview {
public:
    struct Request {
        Camera camera;
        Size size;
        double time = 0;
        std::uint64_t revision = 0;
        RenderOptions options;

        bool operator==(const Request&) const = default;
    };

    /// `now` is the wall clock's, in seconds. With `always`, it draws though nothing has changed.
    void update(Renderer& renderer, const Frame& frame, const Request& request, double share,
                double now, bool always) {
        constexpr double settling = 0.3;
        moved_ = drawn_ != request;
        if (moved_) changed_at_ = now;
        const bool settled = is_draft_ && now - changed_at_ >= settling;
        if (!always && !moved_ && !settled) return;
        // Pixel art is small already, and its blocks must not change size.
        is_draft_ = moved_ && share < 1 && frame.scene.style.mode != StyleMode::pixel;
        const auto scaled = [&](int side) {
            return is_draft_ ? std::max(1, static_cast<int>(std::lround(side * share))) : side;
        };
        const Size size{scaled(request.size.width), scaled(request.size.height)};
        std::optional<Canvas>& canvas = is_draft_ ? draft_ : full_;
        drawn_ = request;
        if (!canvas || canvas->size() != size) canvas.emplace(size);
        renderer.draw(frame, *canvas, request.camera, request.options);
    }

    /// Null until there is one.
    const gl::Texture* picture() const {
        const std::optional<Canvas>& canvas = is_draft_ ? draft_ : full_;
        return canvas ? &canvas->picture() : nullptr;
    }
    /// Whether the last update() drew a moving picture.
    bool moved() const { return moved_; }
    bool is_draft() const { return is_draft_; }

private:
    std::optional<Request> drawn_;
    // Each keeps its own backdrop.
    std::optional<Canvas> full_;
    std::optional<Canvas> draft_;
    double changed_at_ = 0;
    bool moved_ = false;
    bool is_draft_ = false;
};

}  // namespace springwater::ui
