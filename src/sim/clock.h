#pragma once

#include <cstdint>

namespace springwater {

/// Ticks finished since the world began.
using Tick = std::int64_t;

/// Where a World is in time.
struct Clock {
    Tick now = 0;
    Tick lap = 0;  ///< The length of a lap, or 0 if it does not loop.

    /// The tick within the lap. Events and random numbers go by this.
    Tick in_lap() const { return lap > 0 ? now % lap : now; }
    Tick lap_start() const { return now - in_lap(); }
};

}  // namespace springwater
