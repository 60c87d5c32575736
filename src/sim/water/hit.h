#pragma once

#include "sim/bodies/body_desc.h"
#include "sim/water/pool_desc.h"

namespace springwater {

/// What kind of thing a hit is, which gives a crown its form.
enum class Cause : std::uint8_t {
    splash,  ///< One blow, from above or from below.
    entry,   ///< A body has come down on the surface.
    exit,    ///< One has come out.
    graze,   ///< More of the same entry or exit.
    skim,    ///< Something is moving along the surface. There is a hit in each tick.
    pour,    ///< So there is where a stream lands,
    surf,    ///< and where a wave runs up a rock.
    step,    ///< A foot has come down. At a walk its share is 0, and it leaves only a ring.
};

/// The whole of a body that enters or leaves.
struct Striker {
    BodyId id{};
    Range across;
    double speed = 0;  ///< Units per second, through the surface.
    double heft = 0;   ///< Its share of its own density and the liquid's: it sinks above a half.
    bool blocks_water = false;
};

/// Something that has struck a pool's surface, as spray and foam see it.
struct Hit {
    PoolIndex pool = 0;
    double x = 0;
    double width = 0.2;
    double velocity = -1;         ///< Units per tick, as a splash's.
    double sideways = 0;          ///< Units per second that the spray is carried along.
    double share = 1;             ///< Of the droplets that the rule would throw.
    std::optional<int> droplets;  ///< An exact number, in place of the rule's.
    double ripple = 1;            ///< Multiplies their push where they land.
    RandomKey key;
    Cause cause = Cause::splash;
    std::optional<Striker> striker;
};

}  // namespace springwater
