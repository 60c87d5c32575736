#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "core/limits.h"
#include "sim/clock.h"
#include "sim/flow/streams.h"

namespace springwater {

/// How a source shares out its drops' speeds, angles and sizes: see shaders/shared/droplet.glsl.
enum class Emission : std::uint8_t {
    stream = glsl::shape_stream,
    drip = glsl::shape_drip,
    bubbles = glsl::shape_bubble,
    jet = glsl::shape_jet,
};

/// A steady stream of drops. Rain, drips, waterfalls, fountains and bubbles all come down to this.
struct SourceDesc {
    Emission emission = Emission::stream;
    Vec2 origin{0};
    double width = 0;            ///< Of the level line that the drops start on.
    double rate = 0;             ///< Drops a second.
    Range running{0, HUGE_VAL};  ///< Seconds.
    Vec2 carry{0};               ///< Added to every drop's velocity.
    Range speed;
    double aim = 0;           ///< Radians, clockwise from straight up.
    double angle_spread = 0;  ///< Radians to each side.
    double gravity = 0;
    double size = 0.08;
    double ripple = 1;  ///< Multiplies each drop's push on the surface.
    double spray = 1;   ///< Multiplies the droplets that it throws up.
    int samples = 4;    ///< How many of a tick's drops the CPU follows, on behalf of all.
    /// Square units a second, for the flowing pool where it lands. Unset, it is the drops' own
    /// area, or none for a jet that stands in a pool.
    std::optional<double> discharge;
    bool ribbon = false;                       ///< It is one stream, and throws no drops.
    std::bitset<limits::pools> pools = ~0ULL;  ///< Those that it can meet.
    Owner owner;                               ///< Passed on to its bursts.
    RandomKey key;
};

/// Takes liquid from the flowing pool that lies over it.
struct DrainDesc {
    Vec2 position{0};
    double width = 0.5;
    double discharge = 0.5;      ///< Square units a second.
    Range running{0, HUGE_VAL};  ///< Seconds.
    std::bitset<limits::pools> pools = ~0ULL;
};

/// The seconds of the step that leaves the clock's tick for which something runs. In a loop, what
/// began late in the last lap runs on into this one.
double seconds_running(Range running, Clock clock, double tick_rate);

/// Each source throws one burst a tick, with its drops spread evenly through the tick. The drops
/// follow from the time, and from how the rate has changed.
class Sources {
public:
    /// A source whose rate has changed carries on from the drop that it had reached. Bubbles that
    /// start in no pool are left out.
    void retune(std::span<const SourceDesc> sources, std::span<const Pool> pools, Clock clock,
                double tick_rate);

    /// Adds the bursts of the step that leaves the clock's tick.
    void emit(Clock clock, double tick_rate, std::vector<Burst>& bursts) const;
    /// Adds that step's parcels: those of ribbons, and unseen ones that carry the drops' volume.
    void pour(Clock clock, double tick_rate, Streams& streams) const;

private:
    struct Emitter {
        Burst burst;  ///< All but its count, timing and key.
        RandomKey key;
        double rate = 0;
        Range running;          ///< Seconds.
        double head_start = 0;  ///< Drops.
        double discharge = 0;
        bool ribbon = false;
        Parcel parcel;  ///< What its parcels have in common.
    };

    static void emit_one(const Emitter& emitter, Tick tick, double tick_rate,
                         std::vector<Burst>& bursts);

    std::vector<Emitter> emitters_;
    std::vector<Emitter> before_;
};

}  // namespace springwater
