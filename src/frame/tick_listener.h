#pragma once

#include <span>

#include "frame/frame.h"
#include "sim/spray/burst.h"

namespace springwater {

/// What droplets need to know of one tick.
struct TickReport {
    Tick tick = 0;  ///< How many are finished, with this one.
    double tick_rate = 0;
    /// Nothing will be drawn before this tick, so bursts that are over by then may be skipped.
    Tick first_drawn = 0;
    std::span<const Burst> bursts;     ///< Those that began in it.
    std::span<const PoolFrame> pools;  ///< As it left them.
};

/// Keeps the droplets of a playing scene. The simulation only throws them, and no Frame holds them.
class TickListener {
public:
    virtual ~TickListener() = default;

    virtual void on_tick(const TickReport& report) = 0;
    /// The next tick will not follow from the last, so the droplets so far are void.
    virtual void on_jump() = 0;
};

}  // namespace springwater
