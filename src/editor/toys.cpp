#include "editor/toys.h"

namespace springwater {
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

}  // namespace springwater
