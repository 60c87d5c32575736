#include "sim/spray/lifetime.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springwater {
namespace {

/// A droplet shrinks away at the end of its life, and its tail comes after it.
constexpr double fading_seconds = 0.25;

/// The article's rule sets its own life, a bubble's is its way up, and a short span means that none
/// can miss its pool.
bool can_escape(const Burst& burst) {
    return burst.record.shape != glsl::shape_even && burst.record.shape != glsl::shape_bubble &&
           burst.span >= burst.record.lifetime;
}

/// The y of the top of its highest droplet as that begins to fade, were it to live this long.
double highest_at_end(const Burst& burst, double life) {
    const double flown = life - burst.detour - fading_seconds;
    if (flown <= 0) return HUGE_VAL;
    glsl::Droplet highest{};
    highest.velocity.y = static_cast<float>(fastest_toward(burst.record, 0));
    highest =
        glsl::fly(highest, burst.record.gravity, burst.record.drag, static_cast<float>(flown));
    return burst.origin().y + highest.position.y + burst.largest_radius();
}

}  // namespace

double fastest_toward(const glsl::BurstRecord& burst, double heading) {
    const double off = std::abs(std::remainder(burst.aim - heading, 2 * std::numbers::pi));
    const double facing = std::cos(std::max(0.0, off - burst.angle_spread));
    const double carried = dot(Vec2(burst.carry), {std::sin(heading), std::cos(heading)});
    return carried + std::max(facing * burst.slowest, facing * burst.fastest);
}

// Follows the envelope of the burst: one droplet as far left and as high as any can go, and one as
// far right.
double longest_flight(const glsl::BurstRecord& burst, Vec2 origin, const PoolShape& pool) {
    const auto sideways = [&](float angle) {
        return burst.carry.x + burst.fastest * std::sin(std::clamp(angle, -1.571F, 1.571F));
    };
    const float half_width = burst.width / 2 + burst.widening * burst.duration;
    glsl::Droplet left{};
    glsl::Droplet right{};
    left.velocity = {std::min(burst.carry.x, sideways(burst.aim - burst.angle_spread)),
                     burst.carry.y + burst.fastest};
    right.velocity.x = std::max(burst.carry.x, sideways(burst.aim + burst.angle_spread));
    left.velocity.y =
        glsl::release(left, burst, static_cast<float>(pool.lowest() - origin.y)).velocity.y;
    constexpr float stride = 0.1F;
    for (int step = 1; static_cast<float>(step) * stride < burst.lifetime; ++step) {
        left = glsl::fly(left, burst.gravity, burst.drag, stride);
        right = glsl::fly(right, burst.gravity, burst.drag, stride);
        if (!pool.spans(origin.x - half_width + left.position.x) ||
            !pool.spans(origin.x + half_width + right.position.x))
            break;
        if (origin.y + left.position.y < pool.lowest()) return static_cast<float>(step) * stride;
    }
    return burst.lifetime;
}

double detour_among(std::span<const Blocker> blockers) {
    constexpr double running_speed = 1.2;  // Units per second, on a slope of 1 in 4.
    // The ring holds every droplet for this long, and a seek replays it.
    constexpr double longest_detour = 15;
    if (blockers.empty()) return 0;
    double across = 0;
    for (const Blocker& blocker : blockers) {
        if (blocker.copy == 0) across += length(blocker.outline->bounds().size());
    }
    return std::min(shortest_detour + across / running_speed, longest_detour);
}

void allow_detour(Burst& burst, double seconds, double gravity) {
    if (seconds == 0) return;
    glsl::BurstRecord& record = burst.record;
    if (record.shape == glsl::shape_stream && record.gravity == 0)
        record.tumbling_gravity = static_cast<float>(gravity);
    // A splash's span may be far less than its lifetime: see longest_flight().
    const double last_leaves =
        glsl::is_splash(record) ? burst.leaving() : std::max(burst.span - record.lifetime, 0.0);
    if (record.shape != glsl::shape_even) {  // The article's rule sets its own life.
        record.lifetime =
            static_cast<float>(std::min<double>(record.lifetime, burst.span) + seconds);
        burst.detour = seconds;
    }
    burst.span = last_leaves + record.lifetime;
}

void outlast(Burst& burst, Bounds area) {
    if (!can_escape(burst)) return;
    const glsl::BurstRecord& record = burst.record;
    const bool flies_straight = record.gravity == 0 && record.drag == 0;
    const double carried = length(Vec2(record.carry));
    const double slowest = std::max(record.slowest - carried, carried - record.fastest);
    const double farthest =
        length(glm::abs(burst.origin() - area.centre()) + area.size() / 2.0) + record.width;
    const auto gone_by = [&](double life) {
        return highest_at_end(burst, life) < area.y.min ||
               (flies_straight && slowest > 0 &&
                slowest * (life - burst.detour - fading_seconds) > farthest);
    };
    if (gone_by(record.lifetime)) return;
    const bool sinks = record.gravity > 0 || fastest_toward(record, 0) < 0;
    if (!sinks && !gone_by(longest_droplet_life)) return;

    double life = record.lifetime;
    while (life < longest_droplet_life && !gone_by(life)) life = 1.1 * life + 0.01;
    life = std::min(life, longest_droplet_life);
    burst.span += life - record.lifetime;
    burst.record.lifetime = static_cast<float>(life);
}

double cutoff_height(const Burst& burst) {
    return can_escape(burst) ? highest_at_end(burst, burst.record.lifetime) : -HUGE_VAL;
}

}  // namespace springwater
