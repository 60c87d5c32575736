#include "editor/picking.h"

#include <algorithm>

#include "editor/vessel.h"

namespace springwater::ui {
namespace {

bool is_in_hollow(const Scene& scene, const BodyDef& body, Pose pose, Vec2 point) {
    if (pool_in(scene, body) == nullptr) return false;
    const std::optional<Vessel> vessel = Vessel::of(scene, body, pose);
    return vessel && vessel->surrounds(point);
}

}  // namespace

bool is_on_body(const Scene& scene, const BodyFrame& body, Vec2 point) {
    return length(point - body.pose.position) <= body.reach &&
           (body.contains(point) || is_in_hollow(scene, body.def, body.pose, point));
}

bool is_picked_within_box(const Scene& scene, const Frame& frame, Item item, Vec2 point) {
    if (item.kind() == ItemKind::pool) {
        return std::ranges::none_of(frame.blockers, [&](const Blocker& blocker) {
            return blocker.is_ground() &&
                   encloses(blocker.outline->contours(), blocker.pose.to_own(point));
        });
    }
    if (item.kind() != ItemKind::body) return true;
    const BodyDef& body = scene.bodies[item.index];
    const bool is_painted_ground = body.shape == Shape::sprite && body.blocks_water && body.fixed &&
                                   pool_in(scene, body) == nullptr;
    if (body.shape != Shape::polygon && !is_painted_ground) return true;
    const Pose pose{body.position, radians(body.angle)};
    return encloses(body.outline(), pose.to_own(point)) || is_in_hollow(scene, body, pose, point);
}

}  // namespace springwater::ui
