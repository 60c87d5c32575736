#include "ui/mouse_tools.h"

#include <fmt/core.h>

#include "core/limits.h"
#include "world/toys.h"

namespace springwater::ui {

void MouseTools::press(Vec2 point) {
    World& world = workspace_.player.world();
    const MouseDef& mouse = workspace_.scene().mouse;
    last_used_ = workspace_.tool;
    if (workspace_.tool == Tool::splash) {
        if (const std::optional<std::size_t> pool = pool_at(world.pools(), point)) {
            world.splash(*pool, {.x = point.x, .velocity = -mouse.strength, .width = mouse.width});
        }
    }
    if (workspace_.tool == Tool::drop &&
        !world.drop(make_toy(mouse.drop, point, workspace_.scene().key().with(drops_++)))) {
        workspace_.notices.complain(
            fmt::format("the limit is {} bodies at once; delete some, or reset", limits::bodies));
    }
    drag(point);
}

void MouseTools::drag(Vec2 point) {
    World& world = workspace_.player.world();
    switch (workspace_.tool) {
        case Tool::splash: world.stir(point, workspace_.scene().mouse.width); break;
        // What was just dropped is under the cursor, so holding on carries it and can throw it.
        case Tool::drop:
        case Tool::grab: world.grab(point); break;
        case Tool::remove: world.remove_body_at(point); break;
    }
}

void MouseTools::release() {
    workspace_.player.world().stop_stirring();
    workspace_.player.world().let_go();
}

const char* MouseTools::hint() const {
    if (last_used_ == workspace_.tool) return nullptr;
    switch (workspace_.tool) {
        case Tool::splash:
            return "Click or drag on the water. Wheel to zoom, F12 for a picture, F1 for help.";
        case Tool::drop:
            return "Click above the water to drop something, or drag to throw it. F1 for help.";
        case Tool::grab: return "Drag a body to move it, and let go to throw it.";
        case Tool::remove: return "Click a body to delete it. Reset brings back the scene's own.";
    }
    return nullptr;
}

}  // namespace springwater::ui
