#include "render/spray_extent.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/limits.h"
#include "sim/spray/lifetime.h"

namespace springwater {
namespace {

/// The highest that a droplet is between two times from now.
double highest_over(Range seconds, glsl::Droplet droplet, const glsl::BurstRecord& record) {
    // It stops rising after ln(1 + k v / g) / k, with drag k.
    const double rise = std::max(droplet.velocity.y, 0.0F);
    double turns = rise > 0 ? HUGE_VAL : 0;
    if (record.gravity > 0) turns = rise / record.gravity;
    if (record.drag > 0) turns = std::log1p(record.drag * turns) / record.drag;
    return glsl::fly(droplet, record.gravity, record.drag, static_cast<float>(seconds.clamp(turns)))
        .position.y;
}

double under_ceiling(const LiveBurst& live, double seconds) {
    const Ceiling& ceiling = live.ceiling.value();
    const double since = live.age - ceiling.last_born;
    if (since < seconds) return ceiling.peak;
    return std::min(ceiling.peak,
                    highest_over({since - seconds, since}, ceiling.then, live.burst.record));
}

SprayExtent in_free_flight(const LiveBurst& live, double seconds) {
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
    double highest = all_fall
                         ? (boosted - record.gravity * least_flown / 2) * least_flown - live.sunk
                         : (up - record.gravity * rising / 2) * rising;
    constexpr double rounding = 0.01;
    if (live.ceiling) highest = std::min(highest, under_ceiling(live, seconds) + rounding);
    const Vec2 origin = live.burst.origin();
    const double launch = record.fastest + length(Vec2(record.carry));
    return {.bounds = {{origin.x - half_width - toward(-pi / 2) * flown,
                        origin.x + half_width + toward(pi / 2) * flown},
                       {origin.y - live.sunk - fall, origin.y + highest}},
            .speed = std::max(launch, record.gravity * (flown - live.burst.detour) - up)};
}

/// A source's droplets all leave within a tick or so, and stay in a small cloud. Each is between
/// the arcs of the fastest to either side, and of the fastest up and down.
Bounds cloud_of(const LiveBurst& live, double seconds) {
    using std::numbers::pi;
    const glsl::BurstRecord& record = live.burst.record;
    const Range flown{std::max(live.age - seconds - live.burst.leaving(), 0.0), live.age};
    const auto leaving_at = [](double x, double y) {
        return glsl::Droplet{.velocity = Vec2(x, y)};
    };
    const glsl::Droplet least =
        leaving_at(-fastest_toward(record, -pi / 2), -fastest_toward(record, pi));
    const glsl::Droplet most =
        leaving_at(fastest_toward(record, pi / 2), fastest_toward(record, 0));
    const auto at = [&](glsl::Droplet droplet, double age) {
        return Vec2(
            glsl::fly(droplet, record.gravity, record.drag, static_cast<float>(age)).position);
    };
    constexpr double rounding = 0.01;
    const Vec2 margin(record.width / 2 + record.widening * live.burst.leaving() + rounding,
                      rounding);
    const Vec2 low =
        live.burst.origin() + glm::min(at(least, flown.min), at(least, flown.max)) - margin;
    const Vec2 high = live.burst.origin() + margin +
                      Vec2(std::max(at(most, flown.min).x, at(most, flown.max).x),
                           highest_over(flown, most, record));
    return {{low.x, high.x}, {low.y, high.y}};
}

/// A solid that stands still can turn a droplet any way, but gives it no energy. So one that left
/// at v goes no further than v t + g t² / 2, and no higher than v² / 2g.
Bounds among_still_solids(const LiveBurst& live) {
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

std::optional<Ceiling> ceiling_of(const glsl::BurstRecord& record) {
    constexpr std::size_t most_drops = 512;
    if (record.shape != glsl::shape_shed || record.count > most_drops) return std::nullopt;
    std::array<glsl::Droplet, most_drops> drops{};
    Ceiling ceiling;
    for (glsl::uint index = 0; index < record.count; ++index) {
        const glsl::Droplet drop = drops.at(index) = glsl::launch(record, index);
        ceiling.peak = std::max(ceiling.peak, highest_over({0, record.lifetime}, drop, record));
        ceiling.last_born = std::max<double>(ceiling.last_born, -drop.age);
    }
    ceiling.then.position.y = ceiling.then.velocity.y = -1e3F;
    for (const glsl::Droplet& drop : std::span(drops).first(record.count)) {
        const glsl::Droplet then = glsl::fly(drop, record.gravity, record.drag,
                                             static_cast<float>(ceiling.last_born) + drop.age);
        ceiling.then.position.y = std::max(ceiling.then.position.y, then.position.y);
        ceiling.then.velocity.y = std::max(ceiling.then.velocity.y, then.velocity.y);
    }
    return ceiling;
}

bool must_land_in(const PoolFrame& pool, std::size_t index, const Burst& burst, Range across) {
    return pool.shore == nullptr && glsl::catches(burst.record, static_cast<glsl::uint>(index)) &&
           pool.shape.spans(across.min) && pool.shape.spans(across.max) &&
           burst.origin().y >= pool.shape.lowest();
}

SprayExtent extent_of(const LiveBurst& live, double seconds) {
    using enum Met;
    SprayExtent extent = in_free_flight(live, seconds);
    const Burst& burst = live.burst;
    if (live.met == nothing && !glsl::is_splash(burst.record) && !burst.owner.bubbly())
        extent.bounds = cloud_of(live, seconds);
    if (live.met == still_solid) extent.bounds = among_still_solids(live);
    // One that moves can throw them anywhere.
    if (live.met == moving_solid)
        extent.bounds = Bounds::around(live.burst.origin(), Vec2(limits::coordinate));
    return extent;
}

}  // namespace springwater
