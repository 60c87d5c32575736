#include "sim/spray/tracers.h"

#include <algorithm>

namespace springwater {
namespace {

/// Past this many, bursts go unsampled, which bounds the cost of a tick.
constexpr std::size_t most_tracers = 100'000;

}  // namespace

void Tracers::follow(const Burst& burst) {
    if ((burst.landing.weight == 0 && burst.landing.spray == 0) || tracers_.size() > most_tracers ||
        repeating())
        return;
    const std::uint64_t count = burst.record.count;
    const std::uint64_t samples = std::min<std::uint64_t>(count, burst.landing.samples);
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        const auto index = static_cast<glsl::uint>((2 * sample + 1) * count / (2 * samples));
        tracers_.push_back({glsl::launch(burst.record, index), burst,
                            static_cast<double>(count) / static_cast<double>(samples),
                            RandomKey().with(burst.record.key).with(index)});
    }
}

std::span<const Plop> Tracers::step(std::span<Pool> pools, double tick_rate) {
    plops_.clear();
    if (repeating()) {
        for (const Touchdown& touchdown : noted_[repeated_++ % lap_])
            land(touchdown, pools[touchdown.plop.pool]);
        return plops_;
    }
    if (lap_ > 0) noted_.emplace_back();
    for (Tracer& tracer : tracers_) {
        if (const auto pool = advance(tracer, pools, static_cast<float>(1 / tick_rate))) {
            const Touchdown touchdown = touchdown_of(tracer, pools[*pool], *pool, tick_rate);
            land(touchdown, pools[*pool]);
            if (lap_ > 0) noted_.back().push_back(touchdown);
        }
    }
    std::erase_if(tracers_,
                  [](const Tracer& tracer) { return !glsl::is_live(tracer.droplet.state); });
    return plops_;
}

// This follows shaders/droplets/integrate.comp step for step, and a test holds the two together.
std::optional<std::size_t> Tracers::advance(Tracer& tracer, std::span<const Pool> pools,
                                            float seconds) {
    glsl::Droplet& droplet = tracer.droplet;
    const glsl::BurstRecord& burst = tracer.burst.record;
    const Vec2 origin = tracer.burst.origin();
    const auto surface_over = [&] {
        return static_cast<float>(pools[burst.pool].surface_at(origin.x + droplet.position.x) -
                                  origin.y);
    };
    const bool waiting = droplet.age <= 0;
    droplet.age += seconds;
    if (droplet.age <= 0) return std::nullopt;
    if (waiting && droplet.state == glsl::droplet_hidden)
        droplet = glsl::release(droplet, burst, surface_over());
    const float before = droplet.position.y;
    droplet = glsl::fly(droplet, burst.gravity, burst.drag, std::min(seconds, droplet.age));
    const Vec2 at = origin + Vec2(droplet.position);

    std::optional<std::size_t> met;
    if (droplet.state == glsl::droplet_hidden) {
        droplet.state = glsl::state_from_below(droplet, burst, surface_over(),
                                               pools[burst.pool].is_under(at.x));
        if (droplet.state == glsl::droplet_landing) met = burst.pool;
    } else {
        const double highest = at.y + std::max(before - droplet.position.y, 0.0F);
        for (glsl::uint index = 0; index < pools.size() && !met; ++index) {
            const Pool& pool = pools[index];
            if (glsl::catches(burst, index) && pool.is_under(at.x) &&
                highest >= pool.def().bottom && at.y < pool.surface_at(at.x)) {
                met = index;
                droplet.state = glsl::droplet_landing;
            }
        }
    }
    if (droplet.age >= burst.lifetime) droplet.state = glsl::droplet_gone;
    return met;
}

Tracers::Touchdown Tracers::touchdown_of(const Tracer& tracer, const Pool& pool,
                                         std::size_t pool_index, double tick_rate) {
    // A drop shares its momentum with a film of the surface this deep.
    constexpr double film = 0.1;
    const Landing& landing = tracer.burst.landing;
    const double x = pool.wrapped(tracer.burst.origin().x + tracer.droplet.position.x);
    const Vec2 velocity(tracer.droplet.velocity);
    const double width = pool.def().springs.reference_spacing();
    const double weight =
        landing.weight * tracer.drops * (1 + landing.churn * (2 * tracer.key.uniform(0) - 1));
    return {{pool_index, x, velocity, 2.0 * tracer.burst.record.radius,
             landing.spray * tracer.drops, tracer.key},
            weight / (film * width) * velocity.y / tick_rate,
            (landing.churn + 1) * landing.weight * tracer.drops * std::abs(velocity.y)};
}

void Tracers::land(const Touchdown& touchdown, Pool& pool) {
    const double width = pool.def().springs.reference_spacing();
    const Range span{touchdown.plop.x - width / 2, touchdown.plop.x + width / 2};
    pool.push(span, touchdown.push, Push::steady);
    pool.add_foam(span, touchdown.foam);
    if (touchdown.plop.drops > 0) plops_.push_back(touchdown.plop);
}

}  // namespace springwater
