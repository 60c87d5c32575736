#pragma once

#include "editor/corners.h"
#include "editor/workspace.h"
#include "ui/viewport/projection.h"

namespace springwater::ui {

/// The select tool's handles on the corners and sides of the selected polygon.
class CornerHandles {
public:
    explicit CornerHandles(Workspace& workspace) : workspace_(workspace) {}

    // Points are in the world.
    bool has_grip_at(Vec2 point, const Projection& projection) const;
    /// False if there is no handle there.
    bool press(Vec2 point, const Projection& projection);
    void drag(Vec2 point, const Projection& projection);
    void release() { drag_.reset(); }
    void draw(const Projection& projection, bool hovered) const;

private:
    /// The selected body's corners, and where it stands.
    struct Polygon {
        Contour points;
        Pose pose;
    };
    struct Drag {
        Item item;
        Polygon polygon;  ///< As it was when the drag began.
        CornerGrip grip;
        Vec2 from{0};
        bool begun = false;
        Contour refused;  ///< What the cursor asks for, while the body cannot have it.
    };

    std::optional<Polygon> selected() const;
    void remove(const Polygon& polygon, std::size_t corner);

    Workspace& workspace_;
    std::optional<Drag> drag_;
};

}  // namespace springwater::ui
