#include "sim/world.h"

#include <cmath>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "sim/spray/crown.h"
#include "sim/spray/lifetime.h"
#include "sim/spray/parting.h"
#include "sim/spray/shedding.h"

namespace springwater {

void World::retune(WorldDesc desc) {
    if (std::exchange(state_.desc, desc).gravity != desc.gravity) bodies_.wake_all();
}

PoolIndex World::add_pool(PoolDesc desc) {
    expect(pools().size() < limits::pools, "room for another pool");
    state_.pools.emplace_back(std::move(desc));
    state_.containers.emplace_back();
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
    // A new pool is filled before anything moves.
    const auto is_new = [](const Pool& pool) {
        return pool.waterway() != nullptr && !pool.waterway()->begun();
    };
    if (state_.now == 0 || std::ranges::any_of(pools(), is_new)) meet_ground();
    for (Pool& pool : state_.pools) pool.begin_tick();

    make_splashes();
    move_stirs();
    move_bodies();
    lay_ground();
    state_.sources.emit(clock(), desc().tick_rate, events_.bursts);
    run_drains();
    move_pools();
    move_streams();
    land_droplets();

    ++state_.now;
    if (clock().in_lap() == 0 && settled_) std::tie(state_.pools, state_.streams) = *settled_;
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
    for (const Body& body : bodies()) {
        note_dive(body);
        if (body.moves()) let_dry(bodies_[body.id()]);
    }
}

void World::let_dry(Body& body) {
    const double seconds = 1 / desc().tick_rate;
    body.entry.since += seconds;
    body.exit.since += seconds;
    if (!body.triggers.empty()) {
        const PoolIndex pool = body.triggers.front().pool;
        if (pools()[pool].desc().makes_crowns() && body.holds != pool) body.soaking = {pool};
    } else if (body.soaking) {
        add_drips(body, pools(), clock(), desc().tick_rate, events_.bursts);
        body.soaking->dried += seconds;
        if (body.soaking->dried > drying_time) body.soaking.reset();
    }
}

void World::lay_ground() {
    state_.blockers.clear();
    for (const Body& body : bodies()) {
        if (body.matter().blocks_water)
            state_.blockers.push_back(
                {body.id(), body.matter().outline, body.pose(), body.previous(), body.type()});
    }
    if (!pools().empty() && pools()[0].endless())
        add_copies(state_.blockers, pools()[0].shape().width());
    for (PoolIndex pool = 0; pool < pools().size(); ++pool)
        state_.pools[pool].meet(blockers(), container_of(pool));
}

void World::meet_ground() {
    std::bitset<limits::pools> had_ground;
    for (PoolIndex pool = 0; pool < pools().size(); ++pool)
        had_ground[pool] = pools()[pool].waterway() != nullptr;
    lay_ground();
    for (PoolIndex pool = 0; pool < pools().size(); ++pool) {
        if (had_ground[pool] || pools()[pool].waterway() != nullptr) state_.pools[pool].refresh();
    }
}

void World::contain(PoolIndex pool, std::optional<BodyId> body) {
    const std::optional<BodyId> before = std::exchange(state_.containers[pool], body);
    if (before == body) return;
    if (before && find_body(bodies_.state().solids.bodies, *before) != nullptr) {
        bodies_[*before].holds.reset();
        bodies_.load(*before, {});
    }
    if (body) bodies_[*body].holds = pool;
}

const Blocker* World::container_of(PoolIndex pool) const {
    const auto found = std::ranges::find(blockers(), state_.containers[pool], &Blocker::id);
    return found != blockers().end() && found->outline->hollow() && pools()[pool].desc().contained
               ? &*found
               : nullptr;
}

// Of the flowing pools over it, a drain belongs to the one whose floor is nearest.
void World::run_drains() {
    for (const DrainDesc& drain : state_.drains) {
        const double seconds = seconds_running(drain.running, clock(), desc().tick_rate);
        Pool* nearest = nullptr;
        double least = sky / 2;
        for (PoolIndex index = 0; index < pools().size() && seconds > 0; ++index) {
            Pool& pool = state_.pools[index];
            const double x = pool.shape().extent().clamp(drain.position.x);
            if (!drain.pools[index] || !pool.desc().flow ||
                std::abs(x - drain.position.x) > drain.width / 2)
                continue;
            constexpr double container_wall = 0.3;
            const double away =
                pool.holds(drain.position) ? 0 : std::abs(pool.floor_at(x) - drain.position.y);
            if (away >= least || (pool.desc().contained && away > container_wall)) continue;
            least = away;
            nearest = &pool;
        }
        if (nearest != nullptr)
            nearest->waterway()->drain(drain.position, drain.width, drain.discharge * seconds);
    }
}

void World::move_pools() {
    for (PoolIndex index = 0; index < pools().size(); ++index) {
        Pool& pool = state_.pools[index];
        if (pool.desc().flow) {
            bodies_.list_displacements(pools(), index, displacements_);
            pool.waterway()->displace(displacements_, 1 / desc().tick_rate);
        }
        pool.step(clock(), desc().tick_rate, desc().gravity);
        if (const Blocker* const container = container_of(index);
            container != nullptr && !container->is_ground())
            bodies_.load(container->id, pool.waterway()->cargo(desc().gravity));
        for (const Breaker& breaker : pool.breakers()) {
            const double x = pool.shape().extent().min + breaker.x;
            throw_spray({.pool = index,
                         .x = x,
                         .velocity = -breaker.speed / desc().tick_rate,
                         .sideways = -sign_of(breaker.face) * 0.2 * std::sqrt(breaker.speed),
                         .share = breaker.share,
                         .ripple = 0,
                         .key = desc().key.with("breaker").with(index).with(breaker.x).with(
                             clock().in_lap()),
                         .cause = Cause::surf});
        }
        if (pool.desc().makes_crowns()) {
            const RandomKey key = desc().key.with("spindrift").with(index).with(clock().in_lap());
            add_spindrift(index, pools(), key, desc().tick_rate, events_.bursts);
        }
    }
}

void World::move_streams() {
    Streams& streams = state_.streams;
    for (const Hit& hit :
         streams.step(state_.pools, blockers(), clock(), desc().tick_rate, desc().gravity))
        throw_spray(hit);
    state_.sources.pour(clock(), desc().tick_rate, streams);
    for (PoolIndex index = 0; index < pools().size(); ++index) {
        const Pool& pool = pools()[index];
        if (pool.waterway() == nullptr) continue;
        for (const Spill& spill : pool.waterway()->spills()) {
            streams.add({.position = spill.position,
                         .velocity = spill.velocity,
                         .volume = spill.volume,
                         .thickness = spill.thickness,
                         .lift = {0, spill.brink ? 1 : 0},
                         .owner = {Owner::Kind::pool, index},
                         .ripple = 1,
                         .spray = 1,
                         .viscosity = pool.desc().viscosity,
                         .brink = spill.brink},
                        spill.carried / desc().tick_rate);
        }
    }
}

void World::note_dive(const Body& body) {
    constexpr double slowest = 0.5;  // Units per second.
    const double speed = -body.motion().velocity.y;
    if (speed < slowest || !body.awake() || body.triggers.empty()) return;
    const Vec2 position = body.pose().position;
    const PoolIndex pool = body.triggers.front().pool;
    const double depth = pools()[pool].surface_at(position.x) - position.y;
    if (depth <= 0 || !pools()[pool].holds(position)) return;
    events_.dives.push_back(
        {pool, position, depth, std::sqrt(body.area()), speed, body.key().with(clock().in_lap())});
}

void World::throw_spray(const Hit& hit) {
    constexpr double foam_margin = 0.2;
    constexpr double foam_for_speed = 0.12;
    const double speed = std::abs(hit.velocity) * desc().tick_rate;
    // A crown carries most of the white water up with it.
    const bool crowns = pools()[hit.pool].desc().makes_crowns();
    const double left_behind = crowns ? 0.35 : 1;
    state_.pools[hit.pool].add_foam(
        {hit.x - hit.width / 2 - foam_margin, hit.x + hit.width / 2 + foam_margin},
        foam_for_speed * speed * hit.share * left_behind);
    events_.hits.push_back(hit);
    if (crowns) {
        add_splash(hit, pools(), clock(), desc().tick_rate, events_.bursts);
    } else if (const std::optional<Burst> burst = burst_for(hit, pools(), desc().tick_rate)) {
        events_.bursts.push_back(*burst);
    }
}

void World::land_droplets() {
    const double detour = detour_among(blockers());
    for (Burst& burst : events_.bursts) {
        part_around(burst, blockers());
        allow_detour(burst, detour, desc().gravity);
    }
    std::optional<Bounds> water;
    for (const Pool& pool : pools()) join(water, pool.shape().bounds());
    if (!water) return;
    for (Burst& burst : events_.bursts) {
        outlast(burst, *water);
        state_.tracers.follow(burst);
    }
    // The bursts that landings throw come after the sampling, so they can never throw more.
    const std::size_t sampled = events_.bursts.size();
    for (const DropImpact& impact :
         state_.tracers.step(state_.pools, blockers(), desc().tick_rate)) {
        if (pools()[impact.pool].desc().makes_crowns()) {
            add_splash(impact, pools(), desc().tick_rate, events_.bursts);
        } else if (const auto burst = burst_for(impact, pools(), desc().tick_rate)) {
            events_.bursts.push_back(*burst);
        }
    }
    // These are many, and too low to run far.
    for (Burst& burst : std::span(events_.bursts).subspan(sampled))
        allow_detour(burst, std::min(detour, shortest_detour), desc().gravity);
}

void World::restore(const Snapshot& snapshot) {
    state_ = snapshot.state;
    bodies_.restore(snapshot.bodies);
    splashes_.clear();
}

std::size_t World::Snapshot::bytes() const {
    constexpr std::size_t rows = 10;  // Of floats, for each pool.
    std::size_t total = sizeof(Snapshot) + state.tracers.bytes() +
                        state.streams.parcels().size_bytes() +
                        bodies.solids.bodies.size() * sizeof(Body) +
                        bodies.solids.contacts.size() * sizeof(Contact);
    for (const Pool& pool : state.pools)
        total += sizeof(Pool) + rows * sizeof(float) * pool.heights().size() +
                 (pool.waterway() != nullptr ? pool.waterway()->bytes() : 0);
    return total;
}

}  // namespace springwater
