#pragma once

#include <optional>

#include "render/renderer.h"

namespace springwater::ui {

/// A player's picture for the window. It is drawn only when it has changed: at a lower resolution
/// while it moves, and in full once it rests. It never waits for a shader: until an effect's are
/// compiled, the scene goes on without it.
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

    /// How far the picture is behind, while shaders are being compiled.
    enum class State : std::uint8_t {
        current,
        older_effects,  ///< It has those that it had before some were turned on or off.
        stalled,        ///< It is of an earlier moment, or it is the first and has no effects.
    };

    /// `now` is the wall clock's, in seconds. With `always`, it draws though nothing has changed.
    void update(Renderer& renderer, const Frame& frame, const Request& request, double share,
                double now, bool always);

    /// Null until there is one.
    const gl::Texture* picture() const { return shown_ != nullptr ? &shown_->picture() : nullptr; }
    State state() const { return state_; }
    /// Whether the last update() drew a moving picture, at its usual cost.
    bool moved() const { return moved_ && state_ == State::current; }
    bool is_draft() const { return is_draft_; }

private:
    Canvas& canvas_for(Size size);
    bool draw_with_older_effects(Renderer& renderer, const Frame& frame, Canvas& canvas) const;
    void note_look(const Scene& scene);

    std::optional<Request> drawn_;
    // Each keeps its own backdrop.
    std::optional<Canvas> full_;
    std::optional<Canvas> draft_;
    const Canvas* shown_ = nullptr;
    State state_ = State::stalled;
    std::size_t pending_ = 0;  ///< Programs, when the scene's own look was last tried.
    std::vector<Look> looks_;
    std::optional<Style> style_;  ///< Unset until there has been a whole picture.
    double changed_at_ = 0;
    bool moved_ = false;
    bool is_draft_ = false;
};

}  // namespace springwater::ui
