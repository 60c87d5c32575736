#pragma once

#include "render/live_burst.h"

namespace springwater {

/// What the CPU can tell of a burst's droplets without following any.
struct SprayExtent {
    /// No head is outside this, in the world.
    Bounds bounds;
    double speed = 0;  ///< About that of the fastest.
};

/// Unset unless it is a crown's, and has few enough drops to follow each.
std::optional<Ceiling> ceiling_of(const glsl::BurstRecord& record);

/// Whether no droplet of a burst that stays within `across` can get past this pool.
bool must_land_in(const PoolFrame& pool, std::size_t index, const Burst& burst, Range across);

/// For all of the last `seconds`.
SprayExtent extent_of(const LiveBurst& live, double seconds);

}  // namespace springwater
