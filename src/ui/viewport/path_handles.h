#pragma once

#include "editor/motion_path.h"
#include "ui/viewport/projection.h"

namespace springwater::ui {

/// A handle of a MotionPath.
struct PathGrip {
    enum class Kind : std::uint8_t {
        key,
        between,  ///< It adds a key before `key`.
        onward,   ///< It adds one after the last.
        line,     ///< It moves them all.
    };

    Kind kind = Kind::key;
    std::size_t key = 0;
    Vec2 place{0};

    bool operator==(const PathGrip&) const = default;
};

/// The select tool's lines along paths, and its handles on that of the selected thing.
class PathHandles {
public:
    explicit PathHandles(Workspace& workspace) : workspace_(workspace) {}

    // Points are in the world.
    bool has_grip_at(Vec2 point, const Projection& projection) const;
    /// False if there is no handle there.
    bool press(Vec2 point, const Projection& projection);
    void drag(Vec2 point, const Projection& projection);
    void release();
    void draw(const Projection& projection, bool hovered) const;

private:
    struct Drag {
        /// As it was when the drag began. Each moment of the drag edits this afresh.
        std::shared_ptr<const Scene> scene;
        MotionPath path;
        PathGrip grip;
        Vec2 from{0};
        std::optional<Scene> made;  ///< By the drag so far.
    };

    Scene dragged_to(Vec2 point, const Projection& projection) const;

    Workspace& workspace_;
    std::optional<Drag> drag_;
};

}  // namespace springwater::ui
