#pragma once

#include "sim/spray/burst.h"

// How long a burst's droplets need. It is fixed when they are thrown, so that the GPU never has to
// say when the last has gone.

namespace springwater {

/// The most that a droplet's first velocity can point toward `heading`, which is in radians
/// clockwise from up. It is negative if they all start away from there.
double fastest_toward(const glsl::BurstRecord& burst, double heading);

/// How long a splash's droplets can last. If none can miss the pool, that is the fall to its floor,
/// which is usually far less than their lifetime and spares the GPU the difference.
double longest_flight(const glsl::BurstRecord& burst, Vec2 origin, const PoolShape& pool);

/// Lengthens a burst's life until its slowest droplet has left `area`, so that none ends in
/// mid-air there. Droplets that would hang there for ever keep the life that they have.
void outlast(Burst& burst, Bounds area);

/// The highest y at which one of its droplets may end in mid-air. An area that is all above this
/// needs no longer a life. It is -∞ for a burst that outlast() leaves alone.
double cutoff_height(const Burst& burst);

}  // namespace springwater
