#pragma once

#include "sim/world.h"

namespace springwater::test {

inline Contour box_between(Vec2 low, Vec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// Its position is the world's origin.
inline BodyId add_ground(World& world, const Contour& contour, BodyType type = BodyType::fixed) {
    return world.add_body(
        {.matter = {.outline = Outline::polygon({contour}), .blocks_water = true}, .type = type});
}

/// A box whose hollow is `size`, with thin walls and perhaps a lid.
inline std::shared_ptr<const Outline> tank_outline(Vec2 size, bool lid) {
    const Vec2 in = size / 2.0;
    const Vec2 out = in + 0.06;
    std::vector<Contour> shape{box_between(-out, out), {-in, {-in.x, in.y}, in, {in.x, -in.y}}};
    if (!lid)
        shape = {{-out,
                  {out.x, -out.y},
                  {out.x, in.y},
                  in,
                  {in.x, -in.y},
                  -in,
                  {-in.x, in.y},
                  {-out.x, in.y}}};
    return Outline::polygon(shape, find_hollow(shape, {0, 1}));
}

/// Adds a container, and then the pool in it.
inline BodyId add_tank(World& world, BodyDesc body, double volume, double viscosity = 1.5) {
    body.matter.blocks_water = true;
    const BodyId tank = world.add_body(body);
    world.contain(world.add_pool({.floor = false,
                                  .walls = false,
                                  .flow = true,
                                  .contained = true,
                                  .volume = volume,
                                  .viscosity = viscosity}),
                  tank);
    return tank;
}

inline void run_for(World& world, double seconds) {
    for (auto ticks = std::lround(seconds * world.desc().tick_rate); ticks > 0; --ticks)
        world.step();
}

inline double depth_at(const Pool& pool, double x) {
    return pool.waterway()->channel().columns().held[pool.waterway()->column_at(x)];
}

/// The first pool's own rows, so that a test can start it from a shape that has an exact solution.
inline Columns& columns_of(World& world) {
    return const_cast<Columns&>(world.pools()[0].waterway()->channel().columns());
}

/// In all its pools and streams.
inline double volume_in(const World& world) {
    double volume = world.streams().volume();
    for (const Pool& pool : world.pools()) volume += pool.volume();
    return volume;
}

}  // namespace springwater::test
