#pragma once

#include <vector>

#include "core/lists.h"
#include "render/live_burst.h"

namespace springwater {

/// The CPU's side of the DropletField: which bursts are alive, which serial numbers their droplets
/// have, and what can be told of them with nothing read back. It makes no GL call.
class BurstLedger {
public:
    /// Past either limit, the oldest give way.
    BurstLedger(std::size_t most_droplets, std::size_t most_bursts)
        : most_droplets_(most_droplets), most_bursts_(most_bursts) {}

    void clear();
    /// Takes in the tick's new bursts, drops those that are over, and ages the rest.
    void begin_tick(const TickReport& report);
    /// Ends the bursts that have wholly come down into a pool. A burst's span allows for a miss.
    void note_landings(const TickReport& report);

    std::span<LiveBurst> bursts() { return bursts_; }
    std::span<const LiveBurst> bursts() const { return bursts_; }
    /// The serial number of the first of those.
    gl::Serial first_burst() const { return first_burst_; }
    /// Of the last of those, which came in this tick.
    std::span<const glsl::BurstRecord> new_records() const;
    /// The droplets that may be alive.
    gl::Serials window() const { return window_; }
    /// While any burst is parked, the y of the highest wave.
    double crest() const { return crest_; }

private:
    void admit(const TickReport& report);
    void drop_old_bursts(Tick now);
    void note_hollows(const TickReport& report);
    void note_solids(const TickReport& report);
    void note_aloft(const TickReport& report);

    std::size_t most_droplets_;
    std::size_t most_bursts_;
    double crest_ = 0;
    Tally thrown_;
    gl::Serials window_;
    gl::Serial first_burst_ = 0;
    std::vector<LiveBurst> bursts_ = with_room<LiveBurst>(256);
    std::vector<glsl::BurstRecord> new_records_;
};

}  // namespace springwater
