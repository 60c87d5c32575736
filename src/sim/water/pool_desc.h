#pragma once

#include <optional>
#include <vector>

#include "sim/water/pool_shape.h"
#include "sim/water/swell.h"

namespace springwater {

/// A pool's place in World::pools(), which is the order that they were added in.
using PoolIndex = std::size_t;

/// How the number and the speed of droplets follow from a hit: see docs/physics.md.
enum class DropletRule : std::uint8_t { strength, article, crown };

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

/// Directs the splashes of DropletRule::crown. What has no comment multiplies what the hit gives.
struct CrownDesc {
    double height = 1;
    double flare = 1;
    double fingers = 14;  ///< Round a middling crown.
    double tearing = 1;
    double thickness = 1;
    double stickiness = 0;  ///< 0 is water, and 1 is slow and stringy.
    double jet = 1;
    double tilt = 10;  ///< Degrees from above at which it is seen.

    bool operator==(const CrownDesc&) const = default;
};

struct PoolDesc {
    PoolShape shape;
    SpringSettings springs;
    std::vector<Wave> waves;  ///< Ambient ones, which ride on top of the springs.
    /// Seconds in which foam fades by e. Unset, there is no foam, and it costs nothing.
    std::optional<double> foam_life;
    double wind = 0;  ///< Units per second. Past 6 it whitens the crests of the waves.
    SprayDesc spray;
    CrownDesc crown;
    BodyRule body_rule = BodyRule::momentum;
    double liquid_density = 1;  ///< Mass for each square unit.
    double drag = 2;            ///< Per second: how soon it slows a body as dense as itself.
    double current = 0;         ///< Units per second, to the right.
    bool floor = true;          ///< Whether its floor stops bodies.
    bool walls = true;
    bool flow = false;  ///< It holds a volume, and the shape's level is only where that starts.
    bool contained =
        false;  ///< It flows in a body's hollow, whatever its shape: see World::contain().
    std::optional<Vec2> fill_from;  ///< Only the space that is joined to this point starts wet.
    std::optional<double> volume;   ///< At the start, in place of the level, if it flows.
    double viscosity = 0.5;         ///< Per second: how quickly flow slows.
    bool endless = false;           ///< Whether it repeats sideways for ever, as droplets see it.
    double z = 0;                   ///< Where pools overlap, a finger stirs the one with the least.

    bool makes_crowns() const { return spray.rule == DropletRule::crown; }
    bool operator==(const PoolDesc&) const = default;
};

}  // namespace springwater
