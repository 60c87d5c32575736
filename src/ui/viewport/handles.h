#pragma once

#include "editor/workspace.h"
#include "ui/viewport/corner_handles.h"
#include "ui/viewport/path_handles.h"

namespace springwater::ui {

/// A handle of a Placement.
struct Grip {
    Vec2 side{0};  ///< Each part is -1, 0 or 1. All zeros moves the whole thing.
    bool turns = false;
};

/// The select tool: outlines things on the canvas, and moves and resizes them by their handles.
class Handles {
public:
    explicit Handles(Workspace& workspace) : workspace_(workspace) {}

    // Points are in the world.
    void press(Vec2 point, const Projection& projection);
    void drag(Vec2 point, const Projection& projection);
    void release();
    void draw(const Projection& projection, bool hovered) const;

private:
    struct Drag {
        Item item;
        Scene scene;  ///< As it was shown when the drag began.
        Placement placement;
        Grip grip;
        Vec2 from{0};
        Item clicked;      ///< What is selected if it turns out to be only a click.
        double angle = 0;  ///< That it has been turned to, counting whole turns.
        bool begun = false;
    };

    Workspace& workspace_;
    CornerHandles corners_{workspace_};
    PathHandles paths_{workspace_};
    std::optional<Drag> drag_;
};

}  // namespace springwater::ui
