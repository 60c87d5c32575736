#include "sim/world.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/error.h"
#include "playback/sight.h"

namespace springwater {

namespace {

bool holds_bodies_alike(const PoolDef& a, const PoolDef& b) {
    const auto basin = [](const PoolDef& pool) {
        return std::tie(pool.left, pool.width, pool.top, pool.bottom, pool.floor, pool.walls,
                        pool.liquid_density, pool.current);
    };
    return basin(a) == basin(b);
}

}  // namespace

void World::throw_droplets(const auto& cause) {
    if (std::optional<Burst> burst = burst_for(cause, state_.pools, scene_.tick_rate)) {
        outlast(*burst, sight());
        new_bursts_.push_back(*burst);
    }
}

World::World(Scene scene, Playback playback) : playback_(playback) {
    state_.clock.lap = playback.loops ? lap_ticks(scene) : 0;
    retune(std::move(scene));
}

void World::retune(Scene scene) {
    std::vector<Pool>& pools = state_.pools;
    expect(scene.pools.size() >= pools.size(), "a scene that has lost no pool");
    pose_scene();
    const Scene before = std::exchange(scene_, std::move(scene));
    levels_.clear();
    for (const PoolDef& def : scene_.pools) levels_.push_back(def.top);
    animation_ = Animation(scene_);
    in_sight_ = ever_in_sight(scene_, animation_, playback_.aspect);
    pose_scene();

    bool basins_changed = scene_.gravity != before.gravity || scene_.pools.size() != pools.size();
    for (std::size_t index = 0; index < scene_.pools.size(); ++index) {
        const PoolDef& def = scene_.pools[index];
        if (index == pools.size()) {
            pools.emplace_back(def, waves_of(index), playback_.tiles);
        } else if (def != pools[index].def() || scene_.waves != before.waves ||
                   scene_.seed != before.seed) {
            basins_changed = basins_changed || !holds_bodies_alike(def, pools[index].def());
            pools[index].retune(def, waves_of(index));
        }
    }
    if (basins_changed) bodies_.enclose(pools);
    bodies_.retune(before.bodies, around());
    state_.sources.retune(scene_, pools, sight(), state_.clock);
    state_.gestures.retune(before.gestures, scene_.gestures, bodies_);
    splashes_ = Schedule(scene_, scene_.splashes);
    gestures_ = Schedule(scene_, scene_.gestures);
}

Bounds World::sight() const {
    return {in_sight_.x, {std::min(in_sight_.y.min, playback_.lowest_seen), in_sight_.y.max}};
}

bool World::see_down_to(double y) {
    const double floor = sight().y.min;
    playback_.lowest_seen = y;
    if (sight().y.min == floor) return false;
    const double before = state_.sources.total_life();
    pose_scene();
    state_.sources.retune(scene_, state_.pools, sight(), state_.clock);
    return state_.sources.total_life() > before;
}

std::vector<Wave> World::waves_of(std::size_t pool) const {
    return waves_on(scene_, scene_.pools[pool], levels_[pool], scene_.time_of(state_.clock.lap));
}

void World::tick() {
    pose_scene();
    new_bursts_.clear();
    for (Pool& pool : state_.pools) pool.begin_tick();
    start_due_splashes();
    obey_the_user();
    bodies_.come_and_go(around());
    play_gestures();
    move_bodies();
    state_.sources.emit(state_.clock, scene_.tick_rate, new_bursts_);
    for (Pool& pool : state_.pools) pool.step(tick_seconds());
    land_droplets();
    advance_shimmer();
    const Tick before = state_.clock.in_scene();
    ++state_.clock.now;
    for (const Burst& burst : new_bursts_) {
        state_.quiet_from = std::max(state_.quiet_from, now() + burst.ticks(scene_.tick_rate));
    }
    follow_keyframes(before);
    if (state_.clock.in_scene() == 0 && !settled_pools_.empty()) state_.pools = settled_pools_;
    if (state_.clock.in_scene() % checkpoint_interval == 0) renew_bodies();
}

void World::follow_keyframes(Tick before) {
    bool of_bodies = false;
    bool of_others = false;
    const double gravity = scene_.gravity;
    for (const Track& track : animation_.tracks()) {
        if (track.at(static_cast<double>(before)) ==
            track.at(static_cast<double>(state_.clock.in_scene())))
            continue;
        (track.item.section->key == "body" ? of_bodies : of_others) = true;
    }
    pose_scene();
    if (of_bodies) bodies_.animate(scene_);
    if (of_others) {
        bool basins_changed = scene_.gravity != gravity;
        for (std::size_t index = 0; index < state_.pools.size(); ++index) {
            basins_changed = basins_changed ||
                             !holds_bodies_alike(scene_.pools[index], state_.pools[index].def());
            state_.pools[index].animate(scene_.pools[index], waves_of(index));
        }
        if (basins_changed) bodies_.enclose(state_.pools);
    }
    if (of_others || state_.clock.in_scene() == 0)
        state_.sources.retune(scene_, state_.pools, sight(), state_.clock);
}

// Every run of a scene remakes its bodies at the same ticks, whether it keeps checkpoints or not,
// so that a run which starts from one agrees with the run that made it.
void World::renew_bodies() {
    if (bodies_.any_held()) return;
    std::vector<BodySnapshot> snapshots = bodies_.snapshot();
    bodies_.restore(snapshots, around());
    if (makes_checkpoints_ && !improvised_) checkpoint_ = {state_, std::move(snapshots)};
}

void World::restore(const Checkpoint& checkpoint) {
    state_ = checkpoint.state;
    pose_scene();
    bodies_.restore(checkpoint.bodies, around());
    new_bursts_.clear();
    live_splashes_.clear();
    stir_.reset();
    improvised_ = false;
}

std::size_t World::Checkpoint::bytes() const {
    constexpr std::size_t rows = 10;  // Of floats, for each pool.
    std::size_t total =
        sizeof(Checkpoint) + state.tracers.bytes() + bodies.size() * sizeof(BodySnapshot);
    for (const Pool& pool : state.pools)
        total += sizeof(Pool) + rows * sizeof(float) * pool.node_count();
    return total;
}

double World::scene_ticks(double phase) const {
    const Clock last{std::max<Tick>(now() - 1, 0), state_.clock.lap};
    return phase == 1 ? static_cast<double>(state_.clock.in_scene())
                      : static_cast<double>(last.in_scene()) + phase;
}

double World::shimmer(double phase) const {
    if (playback_.loops && state_.shimmer > 0) return scene_ticks(phase) * tick_seconds();
    return state_.shimmer - (1 - phase) * state_.shimmer_step;
}

void World::splash(std::size_t pool, const Splash& splash) {
    live_splashes_.push_back({pool, splash});
    improvised_ = true;
}

bool World::drop(const BodyDef& body) {
    improvised_ = true;
    return bodies_.drop(body, around());
}

void World::grab(Vec2 point) {
    improvised_ = true;
    bodies_.grab(Hand(), point);
}

bool World::remove_body_at(Vec2 point) {
    improvised_ = true;
    return bodies_.remove_at(point);
}

void World::stir(Vec2 cursor, double width) {
    improvised_ = true;
    if (stir_) {
        stir_->move_to(cursor);
    } else if (const std::optional<std::size_t> pool = pool_at(state_.pools, cursor)) {
        stir_.emplace(*pool, cursor, width);
    }
}

void World::start_due_splashes() {
    for (const Schedule::Entry due : splashes_.at(state_.clock.in_scene())) {
        const SplashDef& splash = scene_.splashes[due.index];
        const RandomKey key = scene_.key().for_thing(splash.name, {splash.time, splash.push.x});
        for (std::size_t pool = 0; pool < state_.pools.size(); ++pool) {
            const PoolDef& def = state_.pools[pool].def();
            if (splash.hits(def)) hit(pool, splash.push, splash.droplets, key.with(levels_[pool]));
        }
    }
}

void World::obey_the_user() {
    RandomKey key = scene_.key().with("live").with(state_.clock.in_scene());
    for (const LiveSplash& live : live_splashes_) {
        key = key.with(live.splash.x);
        hit(live.pool, live.splash, std::nullopt, key);
    }
    live_splashes_.clear();

    if (!stir_) return;
    if (std::optional<Hit> wake = stir_->act(state_.pools, scene_.tick_rate)) {
        wake->key = key.with("stir");
        throw_spray(*wake);
    }
}

void World::play_gestures() {
    for (const Schedule::Entry due : gestures_.at(state_.clock.in_scene()))
        state_.gestures.begin(due.index, now());
    for (const Hit& wake : state_.gestures.act(scene_, now(), state_.pools, bodies_))
        throw_spray(wake);
}

void World::hit(std::size_t pool, const Splash& splash, std::optional<int> droplets,
                RandomKey key) {
    state_.pools[pool].splash(splash);
    throw_spray(
        {.pool = pool,
         .x = splash.x,
         .width = splash.width.value_or(state_.pools[pool].def().springs.reference_spacing()),
         .velocity = splash.velocity,
         .droplets = droplets,
         .key = key});
}

void World::throw_spray(const Hit& hit) {
    const double speed = std::abs(hit.velocity) * scene_.tick_rate;
    state_.pools[hit.pool].add_foam({hit.x - hit.width / 2 - 0.2, hit.x + hit.width / 2 + 0.2},
                                    0.12 * speed * hit.share);
    throw_droplets(hit);
}

void World::move_bodies() {
    bodies_.step(around());
    for (Hit splash : bodies_.disturb(state_.pools, scene_.tick_rate)) {
        splash.key = splash.key.with(state_.clock.in_scene());
        throw_spray(splash);
    }
    for (const Body& body : bodies_.all()) {
        const double speed = -body.motion().velocity.y;
        if (speed < 0.5 || body.triggers.empty()) continue;
        const Vec2 position = body.pose().position;
        const std::size_t pool = body.triggers.front().pool;
        if (!state_.pools[pool].def().holds(position)) continue;
        throw_droplets(Dive{pool, position, std::sqrt(body.area()), speed,
                            body.key().with(state_.clock.in_scene())});
    }
}

void World::land_droplets() {
    for (const Burst& burst : new_bursts_) state_.tracers.follow(burst);
    // The bursts that landings throw come after the sampling, so they can never throw more.
    for (const Plop& plop : state_.tracers.step(state_.pools, scene_.tick_rate))
        throw_droplets(plop);
}

void World::advance_shimmer() {
    constexpr float lively = 0.01F;  // A wave this high runs it at full speed.
    float highest = 0;
    for (const Pool& pool : state_.pools) {
        if (pool.calm()) continue;
        for (const float height : pool.heights()) {
            highest = std::max(highest, std::abs(height));
            if (highest >= lively) break;
        }
    }
    state_.shimmer_step = std::min(highest / lively, 1.0F) * tick_seconds();
    state_.shimmer += state_.shimmer_step;
}

}  // namespace springwater
