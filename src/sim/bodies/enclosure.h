#pragma once

#include "sim/bodies/body.h"

// The floors and walls of pools, and what they do to bodies when they jump.

namespace springwater {

/// A straight, level or upright part of a floor or a wall.
struct Edge {
    Vec2 from{0};
    Vec2 to{0};
    Vec2 velocity{0};
    double friction = 0;
    bool one_sided = false;  ///< It stops only what comes from its right-hand side.

    bool operator==(const Edge&) const = default;
};

/// Adds a pool's edges, moving so that they fit `next` after `seconds`.
void list_edges(const PoolDesc& pool, const PoolShape& next, double seconds,
                std::vector<Edge>& edges);

/// For a pool that has jumped from the shape `before`. Its floor and walls take along the loose
/// bodies that were in their way, and give them no speed.
void push_aside(std::span<Body> bodies, const PoolDesc& pool, const PoolShape& before);

/// The same for a body that is about to jump by `offset`. It takes those that it touches and those
/// where it lands, and passes any between.
void push_aside(std::span<Body> bodies, const Body& jumper, Vec2 offset);

}  // namespace springwater
