#pragma once

#include <optional>
#include <vector>

#include "sim/water/pool_shape.h"
#include "sim/water/swell.h"

namespace springwater {

/// A pool's place in World::pools(), which is the order that they were added in.
using PoolIndex = std::size_t;

/// How the number and the speed of droplets follow from a hit: see docs/physics.md.
enum class DropletRule : std::uint8_t { strength, article };

/// How a body that enters the water pushes it.
enum class BodyRule : std::uint8_t { momentum, article };

/// The droplets that hits on a pool throw.
struct SprayDesc {
    DropletRule rule = DropletRule::strength;
    double amount = 1;         ///< Multiplies their number.
    double size = 0.08;        ///< A usual one's diameter.
    double speed = 1;          ///< Multiplies their speed.
    double aim = 0;            ///< Degrees, clockwise from the rule's own aim.
    double angle_spread = 30;  ///< Degrees to each side.
    double gravity = 9.81;
    double drag = 0;    ///< Per second.
    double ripple = 0;  ///< Multiplies their push on the surface where they land.

    bool operator==(const SprayDesc&) const = default;
};

struct PoolDesc {
    PoolShape shape;
    SpringSettings springs;
    std::vector<Wave> waves;  ///< Ambient ones, which ride on top of the springs.
    /// Seconds in which foam fades by e. Unset, there is no foam, and it costs nothing.
    std::optional<double> foam_life;
    double wind = 0;  ///< Units per second. Past 6 it whitens the crests of the waves.
    SprayDesc spray;
    BodyRule body_rule = BodyRule::momentum;
    double liquid_density = 1;  ///< Mass for each square unit.
    double drag = 2;            ///< Per second: how soon it slows a body as dense as itself.
    double current = 0;         ///< Units per second, to the right.
    bool floor = true;          ///< Whether its floor stops bodies.
    bool walls = true;
    bool endless = false;  ///< Whether it repeats sideways for ever, as droplets see it.
    double z = 0;          ///< Where pools overlap, a finger stirs the one with the least.

    bool operator==(const PoolDesc&) const = default;
};

}  // namespace springwater
