#include "render/spray_extent.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springwater {
namespace {

/// The most that a droplet's velocity can point toward `heading`, which is clockwise from up.
double fastest_toward(const glsl::BurstRecord& burst, double heading) {
    const double off = std::abs(std::remainder(burst.aim - heading, 2 * std::numbers::pi));
    const double facing = std::cos(std::max(0.0, off - burst.angle_spread));
    const double carried = dot(Vec2(burst.carry), {std::sin(heading), std::cos(heading)});
    return std::max(0.0, carried + std::max(facing * burst.slowest, facing * burst.fastest));
}

}  // namespace

SprayExtent extent_of(const Burst& burst, double age) {
    using std::numbers::pi;
    const glsl::BurstRecord& record = burst.record;
    const bool crown = record.shape == glsl::shape_crown;
    // Drag only holds them back, so it is left out.
    const double flown = std::min<double>(age, record.lifetime);
    const double up = fastest_toward(record, 0);
    const double rising = record.gravity * flown > up ? up / record.gravity : flown;
    const double half_width =
        record.width / 2 + record.widening * (record.delay + glsl::column_ends * record.duration);
    const double fall = (fastest_toward(record, pi) + record.gravity * flown / 2) * flown;

    const Vec2 origin = burst.origin();
    const double launch = record.fastest + length(Vec2(record.carry));
    return {.bounds = {{origin.x - half_width - fastest_toward(record, -pi / 2) * flown,
                        origin.x + half_width + fastest_toward(record, pi / 2) * flown},
                       // A crown leaves from the bottom of its hollow, however deep that is.
                       {crown ? -HUGE_VAL : origin.y - fall,
                        origin.y + (up - record.gravity * rising / 2) * rising}},
            .speed = std::max(launch, record.gravity * flown - up),
            .radius = record.radius * (crown ? 2.3 : 1.6)};
}

}  // namespace springwater
