#include "sim/bodies/buoyancy.h"

#include <cmath>
#include <utility>

namespace springwater {
namespace {

/// The liquid's velocity: the current, and upward, ½ × the surface's rise × e^(-depth). It is only
/// half, so that a body is also slowed against the pool as a whole.
Vec2 flow_at(Vec2 point, double width, const Pool& pool, double tick_rate) {
    const double depth = std::max(0.0, pool.surface_at(point.x) - point.y);
    const double rise = pool.velocity_over({point.x - width / 2, point.x + width / 2}) * tick_rate;
    return {pool.flow_at(point.x), 0.5 * rise * std::exp(-depth)};
}

/// What contacts held back of a pull in the last step, they will again. Drag on that part would row
/// a floating heap along for ever.
double unopposed(double pull, double support) {
    return std::clamp(pull + support, std::min(pull, 0.0), std::max(pull, 0.0));
}

}  // namespace

// With ρ the liquid's density, c its `drag`, A the wet area, W the waterline's length, and u the
// velocity of A's centre through the liquid, the forces there are
//
//     lift = ρ g A          drag = -ρ c (A + |u| √A / 4) u
//
// Light bodies make this stiff: a foam plank bobs faster than the tick. So the step is implicit.
// Lift falls by ρ g W for each unit that the body rises, and over a step of dt that is one more
// resistance to u, of ρ g W dt². The impulse J solves
//
//     J = -R (u + K J)
//
// where R holds the resistances along x and y, and K is how u answers an impulse. They vanish at
// rest, which leaves Archimedes' balance exact. Spin is resisted in the same way, by the moments of
// the two.
void float_body(Body& body, const Submersion& wet, const Pool& pool, FloatStep step) {
    constexpr double square_law = 0.25;
    const double density = pool.desc().liquid_density;
    const double dt = step.seconds;
    const Pose pose = body.pose();
    const Motion motion = body.motion();
    const Vec2 arm = wet.centre - body.centre_offset(pose.angle);
    const double lift = density * wet.area * step.gravity * dt;

    const double righting = arm.x * lift * body.inverse_inertia();
    const double held_spin = righting - unopposed(righting, body.support.spin);
    const Motion unresisted{
        motion.velocity +
            Vec2(0, unopposed(lift / body.mass() - step.gravity * dt, body.support.velocity.y)),
        motion.spin + righting - held_spin};
    const Vec2 flow = flow_at(pose.position + wet.centre, body.reach(), pool, step.tick_rate);
    const Vec2 slip = unresisted.at(arm) - flow;

    const double linear = pool.desc().drag * wet.area;
    const double quadratic = pool.desc().drag * square_law * length(slip) * std::sqrt(wet.area);
    const double drag = density * (linear + quadratic) * dt;
    const double spring = density * step.gravity * wet.waterline * dt * dt;
    // One that sinks past its whole draught in a step must be eased out, or it would be thrown. So
    // the spring resists up to 7 times as much, where it is strong beside the body's mass.
    const double stiffness = spring / (spring + body.mass());
    const Vec2 resistance(drag, drag + spring * (1 + 6 * stiffness));
    const Vec2 give_x = Motion{{1 / body.mass(), 0}, -arm.y * body.inverse_inertia()}.at(arm);
    const Vec2 give_y = Motion{{0, 1 / body.mass()}, arm.x * body.inverse_inertia()}.at(arm);
    const Vec2 impulse = Vec2(0, lift) - solve(Vec2(1, 0) + resistance * give_x,
                                               Vec2(0, 1) + resistance * give_y, resistance * slip);

    const double torque_spin = cross(arm, impulse) * body.inverse_inertia();
    const double spin_drag =
        density * linear * body.gyration() * dt * (1 + square_law * std::abs(motion.spin));
    // The waterline's second moment is W³ / 12, and lift off the centre of mass is a pendulum.
    const double spin_spring =
        spring * wet.waterline * wet.waterline / 12 + lift * dt * length(arm);
    const double spin = held_spin + (motion.spin + torque_spin - held_spin) /
                                        (1 + (spin_drag + spin_spring) * body.inverse_inertia());
    body.kick({impulse / body.mass(), spin - motion.spin});
    // A current is a source of energy, so its work on the body is no debt.
    body.budget.balance += impulse.x * flow.x;

    // Real water is never perfectly even, so nothing stays balanced on its end.
    constexpr double unevenness = 0.02;  // Radians per second.
    if (!std::exchange(body.has_been_wet, true))
        body.kick({.spin = body.key().uniform(0) < 0.5 ? -unevenness : unevenness});
}

}  // namespace springwater
