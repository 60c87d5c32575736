#include "sim/bodies/buoyancy.h"

#include <cmath>
#include <utility>

namespace springwater {
namespace {

/// The liquid's velocity, which rises and falls with the surface near it and is level further down.
Vec2 flow_at(Vec2 point, double width, const Pool& pool, double tick_rate) {
    const double depth = std::max(0.0, pool.surface_at(point.x) - point.y);
    const double rise = pool.velocity_over({point.x - width / 2, point.x + width / 2}) * tick_rate;
    // Only half of it, so that a body is also slowed against the pool as a whole.
    return {pool.desc().current, 0.5 * rise * std::exp(-depth)};
}

}  // namespace

// Light bodies make this stiff: a foam plank bobs faster than the tick. So drag, and the spring
// that the waterline makes, are implicit: each resists the velocity that the step will end with.
// They vanish at rest, which leaves Archimedes' balance exact.
void float_body(Body& body, const Submersion& wet, const Pool& pool, FloatStep step) {
    const double density = pool.desc().liquid_density;
    const double dt = step.seconds;
    const Pose pose = body.pose();
    const Motion motion = body.motion();
    const Vec2 arm = wet.centre - body.centre_offset(pose.angle);
    const double lift = density * wet.area * step.gravity * dt;

    // What contacts held up or down in the last step, they will again.
    const double pull = lift / body.mass() - step.gravity * dt;
    const double free_pull =
        std::clamp(pull + body.support, std::min(pull, 0.0), std::max(pull, 0.0));
    const Vec2 flow = flow_at(pose.position + wet.centre, body.reach(), pool, step.tick_rate);
    const Motion unresisted{motion.velocity + Vec2(0, free_pull),
                            motion.spin + arm.x * lift * body.inverse_inertia()};
    const Vec2 slip = unresisted.at(arm) - flow;

    const double linear = pool.desc().drag * wet.area;
    const double quadratic = pool.desc().drag * 0.25 * length(slip) * std::sqrt(wet.area);
    const double drag = density * (linear + quadratic) * dt;
    const double spring = density * step.gravity * wet.waterline * dt * dt;
    // One that sinks past its whole draught in a step must be eased out, or it would be thrown.
    const double stiffness = spring / (spring + body.mass());
    const Vec2 resistance(drag, drag + spring * (1 + 6 * stiffness));
    // How the velocity at the arm answers an impulse there, along x and along y.
    const Vec2 give_x = Motion{{1 / body.mass(), 0}, -arm.y * body.inverse_inertia()}.at(arm);
    const Vec2 give_y = Motion{{0, 1 / body.mass()}, arm.x * body.inverse_inertia()}.at(arm);
    const Vec2 impulse = Vec2(0, lift) - solve(Vec2(1, 0) + resistance * give_x,
                                               Vec2(0, 1) + resistance * give_y, resistance * slip);

    const double torque_spin = cross(arm, impulse) * body.inverse_inertia();
    const double spin_drag =
        density * linear * body.gyration() * dt * (1 + 0.25 * std::abs(motion.spin));
    const double spin_spring =
        spring * wet.waterline * wet.waterline / 12 + lift * dt * length(arm);
    const double spin =
        (motion.spin + torque_spin) / (1 + (spin_drag + spin_spring) * body.inverse_inertia());
    body.kick({impulse / body.mass(), spin - motion.spin});

    // Real water is never perfectly even, so nothing stays balanced on its end.
    if (!std::exchange(body.has_been_wet, true)) {
        body.kick({.spin = body.key().uniform(0) < 0.5 ? -0.02 : 0.02});
    }
}

}  // namespace springwater
