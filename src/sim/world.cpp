#include "sim/world.h"

#include <cmath>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "sim/spray/lifetime.h"

namespace springwater {

void World::retune(WorldDesc desc) {
    if (std::exchange(state_.desc, desc).gravity != desc.gravity) bodies_.wake_all();
}

PoolIndex World::add_pool(PoolDesc desc) {
    expect(pools().size() < limits::pools, "room for another pool");
    state_.pools.emplace_back(std::move(desc));
    bodies_.enclose(pools());
    bodies_.wake_all();
    return pools().size() - 1;
}

void World::retune_pool(PoolIndex pool, PoolDesc desc) {
    const auto felt_by_bodies = [](const PoolDesc& of) {
        return std::tie(of.shape, of.floor, of.walls, of.liquid_density, of.current);
    };
    const bool felt = felt_by_bodies(desc) != felt_by_bodies(pools()[pool].desc());
    state_.pools[pool].retune(std::move(desc));
    if (!felt) return;
    bodies_.enclose(pools());
    bodies_.wake_all();
}

void World::splash(PoolIndex pool, Splash splash, RandomKey key, std::optional<int> droplets) {
    const double usual_width = pools()[pool].desc().springs.reference_spacing();
    splashes_.push_back({splash,
                         {.pool = pool,
                          .x = splash.x,
                          .width = splash.width.value_or(usual_width),
                          .velocity = splash.velocity,
                          .droplets = droplets,
                          .key = key}});
}

void World::set_sources(std::span<const SourceDesc> sources) {
    state_.sources.retune(sources, pools(), clock(), desc().tick_rate);
}

void World::stir(HandId hand, Vec2 cursor, double width) {
    if (const auto stirring = state_.stirs.find(hand); stirring != state_.stirs.end()) {
        stirring->second.move_to(cursor);
    } else if (const std::optional<PoolIndex> pool = pool_at(pools(), cursor)) {
        state_.stirs.emplace(hand, Stir(*pool, cursor, width));
    }
}

void World::let_go(HandId hand) {
    state_.stirs.erase(hand);
    bodies_.let_go(hand);
}

const Events& World::step() {
    events_.hits.clear();
    events_.bursts.clear();
    events_.dives.clear();
    for (Pool& pool : state_.pools) pool.begin_tick();

    make_splashes();
    move_stirs();
    move_bodies();
    state_.sources.emit(clock(), desc().tick_rate, events_.bursts);
    for (Pool& pool : state_.pools) pool.step(1 / desc().tick_rate);
    land_droplets();

    ++state_.now;
    if (clock().in_lap() == 0 && !settled_pools_.empty()) state_.pools = settled_pools_;
    return events_;
}

void World::make_splashes() {
    for (const PendingSplash& pending : splashes_) {
        state_.pools[pending.hit.pool].splash(pending.splash);
        bodies_.note_stir();
        throw_spray(pending.hit);
    }
    splashes_.clear();
}

void World::move_stirs() {
    for (auto& [hand, stir] : state_.stirs) {
        std::optional<Hit> hit = stir.act(state_.pools, desc().tick_rate);
        if (!hit) continue;
        bodies_.note_stir();
        hit->key = desc().key.with("stir").with(hit->x).with(stir.cursor().y);
        throw_spray(*hit);
    }
}

void World::move_bodies() {
    bodies_.step(pools(), desc().gravity, desc().tick_rate);
    for (Hit hit : bodies_.disturb(state_.pools, desc().gravity, desc().tick_rate)) {
        hit.key = hit.key.with(clock().in_lap());
        throw_spray(hit);
    }
    for (const Body& body : bodies()) note_dive(body);
}

void World::note_dive(const Body& body) {
    constexpr double slowest = 0.5;  // Units per second.
    const double speed = -body.motion().velocity.y;
    if (speed < slowest || !body.awake() || body.triggers.empty()) return;
    const Vec2 position = body.pose().position;
    const PoolIndex pool = body.triggers.front().pool;
    const double depth = pools()[pool].surface_at(position.x) - position.y;
    if (depth <= 0 || !pools()[pool].shape().holds(position)) return;
    events_.dives.push_back(
        {pool, position, depth, std::sqrt(body.area()), speed, body.key().with(clock().in_lap())});
}

void World::throw_spray(const Hit& hit) {
    constexpr double foam_margin = 0.2;
    constexpr double foam_for_speed = 0.12;
    const double speed = std::abs(hit.velocity) * desc().tick_rate;
    state_.pools[hit.pool].add_foam(
        {hit.x - hit.width / 2 - foam_margin, hit.x + hit.width / 2 + foam_margin},
        foam_for_speed * speed * hit.share);
    events_.hits.push_back(hit);
    if (const std::optional<Burst> burst = burst_for(hit, pools(), desc().tick_rate))
        events_.bursts.push_back(*burst);
}

void World::land_droplets() {
    std::optional<Bounds> water;
    for (const Pool& pool : pools()) join(water, pool.shape().bounds());
    if (!water) return;
    for (Burst& burst : events_.bursts) {
        outlast(burst, *water);
        state_.tracers.follow(burst);
    }
    // The bursts that landings throw come after the sampling, so they can never throw more.
    for (const DropImpact& impact : state_.tracers.step(state_.pools, desc().tick_rate)) {
        if (const std::optional<Burst> burst = burst_for(impact, pools(), desc().tick_rate))
            events_.bursts.push_back(*burst);
    }
}

void World::restore(const Snapshot& snapshot) {
    state_ = snapshot.state;
    bodies_.restore(snapshot.bodies);
    splashes_.clear();
}

std::size_t World::Snapshot::bytes() const {
    constexpr std::size_t rows = 10;  // Of floats, for each pool.
    std::size_t total = sizeof(Snapshot) + state.tracers.bytes() +
                        bodies.solids.bodies.size() * sizeof(Body) +
                        bodies.solids.contacts.size() * sizeof(Contact);
    for (const Pool& pool : state.pools)
        total += sizeof(Pool) + rows * sizeof(float) * pool.node_count();
    return total;
}

}  // namespace springwater
