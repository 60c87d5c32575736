#pragma once

#include <optional>

#include "frame/frame.h"
#include "gl/ring.h"

namespace springwater {

/// The longest that a burst's ring lasts.
inline constexpr double ring_seconds = 0.5;

/// The most that a burst's droplets may have met.
enum class Met : std::uint8_t { nothing, still_solid, moving_solid };

/// How high the drops that a crown sheds go, which is far less than its record allows.
struct Ceiling {
    double peak = 0;       ///< Over its origin.
    double last_born = 0;  ///< Seconds after the hit.
    glsl::Droplet then{};  ///< As high as any is then, and rising as fast.
};

/// How much has been thrown. It counts the bursts that a seek skips, so that a full ring gives up
/// the same droplets after one as in play.
struct Tally {
    std::size_t droplets = 0;
    std::size_t bursts = 0;
};

/// A burst that may still have droplets alive.
struct LiveBurst {
    gl::Serials droplets;
    Burst burst;
    Tally thrown_before;
    double age = 0;   ///< Seconds.
    double sunk = 0;  ///< How far under its origin a droplet may have left from.
    Tick ends = 0;    ///< The world's tick from which none can be seen.
    Met met = Met::nothing;
    std::optional<Ceiling> ceiling;
    glsl::uint parked = 0;  ///< As in glsl::Flight.
    /// For how many ticks it has been parked and above all water. From two, a step passes it over.
    int ticks_aloft = 0;

    /// At the moment that is drawn.
    double age_in(const Frame& frame) const { return age - frame.lag(); }
};

/// Whether they are a splash's or a fountain's. Rain and waterfalls come from outside the picture
/// on purpose, so no picture is fitted to them.
inline bool is_thrown_up(Owner owner) {
    return owner.kind == Owner::Kind::pool || owner.kind == Owner::Kind::fountain;
}

}  // namespace springwater
