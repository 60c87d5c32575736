#include "sim/bodies/wake.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace springwater {
namespace {

/// Slower than this, in units per second, a body makes no waves, so that the water can come to
/// rest.
constexpr double still_speed = 0.005;
/// Slower than this it throws no spray.
constexpr double gentle = 0.8;
/// Faster than this it makes a splash, or spray at its bow.
constexpr double brisk = 3 * gentle;

using Event = Touch::Event;

}  // namespace

struct Wake::Scope {
    Body& body;
    std::span<const Touch> touches;
    Pool& pool;
    TriggerRow row;
    double gravity;
    double tick_rate;
    std::vector<Hit>& hits;
    Hit hit;  ///< What the hits of this body and pool have in common.
    Motion motion;
    Range across;  ///< All that the body touches.

    /// How deep the water is that moves with the body. A flat plate of width w carries a half disc,
    /// whose area is π w² / 8.
    double depth() const { return std::numbers::pi / 8 * std::max(across.size(), row.width()); }
    /// The mass of that water under some width.
    double water_in(double width) const { return pool.desc().liquid_density * width * depth(); }
    /// What multiplies the cost of moving that water. Pushed to a speed u, it rises by about u / ω,
    /// where ω² = tick_rate² (k + d² + passes × spread × (π h₀ / width)²). Soft springs let it rise
    /// further than gravity would, and it would then lift the body by more than was paid.
    double dearness() const {
        const SpringSettings& springs = pool.desc().springs;
        const auto [k, d] = stabilised(springs);
        const double wavenumber =
            std::numbers::pi * springs.reference_spacing() / std::max(across.size(), row.width());
        const double stiffness =
            k + d * d + springs.passes * springs.spread * wavenumber * wavenumber;
        return std::max(1.0, gravity / (depth() * stiffness * tick_rate * tick_rate));
    }
    /// 1 where the body is at the surface, fading as it sinks below.
    double nearness(const Touch& touch) const {
        return touch.draught < 0 ? 0 : std::exp(-touch.under / depth());
    }
    bool by_article() const { return pool.desc().body_rule == BodyRule::article; }
    /// Spray takes on about half of the body's sideways speed.
    double carry() const { return 0.55 * motion.velocity.x; }

    Hit& add_hit(Range span, double velocity, double sideways, double share = 1) const {
        // Spray that ripples the water where it lands is paid for too. It is reckoned to carry a
        // sixteenth of the energy ½ m v² of the lighter of the two masses that met.
        const double speed = velocity * tick_rate;
        const double energy =
            share * std::min(body.mass(), water_in(span.size())) * speed * speed / 32;
        Hit& added = hits.emplace_back(hit);
        added.x = span.middle();
        added.width = span.size();
        added.velocity = velocity;
        added.sideways = sideways;
        added.share = share;
        if (pool.desc().spray.ripple > 0 && !by_article())
            added.ripple = body.budget.spend(energy * dearness());
        added.key = hit.key.with(span.min);
        return added;
    }

    /// A body crosses the surface over several ticks and triggers. The first hit stands for it all.
    void attribute(Hit& crossing, Event event, double speed) const {
        constexpr double seconds_apart = 0.4;
        Crossing& last = event == Event::enters ? body.entry : body.exit;
        if (last.since >= seconds_apart) last.pools.reset();
        crossing.cause = Cause::graze;
        // Water that rises against it, or falls away from it, makes no crown.
        const double own = event == Event::enters ? -motion.velocity.y : motion.velocity.y;
        const double turning = std::abs(motion.spin) * body.reach();
        if (last.pools[hit.pool] || std::min(speed, own + turning) < brisk * 0.6) return;
        last.since = 0;
        last.pools.set(hit.pool);
        // One that was already in the water strikes only with what is new to it.
        const bool whole = std::ranges::all_of(
            touches, [&](const Touch& touch) { return touch.event == Event::enters; });
        const Range struck{crossing.x - crossing.width / 2, crossing.x + crossing.width / 2};
        const double density = body.mass() / body.area();
        crossing.cause = event == Event::enters ? Cause::entry : Cause::exit;
        crossing.striker = {
            body.id(),
            whole || event == Event::leaves ? body.bounds().x.within(pool.shape().extent())
                                            : struck,
            speed, density / (density + pool.desc().liquid_density), body.matter().blocks_water};
    }
};

void Wake::make(Body& body, std::span<const Touch> touches, Pool& pool, PoolIndex pool_index,
                double gravity, double tick_rate, std::vector<Hit>& hits) {
    if (touches.empty()) return;
    const Scope scope{.body = body,
                      .touches = touches,
                      .pool = pool,
                      .row = {pool, body},
                      .gravity = gravity,
                      .tick_rate = tick_rate,
                      .hits = hits,
                      .hit = {.pool = pool_index, .key = body.key()},
                      .motion = body.motion(),
                      .across = {touches.front().across.min, touches.back().across.max}};
    // Waves pass round a wader's legs. It meets the water whole only when it jumps in or out.
    if (!body.matter().wades || std::abs(scope.motion.velocity.y) > brisk) {
        measure(scope);
        if (scope.by_article()) splash_by_article(scope);
        share_momentum(scope);
        throw_spray(scope);
    }
    plough(scope);
}

// A column that the body enters is gripped whole. One that it stays in follows it at a steady rate,
// grip = 1 - e^(-cling dt), and less if the body is deep.
void Wake::measure(const Scope& scope) {
    constexpr double cling = 3;            // Per second.
    constexpr double parting_grip = 0.15;  // As it lifts clear.
    columns_.clear();
    for (const Touch& touch : scope.touches) {
        const Range span = scope.row.span(touch.trigger);
        const double slip =
            scope.motion.at({touch.arm, 0}).y - scope.pool.velocity_over(span) * scope.tick_rate;
        double grip = (1 - std::exp(-cling / scope.tick_rate)) * scope.nearness(touch);
        if (touch.event == Event::enters) grip = scope.by_article() ? 0 : 1;
        if (touch.event == Event::leaves && slip > 0) grip = parting_grip;
        columns_.push_back({grip * touch.across.size() / span.size(), touch.arm, slip});
    }
}

// The article's rule: each trigger that it enters gets a splash of vy × mass / 40.
void Wake::splash_by_article(const Scope& scope) {
    if (std::abs(scope.motion.velocity.y) < gentle) return;
    const double velocity = scope.motion.velocity.y * scope.body.mass() / 40;
    const bool merged = scope.row.count() < scope.pool.trigger_count();
    for (const Touch& touch : scope.touches) {
        if (touch.event != Event::enters) continue;
        // An edge's middle is a tie between two nodes. Settling it on the reference grid gives the
        // article's own answer at any node density.
        const Range span = scope.row.span(touch.trigger);
        const double x = touch.trigger % 2 == 0 ? span.min : span.max;
        scope.pool.splash(
            {x, velocity, merged ? std::optional(span.size()) : std::nullopt, scope.body.mass()});
        scope.attribute(
            scope.add_hit({x - span.size() / 2, x + span.size() / 2}, velocity, scope.carry()),
            Event::enters, -scope.motion.velocity.y);
    }
}

// An inelastic collision between the body and all the columns at once. If the body's upward
// velocity and its spin change by Δv and Δω, a column of mass m gains the velocity
//
//     u = grip (slip + Δv + Δω arm)
//
// and the body loses just that momentum: M Δv = -Σ m u, and I Δω = -Σ m u arm. Those are two linear
// equations in Δv and Δω. No water is ever thrown faster than the body came, however heavy that is.
void Wake::share_momentum(const Scope& scope) {
    Body& body = scope.body;
    double mass = 0;
    double moment = 0;
    double inertia = 0;
    Vec2 load{0};  // The impulse and the angular impulse, were the body too heavy to slow.
    for (const Column& column : columns_) {
        const double gripped = column.grip * scope.water_in(scope.row.width());
        mass += gripped;
        moment += gripped * column.arm;
        inertia += gripped * column.arm * column.arm;
        load += gripped * column.slip * Vec2(1, column.arm);
    }
    const Vec2 give(body.inverse_mass(), body.inverse_inertia());
    const Vec2 solved = solve(Vec2(1, 0) + give * Vec2(mass, moment),
                              Vec2(0, 1) + give * Vec2(moment, inertia), -give * load);
    const Motion change{{0, solved.x}, solved.y};
    const double rest_of_energy = body.budget.energy.value_or(0) - body.kinetic_energy();
    body.kick(change);
    body.budget.reckon(rest_of_energy + body.kinetic_energy());

    if (std::ranges::all_of(columns_,
                            [](const Column& c) { return std::abs(c.slip) < still_speed; }))
        return;
    nudges_.clear();
    for (const Touch& touch : scope.touches) {
        // A splash is over at once, but a crowd of bobbing bodies could drag the level.
        const bool splash = touch.event == Event::enters && scope.motion.velocity.y < -brisk;
        const Column& column = columns_[nudges_.size()];
        nudges_.push_back({scope.row.span(touch.trigger),
                           column.grip * (column.slip + change.at({column.arm, 0}).y),
                           splash ? Push::single : Push::steady});
    }
    push(scope, nudges_);
}

// A share s of the nudges u raises the energy of columns that move at v by Σ m (s u v + s² u² / 2).
// Pushing against the flow earns no discount, or a body could hold the water up, or rock it, for
// free.
void Wake::push(const Scope& scope, std::span<const Nudge> nudges) {
    double with_flow = 0;
    double from_rest = 0;
    for (const Nudge& nudge : nudges) {
        with_flow += nudge.velocity * scope.pool.spring_velocity_over(nudge.span) * scope.tick_rate;
        from_rest += nudge.velocity * nudge.velocity / 2;
    }
    const double mass = scope.water_in(scope.row.width()) * scope.dearness();
    const double share = scope.body.budget.spend(mass * std::max(with_flow, 0.0), mass * from_rest);
    for (const Nudge& nudge : nudges)
        scope.pool.push(nudge.span, share * nudge.velocity / scope.tick_rate, nudge.kind);
}

// Water that a body of mass M strikes is thrown at slip × (1 + 1.5 M / (M + the water's mass)): a
// light body is stopped sooner, and throws less. Water that it leaves follows at 0.6 × slip.
void Wake::throw_spray(const Scope& scope) const {
    constexpr double trailing = 0.6;
    constexpr double flare = 0.25;  // Spray from its rim leans outward by this share of its speed.
    const double mass = scope.body.mass();
    const double heft = 1 + 1.5 * mass / (mass + scope.water_in(scope.across.size()));
    const auto splashes = [&](std::size_t i, Event event) {
        const double speed = event == Event::enters ? -columns_[i].slip : columns_[i].slip;
        return scope.touches[i].event == event && speed > gentle;
    };
    for (const Event event : {Event::enters, Event::leaves}) {
        if (event == Event::enters && scope.by_article()) continue;
        // One burst for each run of neighbouring triggers.
        for (std::size_t first = 0, end = 0; first < columns_.size(); first = end + 1) {
            Column sum;
            for (end = first; end < columns_.size() && splashes(end, event); ++end) {
                sum.slip += columns_[end].slip;
                sum.arm += columns_[end].arm;
            }
            if (end == first) continue;
            const double speed = sum.slip / static_cast<double>(end - first);
            const double side = sum.arm / static_cast<double>(end - first) / scope.body.reach();
            Hit& hit =
                scope.add_hit({scope.touches[first].across.min, scope.touches[end - 1].across.max},
                              speed * (event == Event::enters ? heft : trailing) / scope.tick_rate,
                              scope.carry() + flare * side * std::abs(speed));
            scope.attribute(hit, event, std::abs(speed));
        }
    }
}

// A body that moves along shoulders aside speed × draught of water each second. That heaps up at
// its bow and is missing at its stern, as an acceleration of heaping × speed × draught / width on
// one column at each.
void Wake::plough(const Scope& scope) {
    const bool wades = scope.body.matter().wades;
    const double heaping = wades ? 1.2 : 10;  // Per second.
    constexpr double fastest = 10;            // Units per second that count.
    const double speed = std::clamp(
        scope.motion.velocity.x - scope.pool.flow_at(scope.across.middle()), -fastest, fastest);
    if (std::abs(speed) < still_speed) return;
    double draught = 0;
    for (const Touch& touch : scope.touches) {
        const double wetted = std::clamp(touch.draught - touch.under, 0.0, scope.depth());
        draught = std::max(draught, wetted * scope.nearness(touch));
    }
    const double width = scope.row.width();
    const double gained = heaping * speed * draught / width / scope.tick_rate;
    const Range left{scope.across.min - width, scope.across.min};
    const Range right{scope.across.max, scope.across.max + width};
    push(scope, std::array{Nudge{left, -gained}, Nudge{right, gained}});

    if (wades) return;
    const Range bow = speed > 0 ? right : left;
    if (std::abs(speed) > brisk && !scope.by_article() && scope.pool.shape().spans(bow.middle())) {
        // Each second, it throws the droplets of 50 × draught whole hits, and at most of 15.
        Hit& hit = scope.add_hit(bow, -std::abs(speed) / scope.tick_rate, 1.5 * scope.carry(),
                                 std::min(draught, 0.3) * 50 / scope.tick_rate);
        hit.cause = Cause::skim;
    }
}

}  // namespace springwater
