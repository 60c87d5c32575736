#include "editor/mouse_tools.h"

#include "editor/toys.h"

namespace springwater::ui {

void MouseTools::press(Vec2 point) {
    last_used_ = workspace_.tool;
    const Scene& scene = workspace_.scene();
    if (workspace_.tool == Tool::splash)
        workspace_.perform(command::Strike{point, -scene.mouse.strength, scene.mouse.width});
    if (workspace_.tool == Tool::drop)
        workspace_.perform(
            command::Drop{make_toy(scene.mouse.drop, point, scene.key().with(drops_++))});
    drag(point);
}

void MouseTools::drag(Vec2 point) {
    // What was just dropped is under the cursor, so holding on carries it and can throw it.
    GestureKind kind = GestureKind::grab;
    if (workspace_.tool == Tool::splash) kind = GestureKind::stir;
    if (workspace_.tool == Tool::remove) kind = GestureKind::remove;
    workspace_.perform(command::Drag{kind, point, workspace_.scene().mouse.width});
}

const char* MouseTools::hint() const {
    if (workspace_.transport.in_take())
        return "Recording a take. Splash, stir, throw or move a slider, then press T.";
    if (!workspace_.tool || last_used_ == workspace_.tool) return nullptr;
    switch (*workspace_.tool) {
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
