#include "sim/bodies/bodies.h"

#include <utility>

#include "core/error.h"
#include "core/limits.h"
#include "sim/bodies/footstep.h"

namespace springwater {
namespace {

/// Box2D wants steps no longer than this, and moves a body at most 2 units in one.
constexpr double longest_step = 0.02;

/// Whether any of a body's last tick could have been in or over a pool.
bool is_near(const Body& body, std::span<const Pool> pools, PoolIndex index) {
    const Pool& pool = pools[index];
    const Vec2 from = body.previous().position;
    const Vec2 to = body.pose().position;
    const double reach = body.reach();
    return pool.desc().liquid_density > 0 && body.holds != index &&
           std::max(from.y, to.y) + reach > pool.shape().lowest() &&
           pool.shape().extent().overlaps(
               {std::min(from.x, to.x) - reach, std::max(from.x, to.x) + reach});
}

/// By Box2D's own measure.
bool is_still(Motion motion) {
    return length(motion.velocity) < 0.01 && std::abs(motion.spin) < radians(2);
}

}  // namespace

BodyId Bodies::add(const BodyDesc& desc, std::span<const Pool> pools) {
    state_.newest = BodyId{static_cast<std::uint64_t>(state_.newest) + 1};
    Body& body = state_.solids.bodies.emplace_back(state_.newest, desc);
    body.budget.unlimited = body.driven();
    // The triggers that it starts in, it has not entered.
    for (PoolIndex pool = 0; pool < pools.size() && body.moves(); ++pool) {
        if (is_near(body, pools, pool)) scan_.follow(body, pools[pool], pool);
    }
    return body.id();
}

void Bodies::remove(BodyId id) {
    std::erase_if(state_.solids.holds, [&](const Hold& hold) { return hold.body == id; });
    std::erase_if(state_.solids.bodies, [&](const Body& body) { return body.id() == id; });
}

const Body& Bodies::operator[](BodyId id) const {
    const Body* const body = find_body(state_.solids.bodies, id);
    if (body == nullptr) broken_contract("a body that is in the world");
    return *body;
}

Body& Bodies::operator[](BodyId id) {
    return state_.solids.bodies[&std::as_const(*this)[id] - all().data()];
}

void Bodies::restore(const State& state) {
    state_ = state;
    next_shapes_.clear();
    renew();
}

void Bodies::jump(BodyId id, Pose pose) {
    Body& body = (*this)[id];
    if (body.matter().collides)
        push_aside(state_.solids.bodies, body, pose.position - body.pose().position);
    body.jump_to(pose);
}

void Bodies::enclose(std::span<const Pool> pools) {
    for (PoolIndex pool = 0; pool < pools.size(); ++pool) {
        const PoolShape& shape = pools[pool].desc().shape;
        if (pool == state_.shapes.size()) state_.shapes.push_back(shape);
        if (const PoolShape before = std::exchange(state_.shapes[pool], shape); before != shape) {
            push_aside(state_.solids.bodies, pools[pool].desc(), before);
            wake_all();
        }
    }
}

void Bodies::wake_all() {
    for (Body& body : state_.solids.bodies) {
        body.wake();
        body.budget.energy.reset();
    }
}

void Bodies::step(std::span<const Pool> pools, double gravity, double tick_rate) {
    const double seconds = 1 / tick_rate;
    std::vector<Body>& bodies = state_.solids.bodies;
    enclose(pools);
    move_edges(pools, seconds);
    for (Body& body : bodies) {
        if (body.driven()) drive(body, seconds);
    }
    wake_the_unsupported();
    for (Body& body : bodies) {
        body.remember_pose();
        if (body.is_loose() && (std::exchange(body.altered, false) || !body.budget.energy))
            body.budget.energy = energy_of(body, pools, gravity);
        body.altered = false;
        body.still_for += seconds;
    }

    const int steps = static_cast<int>(std::ceil(seconds / longest_step - 1e-9));
    for (int i = 0; i < steps; ++i) substep(pools, {seconds / steps, gravity, tick_rate});

    // Energy that went to drag a while ago is no longer there to make waves.
    constexpr double seconds_to_lapse = 0.5;
    const double kept = std::exp(-seconds / seconds_to_lapse);
    state_.stirred_for = std::max(0.0, state_.stirred_for - seconds);
    for (Body& body : bodies) {
        if (body.driven()) body.move(body.target, body.motion());
        if (!body.is_loose() || !body.awake()) continue;
        if (!is_still(body.motion())) body.still_for = 0;
        WaveBudget& budget = body.budget;
        if (budget.balance > 0) budget.balance *= kept;
        budget.reckon(energy_of(body, pools, gravity));
        if (state_.stirred_for > 0) budget.balance = std::max(budget.balance, 0.0);
    }
    islands_.settle(state_.solids);
}

void Bodies::move_edges(std::span<const Pool> pools, double seconds) {
    for (const auto& [pool, next] : next_shapes_) {
        // What is too fast to glide will jump.
        const Bounds from = state_.shapes[pool].bounds();
        const Bounds to = next.bounds();
        const double furthest =
            std::max({std::abs(to.x.min - from.x.min), std::abs(to.x.max - from.x.max),
                      std::abs(to.y.min - from.y.min)});
        if (furthest <= limits::body_speed * seconds) state_.shapes[pool] = next;
    }
    next_shapes_.clear();
    state_.solids.edges.clear();
    for (PoolIndex pool = 0; pool < pools.size(); ++pool)
        list_edges(pools[pool].desc(), state_.shapes[pool], seconds, state_.solids.edges);
}

void Bodies::drive(Body& body, double seconds) {
    Motion needed{(body.target.position - body.pose().position) / seconds,
                  (body.target.angle - body.pose().angle) / seconds};
    if (length(needed.velocity) > limits::body_speed || std::abs(needed.spin) > fastest_spin) {
        jump(body.id(), body.target);
        needed = {};
    }
    body.move(body.pose(), needed);
}

void Bodies::wake_the_unsupported() {
    std::vector<Body>& bodies = state_.solids.bodies;
    for (const Contact& contact : state_.solids.contacts) {
        if (contact.pieces.first.body == no_body) continue;
        Body* const a = find_body(bodies, contact.pieces.first.body);
        Body* const b = find_body(bodies, contact.pieces.second.body);
        if (a != nullptr && (b == nullptr || b->altered)) a->wake();
        if (b != nullptr && (a == nullptr || a->altered)) b->wake();
    }
}

void Bodies::substep(std::span<const Pool> pools, FloatStep step) {
    Solids& solids = state_.solids;
    solver_.prepare(solids, step.seconds);
    for (Body& body : solids.bodies) {
        const Motion before = body.motion();
        if (body.is_loose() && body.activity != Activity::queued) float_in(pools, body, step);
        Motion motion = body.motion();
        if (body.is_loose() && body.awake()) motion.velocity.y -= step.gravity * step.seconds;
        body.move(body.pose(), motion);
        body.gained = motion - before;
        body.support = motion;
    }
    solver_.step(solids, step.seconds);
    for (Body& body : solids.bodies) {
        const Motion motion = body.motion();
        body.support = motion - body.support;
        if (!body.driven()) continue;
        body.move({body.pose().position + motion.velocity * step.seconds,
                   body.pose().angle + motion.spin * step.seconds},
                  motion);
    }
    for (Edge& edge : solids.edges) {
        edge.from += edge.velocity * step.seconds;
        edge.to += edge.velocity * step.seconds;
    }
}

void Bodies::float_in(std::span<const Pool> pools, Body& body, FloatStep step) {
    const Pose pose = body.pose();
    if (body.mooring && body.awake()) {
        // Per second squared: far slower than any wave, so that the body still sways with them.
        constexpr double stiffness = 1;
        const double pull = stiffness * step.seconds;
        body.kick({{pull * (body.mooring->position.x - pose.position.x), 0},
                   pull * (body.mooring->angle - pose.angle)});
    }
    body.outline().turn(pose.angle, contours_);
    if (body.awake())
        body.kick({.spin = body.cargo_torque * body.inverse_inertia() * step.seconds});
    for (PoolIndex index = 0; index < pools.size(); ++index) {
        if (!is_near(body, pools, index)) continue;
        const Pool& pool = pools[index];
        const Submersion wet = submersion_of(contours_, pose.position, pool);
        if (wet.area == 0) continue;
        // A body that waves can reach must stay awake to answer them.
        constexpr double tugging = 0.05;  // Units per second.
        if (wet.waterline > 1e-6 ||
            std::abs(pool.flow_at(pose.position.x) - pool.desc().current) > tugging)
            body.wake();
        if (body.awake()) float_body(body, wet, pool, step);
    }
}

// E = kinetic + m g y + Σ ρ g A d, where A is its area under a pool's level, and d the depth of
// that area's centre. The last term is the work of pushing it under.
double Bodies::energy_of(const Body& body, std::span<const Pool> pools, double gravity) {
    const Pose pose = body.pose();
    double energy = body.kinetic_energy() + body.mass() * gravity * body.centre().y;
    body.outline().turn(pose.angle, contours_);
    for (PoolIndex index = 0; index < pools.size(); ++index) {
        if (!is_near(body, pools, index)) continue;
        const Pool& pool = pools[index];
        const Submersion wet = submersion_at_rest(contours_, pose.position, pool);
        energy += pool.desc().liquid_density * gravity * wet.area *
                  (pool.level_at(pose.position.x) - pose.position.y - wet.centre.y);
    }
    return energy;
}

std::span<const Hit> Bodies::disturb(std::span<Pool> pools, double gravity, double tick_rate) {
    hits_.clear();
    for (Body& body : state_.solids.bodies) {
        if (body.footstep) follow_footstep(body, pools, tick_rate);
        if (!body.moves() || !body.awake()) continue;
        for (PoolIndex pool = 0; pool < pools.size(); ++pool) {
            if (is_near(body, pools, pool)) {
                wake_.make(body, scan_.follow(body, pools[pool], pool), pools[pool], pool, gravity,
                           tick_rate, hits_);
            } else {
                std::erase_if(body.triggers, [&](TriggerId id) { return id.pool == pool; });
            }
        }
    }
    return hits_;
}

void Bodies::follow_footstep(Body& body, std::span<Pool> pools, double tick_rate) {
    bool felt = false;
    for (PoolIndex pool = 0; pool < pools.size(); ++pool) {
        if (is_near(body, pools, pool) && rock_water(body, pools[pool], pool, tick_rate, hits_))
            felt = true;
    }
    ++body.footstep->ticks;
    if (felt) {
        note_stir();
    } else {
        body.footstep.reset();
    }
}

void Bodies::list_displacements(std::span<const Pool> pools, PoolIndex index,
                                std::vector<Displacement>& list) {
    list.clear();
    for (const Body& body : all()) {
        // Ground is already part of the bed.
        if (!body.moves() || (body.driven() && body.matter().blocks_water) ||
            !is_near(body, pools, index))
            continue;
        body.outline().turn(body.pose().angle, contours_);
        const Submersion wet = submersion_of(contours_, body.pose().position, pools[index]);
        if (wet.area > 0) list.push_back({body.pose().position.x + wet.centre.x, wet.area});
    }
}

void Bodies::load(BodyId id, const Cargo& cargo) {
    constexpr double noticed = 0.002;
    Body& body = (*this)[id];
    if (!body.is_loose()) return;
    const double torque = cross(cargo.centre - body.centre(), cargo.weight);
    const bool heavier = std::abs(cargo.mass - body.cargo_mass) > noticed * body.mass();
    if (body.awake() || heavier) body.cargo_torque = torque;
    if (!heavier) return;
    body.cargo_mass = cargo.mass;
    body.budget.energy.reset();
    body.wake();
}

void Bodies::grab(HandId hand, BodyId id, Vec2 point) {
    Body& body = (*this)[id];
    expect(body.is_loose(), "a loose body to hold");
    let_go(hand);
    const Pose pose = body.pose();
    state_.solids.holds.push_back(
        {hand, id, rotated(point - pose.position, direction(-pose.angle)), point});
    body.activity = Activity::awake;
}

bool Bodies::pull(HandId hand, Vec2 point) {
    const auto hold = std::ranges::find(state_.solids.holds, hand, &Hold::hand);
    if (hold != state_.solids.holds.end()) hold->target = point;
    return hold != state_.solids.holds.end();
}

void Bodies::let_go(HandId hand) {
    std::erase_if(state_.solids.holds, [&](const Hold& hold) {
        if (hold.hand == hand) (*this)[hold.body].wake();
        return hold.hand == hand;
    });
}

}  // namespace springwater
