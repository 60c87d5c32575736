#include "sim/spray/trail.h"

#include <algorithm>
#include <cmath>

namespace springwater {

// Bubbles a second = 45 × width × speed × e^(-0.4 depth): the air that it dragged under runs out as
// it goes down.
Burst trail_of(const Dive& dive, TrailDesc trail, const Pool& pool, double tick_rate) {
    const double rate = trail.amount * 45 * std::min(dive.width, 5.0) * std::min(dive.speed, 10.0) *
                        std::exp(-0.4 * dive.depth);
    constexpr Range rise{0.7, 1.8};  // Units per second.
    const glsl::BurstRecord record{
        .origin = glsl::place_of(dive.position),
        .carry = {pool.desc().current, 0},
        .pool = static_cast<glsl::uint>(dive.pool),
        .key = dive.key.with("trail").bits(),
        .count = static_cast<glsl::uint>(rate / tick_rate + dive.key.uniform(0)),
        .shape = glsl::shape_bubble,
        .width = static_cast<float>(dive.width),
        .duration = static_cast<float>(1 / tick_rate),
        .angle_spread = static_cast<float>(radians(12)),
        .slowest = static_cast<float>(rise.min),
        .fastest = static_cast<float>(rise.max),
        .radius = static_cast<float>(0.05 * trail.scale),
        .lifetime =
            static_cast<float>(std::min((dive.depth + 1) / rise.min, longest_droplet_life))};
    return {record, {Owner::Kind::trail, dive.pool}, record.lifetime + record.duration};
}

}  // namespace springwater
