#pragma once

#include <vector>

#include "sim/bodies/body.h"
#include "sim/clock.h"
#include "sim/spray/burst.h"

// The drops that a pool with DropletRule::crown loses with no hit.

namespace springwater {

/// Seconds after which a body that has left the water no longer drips.
inline constexpr double drying_time = 2;

/// Adds one tick's drips from the underside of a body that is soaking.
void add_drips(const Body& body, std::span<const Pool> pools, Clock clock, double tick_rate,
               std::vector<Burst>& bursts);

/// Adds the spray that a strong wind tears from a pool's crests in one tick.
void add_spindrift(PoolIndex index, std::span<const Pool> pools, RandomKey key, double tick_rate,
                   std::vector<Burst>& bursts);

}  // namespace springwater
