#include "editor/mouse_tools.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "editor/toys.h"

namespace springwater::ui {

void MouseTools::press(Vec2 point) {
    last_used_ = workspace_.tool;
    if (workspace_.tool == Tool::splash) splash(point);
    if (workspace_.tool == Tool::drop) drop(point);
    drag(point);
}

void MouseTools::splash(Vec2 point) {
    Transport& transport = workspace_.transport;
    const MouseDef& mouse = workspace_.scene().mouse;
    const Splash push{.x = point.x, .velocity = -mouse.strength, .width = mouse.width};
    transport.improvise([&](World& world) {
        if (const std::optional<std::size_t> pool = pool_at(world.pools(), point))
            world.splash(*pool, push);
    });
    const std::optional<std::size_t> pool = pool_at(transport.player().world().pools(), point);
    if (pool && transport.take() != nullptr) transport.take()->splash(*pool, push);
}

void MouseTools::drop(Vec2 point) {
    const BodyDef toy =
        make_toy(workspace_.scene().mouse.drop, point, workspace_.scene().key().with(drops_++));
    Take* const take = workspace_.transport.take();
    bool fits = take == nullptr || take->drop(toy);
    workspace_.transport.improvise([&](World& world) { fits = world.drop(toy) && fits; });
    if (!fits)
        workspace_.notices.complain(
            fmt::format("the limit is {} bodies at once; delete some, or reset", limits::bodies));
}

void MouseTools::drag(Vec2 point) {
    const double width = workspace_.scene().mouse.width;
    // What was just dropped is under the cursor, so holding on carries it and can throw it.
    GestureKind kind = GestureKind::grab;
    if (workspace_.tool == Tool::splash) kind = GestureKind::stir;
    if (workspace_.tool == Tool::remove) kind = GestureKind::remove;
    if (Take* const take = workspace_.transport.take()) take->drag(kind, point, width);
    workspace_.transport.improvise([&](World& world) {
        switch (kind) {
            case GestureKind::stir: world.stir(point, width); break;
            case GestureKind::grab: world.grab(point); break;
            case GestureKind::remove: world.remove_body_at(point); break;
        }
    });
}

void MouseTools::release() {
    if (Take* const take = workspace_.transport.take()) take->release();
    workspace_.transport.improvise([](World& world) {
        world.stop_stirring();
        world.let_go();
    });
}

const char* MouseTools::hint() const {
    if (workspace_.transport.take() != nullptr)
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
