#include "sim/spray/burst.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "sim/spray/lifetime.h"
#include "sim/water/feel.h"

namespace springwater {
namespace {

/// How a rule throws, before the pool's own multipliers.
struct Throw {
    Vec2 origin{0};
    glsl::uint shape = glsl::shape_even;
    double count = 0;
    Range speed;
    double aim = 0;
    double width = 0;
    double widening = 0;
    double duration = 0;
    double lifetime = usual_droplet_life;
    double size = 0;
    double column = 0;
    double sideways = 0;
};

/// The article's rule. With V the hit's velocity: 60 droplets at (8 to 9) + 2√|V|, for
/// 0.93 + 0.07 |V| seconds, from 0.35 under the nearest node toward a point 8 above the middle.
Throw by_article(const Hit& hit, const Pool& pool) {
    const PoolShape& shape = pool.shape();
    const double x = pool.node_x(pool.springs().nearest_node(hit.x - shape.extent().min));
    const Vec2 origin(x, pool.surface_at(x) - 0.35);
    const Vec2 to_target = Vec2(shape.extent().middle(), shape.level() + 8) - origin;
    const double boost = 2 * std::sqrt(std::abs(hit.velocity));
    return {.origin = origin,
            .count = 60,
            .speed = {8 + boost, 9 + boost},
            .aim = std::atan2(to_target.x, to_target.y),
            .lifetime = std::min(0.93 + 0.07 * std::abs(hit.velocity), usual_droplet_life)};
}

/// With f the hit's speed and b its width, each as a multiple of the default splash's:
///
///     count = 150 f √b      fastest = 8 √f b^0.2
///
/// so the height that droplets reach, which goes with speed², follows f. Up to a quarter of them
/// rise later as a column, which sets in as f √b goes from 0.3 to 0.8.
Throw by_strength(const Hit& hit, const Pool& pool, double tick_rate) {
    constexpr double default_speed = 50;  // Units per second.
    constexpr double default_width = 0.2;
    constexpr double hollow_opens_for = 0.22;  // Seconds.
    const double force = std::abs(hit.velocity) * tick_rate / default_speed;
    const double width = std::min(hit.width, pool.shape().width());
    const double breadth = width / default_width;
    const double fastest = 8 * std::sqrt(force) * std::pow(breadth, 0.2);
    return {.origin = {hit.x, pool.surface_at(hit.x) - pool.desc().spray.size / 2},
            .shape = glsl::shape_spray,
            .count = 150 * force * std::sqrt(breadth),
            .speed = {0.25 * fastest, fastest},
            .width = width,
            .widening = std::min(feel_of(pool.desc().springs, tick_rate).wave_speed, fastest) / 2,
            .duration = hollow_opens_for,
            .column = 0.25 * std::clamp(2 * force * std::sqrt(breadth) - 0.6, 0.0, 1.0)};
}

/// Applies the pool's own multipliers to a throw, unless its count is `exact`.
std::optional<Burst> finish(Throw rule, std::optional<int> exact, RandomKey key, PoolIndex home,
                            std::span<const Pool> pools, double tick_rate) {
    const Pool& pool = pools[home];
    const SprayDesc& settings = pool.desc().spray;
    rule.origin.y =
        std::max(rule.origin.y, std::min(pool.floor_at(rule.origin.x), pool.shape().level()));

    // A fraction of a droplet is a chance of one, so that many faint hits still throw a few.
    const double wanted = std::floor(rule.count * settings.amount + key.uniform(0));
    const int count =
        exact.value_or(static_cast<int>(std::min<double>(wanted, limits::burst_droplets)));
    if (count == 0) return std::nullopt;

    const glsl::BurstRecord record{
        .origin = glsl::place_of(rule.origin),
        .carry = Vec2(rule.sideways, 0) +
                 (pool.waterway() != nullptr ? pool.waterway()->velocity() : Vec2(0)),
        .catchers = catchers_for(pool, pools),
        .pool = static_cast<glsl::uint>(home),
        .key = key.with("droplets").bits(),
        .count = static_cast<glsl::uint>(count),
        .shape = rule.shape,
        .width = static_cast<float>(rule.width),
        .widening = static_cast<float>(rule.widening),
        .duration = static_cast<float>(rule.duration),
        .aim = static_cast<float>(rule.aim + radians(settings.aim)),
        .angle_spread = static_cast<float>(radians(settings.angle_spread)),
        .slowest = static_cast<float>(rule.speed.min * settings.speed),
        .fastest = static_cast<float>(rule.speed.max * settings.speed),
        .radius = static_cast<float>(rule.size / 2),
        .gravity = static_cast<float>(settings.gravity),
        // Drawing flies a droplet back by up to a tick, which more drag than this would not
        // survive.
        .drag = static_cast<float>(std::min(settings.drag, 4 * tick_rate)),
        .lifetime = static_cast<float>(rule.lifetime),
        .column = static_cast<float>(rule.column)};
    return Burst{
        record,
        {Owner::Kind::pool, home},
        glsl::column_ends * rule.duration + longest_flight(record, rule.origin, pool.shape())};
}

}  // namespace

// A pool that overlaps the droplets' own stands behind or in front of it, and lets them by.
glsl::uvec2 catchers_for(const Pool& home, std::span<const Pool> pools) {
    return catchers_where(pools, [&](PoolIndex other) {
        return &pools[other] == &home || pools[other].desc().flow || home.desc().flow ||
               !pools[other].shape().overlaps(home.shape());
    });
}

bool is_open_at(const Pool& pool, double x, double width) {
    const double roof = std::min(pool.roof_at(x - width / 2), pool.roof_at(x + width / 2));
    return pool.is_wet(x) && pool.surface_at(x) < std::min(roof, pool.roof_at(x));
}

std::optional<Burst> burst_for(const Hit& hit, std::span<const Pool> pools, double tick_rate) {
    const Pool& pool = pools[hit.pool];
    if (!is_open_at(pool, hit.x, hit.width)) return std::nullopt;
    const SprayDesc& settings = pool.desc().spray;
    Throw rule = settings.rule == DropletRule::article ? by_article(hit, pool)
                                                       : by_strength(hit, pool, tick_rate);
    rule.count *= hit.share;
    rule.size = settings.size;
    rule.sideways = hit.sideways;
    std::optional<Burst> burst = finish(rule, hit.droplets, hit.key, hit.pool, pools, tick_rate);
    if (!burst) return burst;

    // However many droplets there are, they are no more liquid than the hit could have lifted:
    // a strip of its width, as deep as it goes in three ticks, up to one unit.
    const double lifted =
        std::min(hit.width, pool.shape().width()) * std::min(1.0, 3 * std::abs(hit.velocity));
    const double mass = std::min(settings.size * settings.size, lifted / burst->record.count);
    burst->landing = {.weight = hit.ripple * settings.ripple * mass, .samples = 24};
    return burst;
}

// A drop of size s at speed v throws 1.5 + 500 s² droplets, at up to (0.12 + 2 s) v: at most 30,
// and at most half its speed. A bubble throws 3, at up to 6 √s.
std::optional<Burst> burst_for(const DropImpact& impact, std::span<const Pool> pools,
                               double tick_rate) {
    if (!is_open_at(pools[impact.pool], impact.x, impact.size)) return std::nullopt;
    // A bubble comes up slowly, and its spray is from the snap of its skin.
    const bool pops = impact.velocity.y > 0;
    const double fastest =
        pops ? 6 * std::sqrt(impact.size)
             : std::abs(impact.velocity.y) * std::min(0.12 + 2 * impact.size, 0.5);
    const double each = pops ? 3 : std::min(1.5 + 500 * impact.size * impact.size, 30.0);
    return finish({.origin = {impact.x, pools[impact.pool].surface_at(impact.x)},
                   .shape = glsl::shape_spray,
                   // Drops that come down together get in each other's way.
                   .count = each * std::min(impact.drops, std::sqrt(impact.drops)),
                   .speed = {0.4 * fastest, fastest},
                   .width = impact.size * std::min(impact.drops, 4.0),
                   .duration = 0.04,
                   .size = (pops ? 0.25 : 0.55) * impact.size,
                   .sideways = 0.15 * impact.velocity.x},
                  std::nullopt, impact.key.with("plop"), impact.pool, pools, tick_rate);
}

}  // namespace springwater
