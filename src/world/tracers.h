#pragma once

#include <span>
#include <vector>

#include "world/burst.h"

namespace springwater {

/// A small sample of each burst, followed on the CPU by the same random numbers and the same motion
/// as on the GPU. Its landings stand for them all, so droplets can ripple the surface with nothing
/// read back, and with no GL at all.
class Tracers {
public:
    /// Takes a sample of a new burst, if its landings do anything.
    void follow(const Burst& burst);

    /// Moves them by one tick, after the pools have made it. Those that land push the surface.
    /// Returns the plops that should throw spray, which last until the next call.
    std::span<const Plop> step(std::span<Pool> pools, double tick_rate);

    std::size_t bytes() const { return tracers_.size() * sizeof(Tracer); }

private:
    struct Tracer {
        glsl::Droplet droplet;
        Burst burst;
        double drops = 1;  ///< How many it stands for.
        RandomKey key;
    };

    /// Returns the pool whose surface it met in this tick, if any.
    static std::optional<std::size_t> advance(Tracer& tracer, std::span<const Pool> pools,
                                              float seconds);
    void land(const Tracer& tracer, Pool& pool, std::size_t pool_index, double tick_rate);

    std::vector<Tracer> tracers_;
    std::vector<Plop> plops_;
};

}  // namespace springwater
