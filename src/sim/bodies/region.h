#pragma once

#include <box2d/b2_world.h>

#include <span>

#include "sim/water/pool.h"

namespace springwater {

inline b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

inline Vec2 from_box2d(b2Vec2 v) {
    return {v.x, v.y};
}

/// A Box2D world for the pools near one place. Box2D works in floats, which are too coarse for
/// contacts far from its origin, so distant pools get a region of their own.
struct Region {
    /// A pool this near the origin belongs to it.
    static constexpr double radius = 2000;

    explicit Region(Vec2 centre) : origin(centre) {}

    /// Replaces the floors and walls with those of `pools`, and wakes every body.
    void enclose(std::span<const Pool> pools);

    Vec2 origin;
    b2World world{{0, 0}};
    b2Body* basins = nullptr;  ///< Owned by `world`.
};

}  // namespace springwater
