#include "sim/spray/shedding.h"

#include <algorithm>
#include <cmath>

#include "sim/spray/lifetime.h"

namespace springwater {
namespace {

/// The lowest point of a body at x, if it is there.
std::optional<Vec2> underside_at(const Body& body, double x) {
    std::optional<Vec2> lowest;
    for (const Contour& contour : body.outline().contours()) {
        for_sides(contour, [&](Vec2 own_from, Vec2 own_to) {
            const Vec2 from = body.pose().to_world(own_from);
            const Vec2 to = body.pose().to_world(own_to);
            if ((from.x < x) == (to.x < x)) return;
            const double y = y_on_side(from, to, x);
            if (!lowest || y < lowest->y) lowest = Vec2(x, y);
        });
    }
    return lowest;
}

/// Drops that start in the air, at `origin`.
Burst airborne(glsl::BurstRecord record, Vec2 origin, PoolIndex home, std::span<const Pool> pools) {
    const Pool& pool = pools[home];
    record.origin = glsl::place_of(origin);
    record.catchers = catchers_for(pool, pools);
    record.pool = glsl::no_pool;
    record.gravity = static_cast<float>(pool.desc().spray.gravity);
    record.lifetime = static_cast<float>(usual_droplet_life);
    return {record,
            {Owner::Kind::pool, home},
            record.duration + longest_flight(record, origin, pool.shape())};
}

}  // namespace

// Drips a second = 45 √width e^(-dried / 0.45), and they get smaller as it dries.
void add_drips(const Body& body, std::span<const Pool> pools, Clock clock, double tick_rate,
               std::vector<Burst>& bursts) {
    const auto [home, dried] = body.soaking.value();
    const SprayDesc& spray = pools[home].desc().spray;
    const Range across = body.bounds().x;
    const RandomKey key = body.key().with("drip").with(clock.in_lap());
    const double wetness = std::exp(-dried / 0.45);
    const double rate = 45 * std::sqrt(across.size()) * wetness * std::min(spray.amount, 2.0);
    const auto count = static_cast<std::uint32_t>(rate / tick_rate + key.uniform(0));
    for (std::uint32_t drip = 0; drip < count; ++drip) {
        // The liquid runs down to the lower of two places before it lets go.
        const RandomKey own = key.with(drip);
        const auto one = underside_at(body, std::lerp(across.min, across.max, own.uniform(0)));
        const auto other = underside_at(body, std::lerp(across.min, across.max, own.uniform(1)));
        if (!one || !other) continue;
        const double radius = spray.size * (0.2 + 0.3 * wetness * own.uniform(2));
        const Vec2 origin = (one->y < other->y ? *one : *other) - Vec2(0, radius);
        if (origin.y <= pools[home].surface_at(origin.x)) continue;
        Burst burst = airborne({.carry = 0.4 * body.motion().velocity,
                                .key = own.bits(),
                                .count = 1,
                                .shape = glsl::shape_drip,
                                .radius = static_cast<float>(radius)},
                               origin, home, pools);
        burst.landing = {.spray = 1, .samples = 1};
        bursts.push_back(burst);
    }
}

// It tries 10 places a second for each unit of width, and throws from those that are on a crest.
void add_spindrift(PoolIndex index, std::span<const Pool> pools, RandomKey key, double tick_rate,
                   std::vector<Burst>& bursts) {
    constexpr double most_tries = 200;
    const Pool& pool = pools[index];
    const PoolDesc& desc = pool.desc();
    const double gale = gale_of(desc.wind);
    if (gale == 0) return;
    const Range extent = pool.shape().extent();
    const auto tries = static_cast<std::uint32_t>(
        std::min(10 * extent.size() / tick_rate + key.uniform(0), most_tries));
    for (std::uint32_t attempt = 0; attempt < tries; ++attempt) {
        const RandomKey own = key.with(attempt);
        const double x = std::lerp(extent.min, extent.max, own.uniform(0));
        const double y = pool.surface_at(x);
        constexpr double reach = 0.35;
        if (y < std::max(pool.surface_at(x - reach), pool.surface_at(x + reach))) continue;
        const double count =
            14 * gale * ramp(0.5, 1.6, pool.crest_at(x)) * std::min(desc.spray.amount, 10.0) +
            own.uniform(1);
        if (count < 1 || !is_open_at(pool, x, reach)) continue;
        bursts.push_back(airborne({.carry = {0.3 * desc.wind, 0},
                                   .key = own.bits(),
                                   .count = static_cast<glsl::uint>(count),
                                   .shape = glsl::shape_jet,
                                   .width = 0.15F,
                                   .duration = 0.1F,
                                   .aim = static_cast<float>(std::copysign(0.6, desc.wind)),
                                   .angle_spread = 0.5F,
                                   .slowest = 0.8F,
                                   .fastest = static_cast<float>(1.5 + 2.5 * gale),
                                   .radius = static_cast<float>(0.2 * desc.spray.size)},
                                  {x, y + desc.spray.size / 2}, index, pools));
    }
}

}  // namespace springwater
