#include "sim/bodies/body.h"

#include "core/limits.h"
#include "sim/water/between_ticks.h"

namespace springwater {

Body::Body(BodyId id, const BodyDesc& desc)
    : activity(desc.type == BodyType::loose ? Activity::queued : Activity::awake),
      target(desc.pose),
      id_(id),
      key_(desc.key),
      type_(desc.type),
      matter_(desc.matter),
      pose_(desc.pose),
      history_{pose_, pose_, pose_} {
    kick(desc.motion);
}

void Body::retune(const Matter& matter) {
    if (matter == matter_) return;
    matter_ = matter;
    if (is_loose() && matter.lock_rotation) motion_.spin = 0;
    altered = true;
    wake();
}

bool Body::contains(Vec2 point) const {
    const std::optional<Hollow>& hollow = outline().hollow();
    return encloses(outline().contours(), pose_.to_own(point)) ||
           (hollow && encloses({&hollow->space, 1}, pose_.to_own(point)));
}

Bounds Body::bounds() const {
    std::vector<Contour> turned;
    outline().turn(pose_.angle, turned);
    const Bounds own = bounds_of(turned);
    return Bounds::around(pose_.position + own.centre(), own.size() / 2.0);
}

double Body::kinetic_energy() const {
    return mass() / 2 *
           (dot(motion_.velocity, motion_.velocity) + gyration() * motion_.spin * motion_.spin);
}

Pose Body::pose_between_ticks(double phase) const {
    const std::array<double, 4> weights = between_ticks(phase);
    Pose between = pose_;
    for (std::size_t age = 0; age < history_.size(); ++age) {
        between.position += (history_[age].position - pose_.position) * weights[age + 1];
        between.angle += (history_[age].angle - pose_.angle) * weights[age + 1];
    }
    return between;
}

void Body::jump_to(Pose pose) {
    // Its past goes with it, so that it is not seen to have crossed what lies between.
    for (Pose& past : history_) {
        past.position += pose.position - pose_.position;
        past.angle += pose.angle - pose_.angle;
    }
    pose_ = target = pose;
    altered = true;
    wake();
}

void Body::kick(Motion change) {
    if (!is_loose()) return;
    // No faster than Box2D can follow, however violent the water.
    motion_.velocity += change.velocity;
    motion_.velocity *= limits::body_speed / std::max(length(motion_.velocity), limits::body_speed);
    if (!matter_.lock_rotation)
        motion_.spin = std::clamp(motion_.spin + change.spin, -fastest_spin, fastest_spin);
}

void Body::wake() {
    if (activity == Activity::asleep) activity = Activity::awake;
    still_for = 0;
}

}  // namespace springwater
