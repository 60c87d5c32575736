#pragma once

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
                double now, bool always);
    /// Null until there is one.
    const gl::Texture* picture() const;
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
