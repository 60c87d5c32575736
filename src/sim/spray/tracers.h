#pragma once

#include <span>
#include <vector>

#include "sim/spray/blocker_table.h"
#include "sim/spray/burst.h"

namespace springwater {

/// A small sample of each burst, followed on the CPU by the same random numbers and the same motion
/// as on the GPU. Its landings stand for them all, so droplets can ripple the surface with nothing
/// read back, and with no GL at all.
class Tracers {
public:
    /// Takes a sample of a new burst, if its landings do anything.
    void follow(const Burst& burst);

    /// Moves them by one tick, after the pools and the blockers have made it. Those that land push
    /// the surface. Returns the impacts that should throw spray, which last until the next call.
    std::span<const DropImpact> step(std::span<Pool> pools, std::span<const Blocker> blockers,
                                     double tick_rate);
    /// Notes the landings of the next `ticks`, and from then on repeats those. Where a droplet
    /// lands depends on the ripples of the others, so left to themselves they may never fall into a
    /// loop.
    void repeat_after(std::size_t ticks) { lap_ = ticks; }

    std::size_t bytes() const {
        return tracers_.size() * sizeof(Tracer) + blockers_.texels().size_bytes();
    }

private:
    struct Tracer {
        glsl::Droplet droplet;
        Burst burst;
        double drops = 1;  ///< How many it stands for.
        RandomKey key;
        glsl::uint index = 0;  ///< In its burst.
    };

    /// What one tracer does where it lands.
    struct Touchdown {
        DropImpact impact;  ///< With no drops if it throws no spray.
        double push = 0;
        double foam = 0;
    };

    static Touchdown touchdown_of(const Tracer& tracer, const Pool& pool, PoolIndex pool_index,
                                  double tick_rate);
    void land(const Touchdown& touchdown, Pool& pool);
    bool repeating() const { return lap_ > 0 && noted_.size() == lap_; }

    std::vector<Tracer> tracers_;
    BlockerTable blockers_;
    std::vector<DropImpact> impacts_;
    std::size_t lap_ = 0;
    std::vector<std::vector<Touchdown>> noted_;  ///< For each tick of the lap.
    std::size_t repeated_ = 0;
};

}  // namespace springwater
