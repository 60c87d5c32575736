#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/droplet_field.h"
#include "sim/spray/lifetime.h"

namespace springwater {

SprayExtent extent_of(const DropletField::LiveBurst& live, double seconds) {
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
            .speed = std::max(launch, record.gravity * flown - up)};
}

}  // namespace springwater
