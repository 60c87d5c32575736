#include "playback/simulation.h"

#include <algorithm>
#include <utility>

#include "playback/gait.h"
#include "playback/sight.h"
#include "sim/spray/lifetime.h"

namespace springwater {

Simulation::Simulation(Scene scene, Playback playback)
    : playback_(playback),
      script_(std::move(scene), {}, 0),
      in_sight_(ever_in_sight(script_.scene(), script_.animation(), playback.aspect)) {
    widen_sight();
    restart();
}

void Simulation::restart() {
    forget_performance(0);
    world_ = World();
    state_ = {};
    tune_world(Cause::edit);
    state_.instances.admit(script_, world_);
    meet_ground();
}

void Simulation::meet_ground() {
    state_.instances.contain(script_, world_);
    world_.meet_ground();
}

void Simulation::restore(const Checkpoint& checkpoint) {
    world_.restore(checkpoint.world);
    state_ = checkpoint.state;
    forget_performance(clock().in_lap());
    tune_world(Cause::keyframes);
    state_.instances.follow_keyframes(clock().in_lap(), script_, world_);
}

void Simulation::forget_performance(Tick tick) {
    if (improvised()) replace_script(scene(), {});
    script_.pose(tick);
    new_bursts_.clear();
    dragging_.reset();
    in_take_ = false;
    renewed_ = false;
}

std::optional<Simulation::Checkpoint> Simulation::checkpoint() const {
    if (!renewed_ || improvised()) return std::nullopt;
    return Checkpoint{state_, world_.snapshot()};
}

Script Simulation::replace_script(Scene scene, Performance performance) {
    ++revision_;
    return std::exchange(script_, {std::move(scene), std::move(performance), clock().in_lap()});
}

Outdated Simulation::retune(Scene scene) {
    expect(scene.pools.size() >= pools().size(), "a scene that has lost no pool");
    expect(!in_take_, "no edit during a take");
    const Script before = replace_script(std::move(scene), script_.performance());
    const Outdated outdated = outdated_by_edit(before, script_);
    tune_world(Cause::edit);
    if (outdated == Outdated::everything) {
        state_.gestures.follow_edit(before, script_, world_);
        state_.instances.follow_edit(before, script_, world_);
        meet_ground();
        renewed_ = false;
    }
    in_sight_ = ever_in_sight(script_.scene(), script_.animation(), playback_.aspect);
    return widen_sight() ? Outdated::everything : outdated;
}

void Simulation::tune_world(Cause cause) {
    const Scene& posed = script_.posed();
    world_.retune(world_desc(posed, playback_));
    for (PoolIndex pool = 0; pool < posed.pools.size(); ++pool) {
        PoolDesc desc = pool_desc(posed, pool, scene().pools[pool].top, playback_);
        if (pool == pools().size()) {
            world_.add_pool(std::move(desc));
        } else if (desc != pools()[pool].desc()) {
            world_.retune_pool(pool, std::move(desc));
            if (cause == Cause::edit) world_.refresh_pool(pool);
        }
    }
    world_.set_sources(source_descs(posed));
    world_.set_drains(drain_descs(posed));
}

bool Simulation::see_down_to(double y) {
    playback_.lowest_seen = y;
    return widen_sight();
}

bool Simulation::widen_sight() {
    Bounds sight = in_sight_;
    sight.y.min = std::min(sight.y.min, playback_.lowest_seen);
    const Bounds before = std::exchange(sight_, sight);
    if (before.joined(sight) == before || sight.y.min > highest_cutoff_) return false;
    highest_cutoff_ = -HUGE_VAL;
    return true;
}

void Simulation::tick() {
    log_cursor();
    start_due_splashes();
    state_.instances.admit(script_, world_);
    state_.gestures.play(script_, state_.instances, world_);
    state_.instances.drive(script_, world_);
    state_.instances.contain(script_, world_);
    take_footsteps();
    glide_pools();

    const Tick before = clock().in_lap();
    note_bursts(world_.step());
    advance_shimmer();

    const Tick after = clock().in_lap();
    if (script_.pose(after) || after == 0) tune_world(Cause::keyframes);
    state_.instances.follow_keyframes(before, script_, world_);
    // Every run renews at the same ticks, whether it keeps checkpoints or not, so that a run which
    // starts from one agrees with the run that made it.
    renewed_ = after % checkpoint_interval == 0;
    if (renewed_) world_.renew();
}

void Simulation::take_footsteps() {
    for (const Instance& instance : instances()) {
        const BodyDef& body = script_.body(instance.event);
        if (body.sprite && Gait(script_, instance, clock()).treads_at(clock().in_lap()))
            world_.tread(instance.id, body.step_splash);
    }
}

void Simulation::glide_pools() {
    for (PoolIndex pool = 0; pool < pools().size(); ++pool) {
        if (const std::optional<PoolShape> next = script_.glide_of(pool))
            world_.glide_pool(pool, *next);
    }
}

void Simulation::start_due_splashes() {
    for (const EventId event : script_.splashes_at(clock().in_lap())) {
        const SplashDef& splash = script_.splash(event);
        const RandomKey key = scene().key().for_thing(splash.name, {splash.time, splash.push.x});
        for (PoolIndex pool = 0; pool < pools().size(); ++pool) {
            if (event.live && script_.performance().struck[event.index].value_or(pool) != pool)
                continue;
            if (script_.posed().pools[pool].answers_to(splash.pool) &&
                pools()[pool].shape().spans(splash.push.x))
                world_.splash(pool, splash.push, key.with(scene().pools[pool].top),
                              splash.droplets);
        }
    }
}

void Simulation::note_bursts(const Events& events) {
    new_bursts_ = events.bursts;
    for (Burst& burst : new_bursts_) {
        outlast(burst, sight_);
        highest_cutoff_ = std::max(highest_cutoff_, cutoff_height(burst));
    }
    for (const Dive& dive : events.dives) {
        const Look& look = script_.posed().pools[dive.pool].look;
        new_bursts_.push_back(
            trail_of(dive, {look.bubbles, look.scale}, pools()[dive.pool], scene().tick_rate));
    }
    // A trail of no bubbles counts too, so that a checkpoint holds however many the look asks for.
    for (const Burst& burst : new_bursts_)
        state_.quiet_from = std::max(state_.quiet_from, now() + burst.ticks(scene().tick_rate));
    std::erase_if(new_bursts_, [](const Burst& burst) { return burst.record.count == 0; });
}

void Simulation::advance_shimmer() {
    constexpr float lively = 0.01F;  // A wave this high runs it at full speed.
    float highest = 0;
    for (const Pool& pool : pools()) {
        if (pool.calm()) continue;
        if (pool.waterway() != nullptr) highest = lively;  // Its heights are not just its waves.
        for (const float height : pool.heights()) {
            highest = std::max(highest, std::abs(height));
            if (highest >= lively) break;
        }
    }
    state_.shimmer_step = std::min(highest / lively, 1.0F) * scene().time_of(1);
    state_.shimmer += state_.shimmer_step;
}

void Simulation::moor_bodies() {
    for (const Instance& instance : instances()) {
        if (!script_.body(instance.event).lifetime) world_.moor_body(instance.id);
    }
}

double Simulation::scene_ticks(double phase) const {
    const Clock last{std::max<Tick>(now() - 1, 0), clock().lap};
    return phase == 1 ? static_cast<double>(clock().in_lap())
                      : static_cast<double>(last.in_lap()) + phase;
}

double Simulation::shimmer(double phase) const {
    if (playback_.loops && state_.shimmer > 0) return scene_ticks(phase) * scene().time_of(1);
    return state_.shimmer - (1 - phase) * state_.shimmer_step;
}

}  // namespace springwater
