#include "sim/bodies/region.h"

#include <box2d/b2_body.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>

namespace springwater {
namespace {

/// How far a wall goes on above the level, to keep in what floats or is heaped there.
constexpr double fence_height = 3;

enum class Sides : std::uint8_t { both, right_hand };

void add_edge(b2Body& body, Vec2 from, Vec2 to, Sides sides) {
    const b2Vec2 a = to_box2d(from);
    const b2Vec2 b = to_box2d(to);
    if (b2Distance(a, b) < 2 * b2_linearSlop) return;
    b2EdgeShape edge;
    if (sides == Sides::both) {
        edge.SetTwoSided(a, b);
    } else {
        edge.SetOneSided(a + (a - b), a, b, b + (b - a));
    }
    b2FixtureDef fixture;
    fixture.shape = &edge;
    // A wall must not hold a floating body above or below its proper draught.
    fixture.friction = from.x == to.x ? 0 : 0.6F;
    body.CreateFixture(&fixture);
}

}  // namespace

void Region::enclose(std::span<const Pool> pools) {
    if (basins == nullptr) {
        const b2BodyDef fixed;
        basins = world.CreateBody(&fixed);
    }
    while (b2Fixture* const old = basins->GetFixtureList()) basins->DestroyFixture(old);
    for (const Pool& pool : pools) {
        const PoolDesc& def = pool.desc();
        const double left = def.shape.extent().min - origin.x;
        const double right = left + def.shape.width();
        const double bottom = def.shape.lowest() - origin.y;
        const double top = def.shape.level() - origin.y;
        if (def.floor) add_edge(*basins, {left, bottom}, {right, bottom}, Sides::both);
        if (!def.walls) continue;
        add_edge(*basins, {left, bottom}, {left, top}, Sides::both);
        add_edge(*basins, {right, bottom}, {right, top}, Sides::both);
        // Above the level they face inward only, so a body can be thrown in.
        add_edge(*basins, {left, top}, {left, top + fence_height}, Sides::right_hand);
        add_edge(*basins, {right, top + fence_height}, {right, top}, Sides::right_hand);
    }
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext())
        body->SetAwake(true);
}

}  // namespace springwater
