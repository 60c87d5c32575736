#pragma once

#include <span>
#include <vector>

#include "scene/scene.h"
#include "world/burst.h"

namespace springwater {

/// Rain, drips, waterfalls, fountains and bubbles. Each throws one burst a tick, with its drops
/// spread evenly through the tick. They keep no state: the drops follow from the time.
class Sources {
public:
    void retune(const Scene& scene, std::span<const Pool> pools);

    /// Adds the bursts of the step that leaves tick `now`.
    void emit(Tick now, double tick_rate, std::vector<Burst>& bursts) const;

private:
    struct Emitter {
        Burst burst;  ///< All but its count, timing and key.
        RandomKey key;
        double rate = 0;
        Range running;  ///< Seconds.
    };
    class Builder;

    std::vector<Emitter> emitters_;
};

}  // namespace springwater
