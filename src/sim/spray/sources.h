#pragma once

#include <span>
#include <vector>

#include "scene/scene.h"
#include "sim/clock.h"
#include "sim/spray/burst.h"

namespace springwater {

/// Rain, drips, waterfalls, fountains and bubbles. Each throws one burst a tick, with its drops
/// spread evenly through the tick. The drops follow from the time, and from how the rate has
/// changed.
class Sources {
public:
    /// A source whose rate has changed carries on from the drop that it had reached. Drops last
    /// until they have left `sight`.
    void retune(const Scene& scene, std::span<const Pool> pools, Bounds sight, Clock clock);
    /// The sum of how long each source's drops may last.
    double total_life() const;

    /// Adds the bursts of the step that leaves the clock's tick.
    void emit(Clock clock, double tick_rate, std::vector<Burst>& bursts) const;

private:
    struct Emitter {
        Burst burst;  ///< All but its count, timing and key.
        RandomKey key;
        double rate = 0;
        Range running;          ///< Seconds.
        double head_start = 0;  ///< Drops.
    };
    class Builder;

    static void emit_one(const Emitter& emitter, Tick tick, double tick_rate,
                         std::vector<Burst>& bursts);

    std::vector<Emitter> emitters_;
    std::vector<Emitter> before_;
};

}  // namespace springwater
