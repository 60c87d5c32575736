#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/limits.h"
#include "render/droplet_field.h"
#include "sim/spray/lifetime.h"

namespace springwater {
namespace {

SprayExtent in_free_flight(const DropletField::LiveBurst& live, double seconds) {
    using std::numbers::pi;
    const glsl::BurstRecord& record = live.burst.record;
    const auto toward = [&](double heading) {
        return std::max(0.0, fastest_toward(record, heading));
    };
    // Each follows x = u t and y = v t - g t² / 2, which peaks at t = v / g. Drag only keeps them
    // nearer, so it is left out.
    const double flown = std::min<double>(live.age, record.lifetime);
    const double up = toward(0);
    const double rising = record.gravity * flown > up ? up / record.gravity : flown;
    const double half_width = record.width / 2 + record.widening * live.burst.leaving();
    const double fall = (toward(pi) + record.gravity * flown / 2) * flown;

    // One that left from a hollow rises as high as any, at √(v² + 2 g sunk), and comes down last.
    const double least_flown = live.age - seconds - live.burst.leaving();
    const double boosted = std::sqrt(up * up + 2 * record.gravity * live.sunk);
    const bool all_fall = record.drag == 0 && record.gravity * least_flown > boosted;
    const double highest =
        all_fall ? (boosted - record.gravity * least_flown / 2) * least_flown - live.sunk
                 : (up - record.gravity * rising / 2) * rising;
    const Vec2 origin = live.burst.origin();
    const double launch = record.fastest + length(Vec2(record.carry));
    return {.bounds = {{origin.x - half_width - toward(-pi / 2) * flown,
                        origin.x + half_width + toward(pi / 2) * flown},
                       {origin.y - live.sunk - fall, origin.y + highest}},
            .speed = std::max(launch, record.gravity * (flown - live.burst.detour) - up)};
}

/// A solid that stands still can turn a droplet any way, but gives it no energy. So one that left
/// at v goes no further than v t + g t² / 2, and no higher than v² / 2g.
Bounds among_still_solids(const DropletField::LiveBurst& live) {
    constexpr double spare = 1.1;  // It leaves each a little to one side: see deflected().
    const glsl::BurstRecord& record = live.burst.record;
    const double launch = record.fastest + length(Vec2(record.carry));
    const double speed = spare * std::sqrt(launch * launch + 2 * record.gravity * live.sunk);
    const double flown = std::min<double>(live.age, record.lifetime);
    const double pull = spare * std::max(record.gravity, record.tumbling_gravity);
    const double reach = (speed + pull * flown / 2) * flown;
    const double high =
        record.gravity > 0 ? std::min(reach, speed * speed / (2 * record.gravity)) : reach;
    const double half_width = record.width / 2 + record.widening * live.burst.leaving();
    const Vec2 origin = live.burst.origin();
    return {{origin.x - half_width - reach, origin.x + half_width + reach},
            {origin.y - live.sunk - reach, origin.y + high + live.burst.largest_radius()}};
}

}  // namespace

SprayExtent extent_of(const DropletField::LiveBurst& live, double seconds) {
    using enum DropletField::Met;
    SprayExtent extent = in_free_flight(live, seconds);
    if (live.met == still_solid) extent.bounds = among_still_solids(live);
    // One that moves can throw them anywhere.
    if (live.met == moving_solid)
        extent.bounds = Bounds::around(live.burst.origin(), Vec2(limits::coordinate));
    return extent;
}

}  // namespace springwater
