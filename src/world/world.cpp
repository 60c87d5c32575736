#include "world/world.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/error.h"

namespace springwater {

void World::throw_droplets(const auto& cause) {
    if (const std::optional<Burst> burst = burst_for(cause, pools_, scene_.tick_rate)) {
        new_bursts_.push_back(*burst);
    }
}

World::World(Scene scene) {
    retune(std::move(scene));
}

void World::retune(Scene scene) {
    expect(scene.pools.size() >= pools_.size(), "a scene that has lost no pool");
    const Scene before = std::exchange(scene_, std::move(scene));
    for (std::size_t index = 0; index < scene_.pools.size(); ++index) {
        const PoolDef& def = scene_.pools[index];
        if (index < pools_.size()) {
            pools_[index].retune(def, waves_on(def));
        } else {
            pools_.emplace_back(def, waves_on(def));
        }
    }
    bodies_.retune(before.bodies, scene_, pools_, now_);
    sources_.retune(scene_, pools_);

    const auto order = [this](std::size_t splash) {
        return std::pair(scene_.tick_at(scene_.splashes[splash].time), splash);
    };
    upcoming_.clear();
    for (std::size_t splash = 0; splash < scene_.splashes.size(); ++splash) {
        if (order(splash).first >= now_) upcoming_.push_back(splash);
    }
    std::ranges::sort(upcoming_, std::greater(), order);
}

void World::tick() {
    new_bursts_.clear();
    start_due_splashes();
    obey_the_user();
    move_bodies();
    sources_.emit(now_, scene_.tick_rate, new_bursts_);
    for (Pool& pool : pools_) pool.step(tick_seconds());
    land_droplets();
    advance_shimmer();
    ++now_;
}

void World::splash(std::size_t pool, const Splash& splash) {
    live_splashes_.push_back({pool, splash});
}

void World::stir(Vec2 cursor, double width) {
    if (stir_) {
        stir_->move_to(cursor);
    } else if (const std::optional<std::size_t> pool = pool_at(pools_, cursor)) {
        stir_.emplace(*pool, cursor, width);
    }
}

void World::start_due_splashes() {
    for (; !upcoming_.empty(); upcoming_.pop_back()) {
        const SplashDef& splash = scene_.splashes[upcoming_.back()];
        if (scene_.tick_at(splash.time) > now_) return;
        // A name keeps a splash's spray the same while it is moved about.
        const RandomKey key = splash.name.empty()
                                  ? scene_.key().with(splash.time).with(splash.push.x)
                                  : scene_.key().with(splash.name);
        for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
            const PoolDef& def = pools_[pool].def();
            if (splash.hits(def)) hit(pool, splash.push, splash.droplets, key.with(def.top));
        }
    }
}

void World::obey_the_user() {
    RandomKey key = scene_.key().with("live").with(now_);
    for (const LiveSplash& live : live_splashes_) {
        key = key.with(live.splash.x);
        hit(live.pool, live.splash, std::nullopt, key);
    }
    live_splashes_.clear();

    if (!stir_) return;
    if (std::optional<Hit> wake = stir_->act(pools_, scene_.tick_rate)) {
        wake->key = key.with("stir");
        throw_spray(*wake);
    }
}

void World::hit(std::size_t pool, const Splash& splash, std::optional<int> droplets,
                RandomKey key) {
    pools_[pool].splash(splash);
    throw_spray({.pool = pool,
                 .x = splash.x,
                 .width = splash.width.value_or(pools_[pool].def().springs.reference_spacing()),
                 .velocity = splash.velocity,
                 .droplets = droplets,
                 .key = key});
}

void World::throw_spray(const Hit& hit) {
    const double speed = std::abs(hit.velocity) * scene_.tick_rate;
    pools_[hit.pool].add_foam({hit.x - hit.width / 2 - 0.2, hit.x + hit.width / 2 + 0.2},
                              0.12 * speed * hit.share);
    throw_droplets(hit);
}

void World::move_bodies() {
    bodies_.come_and_go(scene_, pools_, now_);
    bodies_.step(scene_, pools_);
    for (Hit splash : bodies_.disturb(pools_, scene_.tick_rate)) {
        splash.key = splash.key.with(now_);
        throw_spray(splash);
    }
    for (const Body& body : bodies_.all()) {
        const double speed = -body.motion().velocity.y;
        if (speed < 0.5 || body.triggers.empty()) continue;
        const Vec2 position = body.pose().position;
        const std::size_t pool = body.triggers.front().pool;
        if (!pools_[pool].def().holds(position)) continue;
        throw_droplets(Dive{pool, position, std::sqrt(body.area()), speed, body.key().with(now_)});
    }
}

void World::land_droplets() {
    for (const Burst& burst : new_bursts_) tracers_.follow(burst);
    // The bursts that landings throw come after the sampling, so they can never throw more.
    for (const Plop& plop : tracers_.step(pools_, scene_.tick_rate)) throw_droplets(plop);
}

void World::advance_shimmer() {
    constexpr float lively = 0.01F;  // A wave this high runs it at full speed.
    float highest = 0;
    for (const Pool& pool : pools_) {
        for (const float height : pool.heights()) {
            highest = std::max(highest, std::abs(height));
            if (highest >= lively) break;
        }
    }
    shimmer_step_ = std::min(highest / lively, 1.0F) * tick_seconds();
    shimmer_ += shimmer_step_;
}

std::vector<Wave> World::waves_on(const PoolDef& pool) const {
    // The wind's waves are there even in a calm, so that the scene's own keep their places.
    std::vector<Wave> waves = wind_waves(pool.wind, scene_.key().with("wind").with(pool.top));
    for (const WaveDef& def : scene_.waves) {
        if (pool.answers_to(def.pool)) waves.push_back(def.wave);
    }
    return waves;
}

}  // namespace springwater
