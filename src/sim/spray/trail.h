#pragma once

#include "sim/spray/burst.h"

namespace springwater {

/// A body that is going down through a pool, `width` wide at `position`.
struct Dive {
    PoolIndex pool = 0;
    Vec2 position{0};
    double depth = 0;  ///< Under the surface.
    double width = 0;
    double speed = 0;  ///< Units per second.
    RandomKey key;
};

struct TrailDesc {
    double amount = 1;  ///< Multiplies the number of bubbles.
    double scale = 1;   ///< And their size.
};

/// The bubbles that a dive trails in one tick, which may be none. They are only for show, and
/// disturb nothing, so the World leaves them to its caller.
Burst trail_of(const Dive& dive, TrailDesc trail, const Pool& pool, double tick_rate);

}  // namespace springwater
