#include "editor/mouse_tools.h"

#include "editor/fill_tool.h"

namespace springwater::ui {
namespace {

Contour rock_points(double radius, RandomKey key) {
    constexpr std::uint32_t corners = 8;
    Contour points;
    for (std::uint32_t corner = 0; corner < corners; ++corner) {
        const double turn = (corner + 0.6 * key.uniform(corner)) / corners;
        const double reach = radius * (0.85 + 0.25 * key.uniform(corners + corner));
        points.push_back(direction(2 * std::numbers::pi * turn) * reach * Vec2(1.15, 0.85));
    }
    return points;
}

}  // namespace

BodyDef make_toy(Toy toy, Vec2 position, RandomKey key) {
    const double bulk = key.uniform(0);
    BodyDef body{.position = position, .angle = 30 * (key.uniform(1) - 0.5)};
    switch (toy) {
        case Toy::crate:
            body.size = Vec2(0.9, 0.6) * (0.8 + 0.4 * bulk);
            body.finish = Finish::wood;
            break;
        case Toy::ball:
            body.shape = Shape::circle;
            body.radius = 0.3 + 0.15 * bulk;
            body.density = 0.25;
            body.bounce = 0.6;
            body.color = rgb(0xe8604c);
            break;
        case Toy::plank:
            body.size = Vec2(1.6 + 0.8 * bulk, 0.2);
            body.color = rgb(0x9c6b3f);
            body.finish = Finish::wood;
            break;
        case Toy::rock:
            body.shape = Shape::polygon;
            body.points = rock_points(0.35 + 0.25 * bulk, key.with("rock"));
            body.density = 2.6;
            body.color = rgb(0x4f5563);
            body.finish = Finish::stone;
            break;
        case Toy::brick:
            body.size = Vec2(0.4 + 0.4 * bulk, 0.24);
            body.angle = 0;
            body.density = 5;
            body.lifetime = 1.4;
            body.color = rgb(0xb5533c);
            break;
    }
    return body;
}

void MouseTools::press(Vec2 point) {
    last_used_ = workspace_.tool;
    const Scene& scene = workspace_.scene();
    if (workspace_.tool == Tool::splash)
        workspace_.perform(command::Strike{point, -scene.mouse.strength, scene.mouse.width});
    if (workspace_.tool == Tool::drop)
        workspace_.perform(
            command::Drop{make_toy(scene.mouse.drop, point, scene.key().with(drops_++))});
    if (workspace_.tool == Tool::fill) fill_at(workspace_, point);
    drag(point);
}

void MouseTools::drag(Vec2 point) {
    if (workspace_.tool == Tool::fill) return;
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
        case Tool::fill: return "Click in a hollow, at the level that the liquid is to have.";
    }
    return nullptr;
}

}  // namespace springwater::ui
