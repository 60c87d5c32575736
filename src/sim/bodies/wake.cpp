#include "sim/bodies/wake.h"

#include <algorithm>
#include <cmath>

namespace springwater {
namespace {

/// Slower than this, in units per second, a body makes no waves, so that the water can come to
/// rest.
constexpr double still_speed = 0.005;
/// Slower than this it throws no spray.
constexpr double gentle = 0.8;

using Event = Touch::Event;

}  // namespace

struct Wake::Scope {
    Body& body;
    std::span<const Touch> touches;
    Pool& pool;
    double tick_rate;
    std::vector<Hit>& hits;
    Hit hit;  ///< What the hits of this body and pool have in common.
    Motion motion;
    Range across;  ///< All that the body touches.

    /// How deep the water is that moves with the body. A flat plate carries a half disc of it.
    double depth() const {
        return std::numbers::pi / 8 * std::max(across.size(), pool.trigger_width());
    }
    /// 1 where the body is at the surface, fading as it sinks below.
    double nearness(const Touch& touch) const {
        return touch.draught < 0 ? 0 : std::exp(-touch.under / depth());
    }
    bool by_article() const { return pool.desc().body_rule == BodyRule::article; }
    /// Spray goes the way that the body is going.
    double carry() const { return 0.55 * motion.velocity.x; }

    void add_hit(Range span, double velocity, double sideways, double share = 1) const {
        Hit& added = hits.emplace_back(hit);
        added.x = span.middle();
        added.width = span.size();
        added.velocity = velocity;
        added.sideways = sideways;
        added.share = share;
        added.key = hit.key.with(span.min);
    }
};

void Wake::make(Body& body, std::span<const Touch> touches, Pool& pool, std::size_t pool_index,
                double tick_rate, std::vector<Hit>& hits) {
    if (touches.empty()) return;
    const Scope scope{body,          touches,
                      pool,          tick_rate,
                      hits,          {.pool = pool_index, .key = body.key()},
                      body.motion(), {touches.front().across.min, touches.back().across.max}};
    measure(scope);
    if (scope.by_article()) splash_by_article(scope);
    throw_spray(scope);
    share_momentum(scope);
    plough(scope);
}

void Wake::measure(const Scope& scope) {
    constexpr double cling = 3;  // Per second: how soon water follows a body that stays in it.
    columns_.clear();
    for (const Touch& touch : scope.touches) {
        const Range span = scope.pool.trigger_span(touch.trigger);
        const double slip =
            scope.motion.at({touch.arm, 0}).y - scope.pool.velocity_over(span) * scope.tick_rate;
        double grip = (1 - std::exp(-cling / scope.tick_rate)) * scope.nearness(touch);
        if (touch.event == Event::enters) grip = scope.by_article() ? 0 : 1;
        if (touch.event == Event::leaves && slip > 0) grip = 0.15;
        columns_.push_back({grip * touch.across.size() / span.size(), touch.arm, slip});
    }
}

void Wake::splash_by_article(const Scope& scope) {
    if (std::abs(scope.motion.velocity.y) < gentle) return;
    const double velocity = scope.motion.velocity.y * scope.body.mass() / 40;
    for (const Touch& touch : scope.touches) {
        if (touch.event != Event::enters) continue;
        // An edge's middle is a tie between two nodes. Settling it on the reference grid gives the
        // article's own answer at any node density.
        const Range span = scope.pool.trigger_span(touch.trigger);
        const double x = touch.trigger % 2 == 0 ? span.min : span.max;
        scope.pool.splash({.x = x, .velocity = velocity, .mass = scope.body.mass()});
        scope.add_hit({x - span.size() / 2, x + span.size() / 2}, velocity, scope.carry());
    }
}

// An inelastic collision between the body and all the columns at once. Each column is brought
// `grip` of the way to the speed that the body ends with, and the body loses just the momentum that
// they gain. So no water is ever thrown faster than the body came, however heavy that is.
void Wake::share_momentum(const Scope& scope) {
    const double column_mass =
        scope.pool.desc().liquid_density * scope.pool.trigger_width() * scope.depth();
    double mass = 0;
    double moment = 0;
    double inertia = 0;
    Vec2 load{0};  // The impulse and the angular impulse, were the body too heavy to slow.
    for (const Column& column : columns_) {
        const double gripped = column.grip * column_mass;
        mass += gripped;
        moment += gripped * column.arm;
        inertia += gripped * column.arm * column.arm;
        load += gripped * column.slip * Vec2(1, column.arm);
    }
    const Vec2 give(scope.body.inverse_mass(), scope.body.inverse_inertia());
    const Vec2 solved = solve(Vec2(1, 0) + give * Vec2(mass, moment),
                              Vec2(0, 1) + give * Vec2(moment, inertia), -give * load);
    const Motion change{{0, solved.x}, solved.y};
    scope.body.kick(change);

    if (std::ranges::all_of(columns_,
                            [](const Column& c) { return std::abs(c.slip) < still_speed; }))
        return;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const Column& column = columns_[i];
        const double gained = column.grip * (column.slip + change.at({column.arm, 0}).y);
        // A splash is over at once, but a crowd of bobbing bodies could drag the level.
        const Touch& touch = scope.touches[i];
        const bool splash = touch.event == Event::enters && scope.motion.velocity.y < -3 * gentle;
        scope.pool.push(scope.pool.trigger_span(touch.trigger), gained / scope.tick_rate,
                        splash ? Push::single : Push::steady);
    }
}

void Wake::throw_spray(const Scope& scope) const {
    // A light body is stopped by the water sooner, and throws less of it.
    const double water = scope.pool.desc().liquid_density * scope.across.size() * scope.depth();
    const double heft = 1 + 1.5 * scope.body.mass() / (scope.body.mass() + water);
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
            scope.add_hit({scope.touches[first].across.min, scope.touches[end - 1].across.max},
                          speed * (event == Event::enters ? heft : 0.6) / scope.tick_rate,
                          scope.carry() + 0.25 * side * std::abs(speed));
        }
    }
}

void Wake::plough(const Scope& scope) {
    const double speed =
        std::clamp(scope.motion.velocity.x - scope.pool.desc().current, -10.0, 10.0);
    if (std::abs(speed) < still_speed) return;
    double draught = 0;
    for (const Touch& touch : scope.touches) {
        const double wetted = std::clamp(touch.draught - touch.under, 0.0, scope.depth());
        draught = std::max(draught, wetted * scope.nearness(touch));
    }
    // The water that it shoulders aside heaps up at the bow, and is missing at the stern.
    constexpr double heaping = 10;  // Per second.
    const double width = scope.pool.trigger_width();
    const double velocity = heaping * speed * draught / width / (scope.tick_rate * scope.tick_rate);
    const Range left{scope.across.min - width, scope.across.min};
    const Range right{scope.across.max, scope.across.max + width};
    scope.pool.push(left, -velocity, Push::steady);
    scope.pool.push(right, velocity, Push::steady);

    const Range bow = speed > 0 ? right : left;
    if (std::abs(speed) > 3 * gentle && !scope.by_article() &&
        scope.pool.shape().spans(bow.middle())) {
        scope.add_hit(bow, -std::abs(speed) / scope.tick_rate, 1.5 * scope.carry(),
                      std::min(draught, 0.3) * 50 / scope.tick_rate);
    }
}

}  // namespace springwater
