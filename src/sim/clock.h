#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "scene/scene.h"

namespace springwater {

/// How a scene is played, beyond what it says itself.
struct Playback {
    bool loops = false;  ///< Everything in it happens again after each `duration`.
    bool tiles = false;  ///< Droplets that leave one end of a pool come in at the other.
    /// Of the picture. Drops last until they have fallen out of it, and past `lowest_seen`.
    double aspect = 16.0 / 9;
    double lowest_seen = HUGE_VAL;
};

/// The whole number of ticks in one lap of a loop.
inline Tick lap_ticks(const Scene& scene) {
    return std::max<Tick>(1, scene.tick_at(scene.duration));
}

/// Where a World is in time.
struct Clock {
    Tick now = 0;
    Tick lap = 0;  ///< The length of a lap, or 0 if it does not loop.

    /// The tick of the scene that is being played. Events and random numbers go by this.
    Tick in_scene() const { return lap > 0 ? now % lap : now; }
    Tick lap_start() const { return now - in_scene(); }
};

/// Which things of a list begin at each tick.
class Schedule {
public:
    struct Entry {
        Tick tick = 0;
        std::size_t index = 0;
    };

    Schedule() = default;
    Schedule(const Scene& scene, const auto& events) {
        for (std::size_t index = 0; index < events.size(); ++index)
            entries_.push_back({scene.tick_at(events[index].time), index});
        std::ranges::stable_sort(entries_, {}, &Entry::tick);
    }

    /// In the order of the list.
    std::span<const Entry> at(Tick tick) const {
        return std::ranges::equal_range(entries_, tick, {}, &Entry::tick);
    }

private:
    std::vector<Entry> entries_;
};

}  // namespace springwater
