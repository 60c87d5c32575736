#include "sim/bodies/footstep.h"

#include <cmath>

namespace springwater {
namespace {

/// The upright box round a body's own box, as it is turned now.
Bounds box_around(const Body& body) {
    const Bounds own = body.outline().bounds();
    const Vec2 turn = glm::abs(direction(body.pose().angle));
    const Vec2 half = own.size() / 2.0;
    return Bounds::around(body.pose().to_world(own.centre()),
                          {dot(half, turn), dot(half, {turn.y, turn.x})});
}

/// The radians a tick at which waves swing, if a crest of theirs is this wide:
/// ω² = k + passes × spread × (π h₀ / width)².
double swing_of(double width, const SpringSettings& springs) {
    const double wavenumber = std::numbers::pi * springs.reference_spacing() / width;
    return std::sqrt(stabilised(springs).springconstant +
                     springs.passes * springs.spread * wavenumber * wavenumber);
}

}  // namespace

// Its sizes go by the body's height H, and its pace by the Froude number v / √(g H), as gaits do:
// a walk is about 0.25, and a run begins at about 0.5.
//
// The foot rocks a patch that is one crest wide, at the rate at which such waves swing. A push of
// (2 / π) a ω² in each tick then sends out ripples of height a, on any springs and at any tick
// rate.
bool rock_water(Body& body, Pool& pool, PoolIndex pool_index, double tick_rate,
                std::vector<Hit>& hits) {
    constexpr double earth_gravity = 9.81;
    constexpr double swings = 3;
    Footstep& step = body.footstep.value();
    const Bounds box = box_around(body);
    const double height = box.y.size();
    const double speed = body.motion().velocity.x - pool.flow_at(box.x.middle());
    const double pace = std::abs(speed) / std::sqrt(earth_gravity * height);
    if (step.ticks == 0)
        step.x = box.x.middle() + std::copysign(0.2 * ramp(0, 0.2, pace) * box.x.size(), speed);
    if (!pool.shape().spans(step.x) || !pool.is_wet(step.x)) return false;

    // A puddle has little to move, and legs that are deep down move little of the surface.
    const double depth =
        (pool.level_at(step.x) - std::max(box.y.min, pool.floor_at(step.x))) / height;
    const double share = step.strength * ramp(0, 0.08, depth) * ramp(1, 0.4, depth);
    const SpringSettings& springs = pool.desc().springs;
    const double width = std::max(0.3 * height, 2 * springs.reference_spacing());
    const double swing = std::min(swing_of(width, springs), 1.0);
    const double phase = swing * (step.ticks + 0.5);
    const double left = 1 - phase / (2 * std::numbers::pi * swings);
    if (share == 0 || left <= 0) return false;

    // A runner keeps up with its own waves, and each step adds to them, so its steps rock less.
    const double running = ramp(0.35, 0.8, pace);
    const double ripple = std::lerp(0.055, 0.035, running) * height * share * left;
    const Range patch{step.x - width / 2, step.x + width / 2};
    pool.push(patch, -2 / std::numbers::pi * ripple * swing * swing * std::sin(phase),
              Push::steady);
    if (step.ticks > 0) return true;

    pool.add_foam(patch, 0.25 * share);
    hits.push_back({.pool = pool_index,
                    .x = step.x,
                    .width = 0.14 * height,
                    .velocity = -2 * std::abs(speed) / tick_rate,
                    .sideways = 0.55 * speed,
                    .share = share * running,
                    .key = body.key().with("step"),
                    .cause = Cause::step});
    return true;
}

}  // namespace springwater
