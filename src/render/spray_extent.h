#pragma once

#include "core/polygon.h"
#include "render/droplet_field.h"

namespace springwater {

/// What the CPU can tell of a burst's droplets without following any.
struct SprayExtent {
    /// No head is outside this, in the world.
    Bounds bounds;
    double speed = 0;  ///< About that of the fastest.
};

/// For all of the last `seconds`.
SprayExtent extent_of(const DropletField::LiveBurst& live, double seconds);

}  // namespace springwater
