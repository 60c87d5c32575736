#include "sim/spray/burst.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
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

Throw by_article(const Hit& hit, const Pool& pool) {
    const PoolDef& def = pool.def();
    const double x = pool.node_x(pool.springs().nearest_node(hit.x - def.left));
    const Vec2 origin(x, pool.surface_at(x) - 0.35);
    const Vec2 to_target = Vec2(def.x_range().middle(), def.top + 8) - origin;
    const double boost = 2 * std::sqrt(std::abs(hit.velocity));
    return {.origin = origin,
            .count = 60,
            .speed = {8 + boost, 9 + boost},
            .aim = std::atan2(to_target.x, to_target.y),
            .lifetime = std::min(0.93 + 0.07 * std::abs(hit.velocity), usual_droplet_life)};
}

Throw by_strength(const Hit& hit, const Pool& pool, double tick_rate) {
    // Both are 1 for the default splash: 50 units a second, over 0.2 units.
    const double force = std::abs(hit.velocity) * tick_rate / 50;
    const double width = std::min(hit.width, pool.def().width);
    const double breadth = width / 0.2;
    // The height that droplets reach, which goes with speed squared, follows the force.
    const double fastest = 8 * std::sqrt(force) * std::pow(breadth, 0.2);
    return {.origin = {hit.x, pool.surface_at(hit.x) - pool.def().droplets.size / 2},
            .shape = glsl::shape_crown,
            .count = 150 * force * std::sqrt(breadth),
            .speed = {0.25 * fastest, fastest},
            .width = width,
            .widening = std::min(feel_of(pool.def().springs, tick_rate).wave_speed, fastest) / 2,
            .duration = 0.22,
            .column = 0.25 * std::clamp(2 * force * std::sqrt(breadth) - 0.6, 0.0, 1.0)};
}

/// A pool that overlaps the droplets' own is a layer behind or in front of it, and lets them by.
glsl::uvec2 catchers_for(const Pool& home, std::span<const Pool> pools) {
    return catchers_where(pools, [&](const Pool& other) {
        return &other == &home || !other.def().x_range().overlaps(home.def().x_range()) ||
               !other.def().y_range().overlaps(home.def().y_range());
    });
}

/// How long a burst's droplets can last. If none can miss the pool, that is the fall to its floor,
/// which is usually far less than their lifetime and spares the GPU the difference.
double longest_flight(const glsl::BurstRecord& burst, Vec2 origin, const PoolDef& pool) {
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
        glsl::release(left, burst, static_cast<float>(pool.bottom - origin.y)).velocity.y;
    constexpr float stride = 0.1F;
    for (int step = 1; static_cast<float>(step) * stride < burst.lifetime; ++step) {
        left = glsl::fly(left, burst.gravity, burst.drag, stride);
        right = glsl::fly(right, burst.gravity, burst.drag, stride);
        if (!pool.spans(origin.x - half_width + left.position.x) ||
            !pool.spans(origin.x + half_width + right.position.x)) {
            break;
        }
        if (origin.y + left.position.y < pool.bottom) return static_cast<float>(step) * stride;
    }
    return burst.lifetime;
}

/// Applies the pool's own multipliers to a throw, unless its count is `exact`.
std::optional<Burst> finish(Throw rule, std::optional<int> exact, RandomKey key, std::size_t home,
                            std::span<const Pool> pools, double tick_rate) {
    const Pool& pool = pools[home];
    const DropletSettings& settings = pool.def().droplets;
    rule.origin.y = std::max(rule.origin.y, pool.def().bottom);

    // A fraction of a droplet is a chance of one, so that many faint hits still throw a few.
    const double wanted = std::floor(rule.count * settings.amount + key.uniform(0));
    const int count =
        exact.value_or(static_cast<int>(std::min<double>(wanted, limits::burst_droplets)));
    if (count == 0) return std::nullopt;

    const glsl::BurstRecord record{
        .origin = glsl::place_of(rule.origin),
        .carry = {rule.sideways, 0},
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
        glsl::column_ends * rule.duration + longest_flight(record, rule.origin, pool.def())};
}

}  // namespace

double fastest_toward(const glsl::BurstRecord& burst, double heading) {
    const double off = std::abs(std::remainder(burst.aim - heading, 2 * std::numbers::pi));
    const double facing = std::cos(std::max(0.0, off - burst.angle_spread));
    const double carried = dot(Vec2(burst.carry), {std::sin(heading), std::cos(heading)});
    return carried + std::max(facing * burst.slowest, facing * burst.fastest);
}

std::optional<Burst> burst_for(const Hit& hit, std::span<const Pool> pools, double tick_rate) {
    const Pool& pool = pools[hit.pool];
    const DropletSettings& settings = pool.def().droplets;
    Throw rule = settings.rule == DropletRule::article ? by_article(hit, pool)
                                                       : by_strength(hit, pool, tick_rate);
    rule.count *= hit.share;
    rule.size = settings.size;
    rule.sideways = hit.sideways;
    std::optional<Burst> burst = finish(rule, hit.droplets, hit.key, hit.pool, pools, tick_rate);
    if (!burst) return burst;

    // However many droplets there are, they are no more liquid than the hit could have lifted.
    const double lifted =
        std::min(hit.width, pool.def().width) * std::min(1.0, 3 * std::abs(hit.velocity));
    const double mass = std::min(settings.size * settings.size, lifted / burst->record.count);
    burst->landing = {.weight = settings.ripple * mass, .samples = 24};
    return burst;
}

std::optional<Burst> burst_for(const Plop& plop, std::span<const Pool> pools, double tick_rate) {
    // A bubble comes up slowly, and its spray is from the snap of its skin.
    const bool pops = plop.velocity.y > 0;
    const double fastest = pops ? 6 * std::sqrt(plop.size)
                                : std::abs(plop.velocity.y) * std::min(0.12 + 2 * plop.size, 0.5);
    const double each = pops ? 3 : std::min(1.5 + 500 * plop.size * plop.size, 30.0);
    return finish({.origin = {plop.x, pools[plop.pool].surface_at(plop.x)},
                   .shape = glsl::shape_crown,
                   // Drops that come down together get in each other's way.
                   .count = each * std::min(plop.drops, std::sqrt(plop.drops)),
                   .speed = {0.4 * fastest, fastest},
                   .width = plop.size * std::min(plop.drops, 4.0),
                   .duration = 0.04,
                   .size = (pops ? 0.25 : 0.55) * plop.size,
                   .sideways = 0.15 * plop.velocity.x},
                  std::nullopt, plop.key.with("plop"), plop.pool, pools, tick_rate);
}

std::optional<Burst> burst_for(const Dive& dive, std::span<const Pool> pools, double tick_rate) {
    const Pool& pool = pools[dive.pool];
    const double depth = pool.surface_at(dive.position.x) - dive.position.y;
    // The air that it dragged under runs out as it goes down.
    const double rate = pool.def().look.bubbles * 45 * std::min(dive.width, 5.0) *
                        std::min(dive.speed, 10.0) * std::exp(-0.4 * depth);
    const double count = std::floor(rate / tick_rate + dive.key.uniform(0));
    if (depth <= 0 || count < 1) return std::nullopt;
    constexpr double slowest = 0.7;
    const glsl::BurstRecord record{
        .origin = glsl::place_of(dive.position),
        .carry = {pool.def().current, 0},
        .pool = static_cast<glsl::uint>(dive.pool),
        .key = dive.key.with("trail").bits(),
        .count = static_cast<glsl::uint>(count),
        .shape = glsl::shape_bubble,
        .width = static_cast<float>(dive.width),
        .duration = static_cast<float>(1 / tick_rate),
        .angle_spread = static_cast<float>(radians(12)),
        .slowest = static_cast<float>(slowest),
        .fastest = 1.8F,
        .radius = static_cast<float>(0.05 * pool.def().look.scale),
        .lifetime = static_cast<float>(std::min((depth + 1) / slowest, longest_droplet_life))};
    return Burst{record, {Owner::Kind::trail, dive.pool}, record.lifetime + record.duration};
}

}  // namespace springwater
