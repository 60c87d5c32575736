#pragma once

#include "sim/ground/blocker.h"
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

/// Seconds in which a droplet can bounce, come to rest and soak away.
inline constexpr double shortest_detour = 2;

/// How long these blockers may hold a droplet up: that, and the time to run across them all. It is
/// 0 if there are none.
double detour_among(std::span<const Blocker> blockers);

/// Lengthens a burst's life by a detour, unless that is 0. Its droplets may then miss their pool,
/// so call this before outlast(). A stream with no gravity of its own, as rain is, falls under
/// `gravity` once a solid has stopped it.
void allow_detour(Burst& burst, double seconds, double gravity);

/// Lengthens a burst's life until its slowest droplet has left `area`, so that none ends in
/// mid-air there. Droplets that would hang there for ever keep the life that they have.
void outlast(Burst& burst, Bounds area);

/// The highest y at which one of its droplets may end in mid-air. An area that is all above this
/// needs no longer a life. It is -∞ for a burst that outlast() leaves alone.
double cutoff_height(const Burst& burst);

}  // namespace springwater
