#include "sim/spray/tracers.h"

#include <glm/geometric.hpp>
#include <glm/integer.hpp>

#include <algorithm>

namespace springwater {
namespace {

/// Past this many, bursts go unsampled, which bounds the cost of a tick.
constexpr std::size_t most_tracers = 100'000;

}  // namespace

namespace glsl {
namespace {

using glm::findLSB;
using std::floor;

/// The compute shader's own step, over the pools and the blockers as the CPU has them. Like
/// that, it is compiled once with blockers and once without.
template <bool Blocked>
struct DropletMover {
    std::span<const Pool> pools;
    std::span<const vec4> blocker_table;
    static constexpr struct {
        bool blockers;
    } has{Blocked};

    vec4 blocker_texel(uint index) const { return blocker_table[index]; }
    static Vec2 origin_of(const BurstRecord& burst) {
        return Vec2(burst.origin.whole) + Vec2(burst.origin.part);
    }
    float surface_over(const BurstRecord& burst, vec2 position) const {
        const Vec2 origin = origin_of(burst);
        return static_cast<float>(pools[burst.pool].surface_at(origin.x + position.x) - origin.y);
    }
    bool within_walls(const BurstRecord& burst, vec2 position) const {
        const Pool& home = pools[burst.pool];
        const double x = origin_of(burst).x + position.x;
        return home.is_under(x) && home.floor_at(x) < sky / 2;
    }
    bool fell_into(uint index, const BurstRecord& burst, vec2 position, float dropped) const {
        const Pool& pool = pools[index];
        const Vec2 at = origin_of(burst) + Vec2(position);
        return pool.is_under(at.x) && at.y + dropped >= pool.floor_at(at.x) &&
               at.y < pool.surface_at(at.x);
    }

#include "shared/droplet_step.glsl"
};

}  // namespace
}  // namespace glsl

void Tracers::follow(const Burst& burst) {
    if ((burst.landing.weight == 0 && burst.landing.spray == 0) || tracers_.size() > most_tracers ||
        repeating())
        return;
    const std::uint64_t count = burst.record.count;
    const std::uint64_t samples = std::min<std::uint64_t>(count, burst.landing.samples);
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        // A crown's first drops are the beads on its fingers.
        const auto index = static_cast<glsl::uint>(burst.record.shape == glsl::shape_shed
                                                       ? sample
                                                       : (2 * sample + 1) * count / (2 * samples));
        tracers_.push_back({glsl::launch(burst.record, index), burst,
                            static_cast<double>(count) / static_cast<double>(samples),
                            RandomKey().with(burst.record.key).with(index), index});
    }
}

std::span<const DropImpact> Tracers::step(std::span<Pool> pools, std::span<const Blocker> blockers,
                                          double tick_rate) {
    impacts_.clear();
    if (repeating()) {
        for (const Touchdown& touchdown : noted_[repeated_++ % lap_])
            land(touchdown, pools[touchdown.impact.pool]);
        return impacts_;
    }
    if (lap_ > 0) noted_.emplace_back();
    const auto seconds = static_cast<float>(1 / tick_rate);
    // Rain that has met a blocker goes on tumbling after the last one has gone.
    const bool blocked =
        (!blockers.empty() || !blockers_.texels().empty()) &&
        std::ranges::any_of(tracers_, [&](const Tracer& tracer) {
            return !blockers.empty() || tracer.droplet.state == glsl::droplet_tumbling;
        });
    if (blocked) blockers_.update(blockers, pools[0].tile());
    const auto move_all = [&](auto mover) {
        for (Tracer& tracer : tracers_) {
            const glsl::BurstRecord& record = tracer.burst.record;
            const auto moved = mover.moved(
                tracer.droplet, record,
                {record.key + tracer.index, static_cast<glsl::uint>(pools.size()), seconds});
            tracer.droplet = moved.droplet;
            if (moved.met == glsl::no_pool) continue;
            const Touchdown touchdown =
                touchdown_of(tracer, pools[moved.met], moved.met, tick_rate);
            land(touchdown, pools[moved.met]);
            if (lap_ > 0) noted_.back().push_back(touchdown);
        }
    };
    if (blocked) {
        move_all(glsl::DropletMover<true>{pools, blockers_.texels()});
    } else {
        move_all(glsl::DropletMover<false>{pools});
    }
    std::erase_if(tracers_,
                  [](const Tracer& tracer) { return !glsl::is_live(tracer.droplet.state); });
    return impacts_;
}

Tracers::Touchdown Tracers::touchdown_of(const Tracer& tracer, const Pool& pool,
                                         PoolIndex pool_index, double tick_rate) {
    // A drop shares its momentum with a film of the surface this deep, so the film gains
    // Δv = weight × v / (film × width).
    constexpr double film = 0.1;
    const Landing& landing = tracer.burst.landing;
    const double x = pool.wrapped(tracer.burst.origin().x + tracer.droplet.position.x);
    const Vec2 velocity(tracer.droplet.velocity);
    const double width = pool.desc().springs.reference_spacing();
    const double weight =
        landing.weight * tracer.drops * (1 + landing.churn * (2 * tracer.key.uniform(0) - 1));
    // Each of a crown's drops that is followed makes its own ring, and no other's.
    const bool shed = tracer.burst.record.shape == glsl::shape_shed;
    return {
        {pool_index, x, velocity, 2.0 * (shed ? tracer.droplet.radius : tracer.burst.record.radius),
         landing.spray * (shed ? 1 : tracer.drops), tracer.key},
        weight / (film * width) * velocity.y / tick_rate,
        (landing.churn + 1) * landing.weight * tracer.drops * std::abs(velocity.y)};
}

void Tracers::land(const Touchdown& touchdown, Pool& pool) {
    const double width = pool.desc().springs.reference_spacing();
    const Range span{touchdown.impact.x - width / 2, touchdown.impact.x + width / 2};
    pool.push(span, touchdown.push, Push::steady);
    pool.add_foam(span, touchdown.foam);
    if (touchdown.impact.drops > 0) impacts_.push_back(touchdown.impact);
}

}  // namespace springwater
