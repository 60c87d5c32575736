#pragma once

#include <vector>

#include "scene/ground.h"

namespace springwater::ui {

/// Where some liquid lies at rest, as upright strips of the world.
class WetSpace {
public:
    WetSpace() = default;
    /// `origin` is where the channel's x and y are 0.
    WetSpace(const Channel& channel, Vec2 origin);
    /// What a pool with no container starts with.
    WetSpace(const StartingGround& ground, const PoolDef& pool);

    /// From left to right. Liquid that is above and below an island has two in one place.
    std::span<const Bounds> strips() const { return strips_; }
    bool empty() const { return strips_.empty(); }
    double volume() const;
    /// The rectangle that holds it. It must not be empty.
    Bounds bounds() const;
    /// Whether the two share some space, and do not just lie on each side of a thin wall.
    bool mingles_with(const WetSpace& other) const;

private:
    std::vector<Bounds> strips_;
};

}  // namespace springwater::ui
