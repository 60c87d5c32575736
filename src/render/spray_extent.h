#pragma once

#include "core/polygon.h"
#include "world/burst.h"

namespace springwater {

/// What the CPU can tell of a burst's droplets without following any.
struct SprayExtent {
    /// No head has been outside this, in the world.
    Bounds bounds;
    double speed = 0;   ///< About that of the fastest.
    double radius = 0;  ///< Of the largest.
};

/// `age` is in seconds since the burst began.
SprayExtent extent_of(const Burst& burst, double age);

}  // namespace springwater
