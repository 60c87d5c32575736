#pragma once

#include <vector>

#include "sim/clock.h"
#include "sim/spray/burst.h"

// What DropletRule::crown throws. A crown is two or three bursts, each with its part of the sheet
// in its record: see shaders/shared/crown.glsl.

namespace springwater {

/// Adds the bursts for a hit. One that is too slight for a sheet throws loose drops.
void add_splash(const Hit& hit, std::span<const Pool> pools, Clock clock, double tick_rate,
                std::vector<Burst>& bursts);

/// Adds a small crown for a large drop, and a ring with a little spray for any other.
void add_splash(const DropImpact& impact, std::span<const Pool> pools, double tick_rate,
                std::vector<Burst>& bursts);

/// Seconds after its body's entry at which a cavity of this radius closes: 1.7 √(R / g).
double pinch_time(double radius, double gravity);

}  // namespace springwater
