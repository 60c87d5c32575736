#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "core/limits.h"
#include "sim/clock.h"
#include "sim/spray/burst.h"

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
    std::bitset<limits::pools> pools = ~0ULL;  ///< Those that it can meet.
    Owner owner;                               ///< Passed on to its bursts.
    RandomKey key;
};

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

private:
    struct Emitter {
        Burst burst;  ///< All but its count, timing and key.
        RandomKey key;
        double rate = 0;
        Range running;          ///< Seconds.
        double head_start = 0;  ///< Drops.
    };

    static void emit_one(const Emitter& emitter, Tick tick, double tick_rate,
                         std::vector<Burst>& bursts);

    std::vector<Emitter> emitters_;
    std::vector<Emitter> before_;
};

}  // namespace springwater
