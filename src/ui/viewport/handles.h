#pragma once

#include "editor/placement.h"
#include "ui/viewport/projection.h"

namespace springwater::ui {

/// The select tool: outlines things on the canvas, and moves and resizes them by their handles.
class Handles {
public:
    explicit Handles(Workspace& workspace) : workspace_(workspace) {}

    // Points are in the world.
    void press(Vec2 point, const Projection& projection);
    void drag(Vec2 point, const Projection& projection);
    void release() { drag_.reset(); }
    void draw(const Projection& projection, bool hovered) const;

private:
    struct Grip {
        Vec2 side{0};  ///< Each part is -1, 0 or 1. All zeros moves the whole thing.
        bool turns = false;
    };
    struct Drag {
        Item item;
        Scene scene;  ///< As it was shown when the drag began.
        Placement placement;
        Grip grip;
        Vec2 from{0};
        bool begun = false;
    };

    std::optional<Placement> placement(Item item) const;
    static std::vector<Grip> grips_of(const Placement& placement);
    static Vec2 point_of(Grip grip, const Placement& placement, const Projection& projection);
    std::optional<Grip> grip_at(Vec2 point, const Projection& projection) const;
    std::optional<Item> item_at(Vec2 point, const Projection& projection) const;
    void draw_outline(Item item, const Placement& placement, const Projection& projection,
                      ImU32 color) const;

    Workspace& workspace_;
    std::optional<Drag> drag_;
};

}  // namespace springwater::ui
