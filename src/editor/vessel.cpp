#include "editor/vessel.h"

#include <algorithm>

#include "scene/table/schema.h"
#include "sim/flow/waterway.h"

namespace springwater::ui {

std::optional<Vessel> Vessel::of(const Scene& scene, const BodyDef& body, Pose pose,
                                 std::optional<Vec2> point) {
    if (body.shape != Shape::polygon && body.shape != Shape::sprite) return std::nullopt;
    BodyShape shape;
    if (pool_in(scene, body) != nullptr) {
        shape = shape_of(scene, body);
    } else if (shape.contours = body.outline(true); !shape.contours.empty()) {
        shape.hollow = find_hollow(shape.contours, rotated({0, 1}, direction(-pose.angle)),
                                   point ? std::optional(pose.to_own(*point)) : std::nullopt);
        if (shape.hollow) clear_hollow(shape.contours, *shape.hollow);
    }
    if (!shape.hollow) return std::nullopt;
    return Vessel(std::move(shape), pose);
}

Range Vessel::levels() const {
    Contour space = hollow().space;
    for (Vec2& corner : space) corner = pose_.to_world(corner);
    Range levels = bounds_of({&space, 1}).y;
    if (hollow().has_mouth) levels.max = std::min(space.front().y, space.back().y);
    return levels;
}

WetSpace Vessel::filled_to(double level) const {
    const Vec2 origin = pose_.to_world(hollow().centre) - Vec2(hollow().radius, 0);
    const Ground ground{.solids = {{shape_.contours, pose_}},
                        .hollow = Ground::Solid{{&hollow().space, 1}, pose_}};
    Channel channel;
    channel.lay(ground, grid_across(2 * hollow().radius, true), origin);
    channel.fill({.level = levels().clamp(level) - origin.y});
    return {channel, origin};
}

double tidy_volume(double volume) {
    return volume > 0 ? rounded_to(volume, std::pow(10, std::floor(std::log10(volume)) - 2)) : 0;
}

std::vector<Change> changes_to_contain(const Scene& scene, const PoolDef& pool,
                                       const std::string& name) {
    if (name == pool.container) return {};
    // The place that it was filled from is not in its new home.
    std::vector<Change> changes{{&parameter_of<&PoolDef::container>(), name},
                                {&parameter_of<&PoolDef::fill_from>(), Automatic()}};
    if (name.empty()) {
        changes.push_back({&parameter_of<&PoolDef::flow>(), true});
        return changes;
    }
    const auto body = std::ranges::find(scene.bodies, name, &BodyDef::name);
    const std::optional<Vessel> vessel =
        body == scene.bodies.end() ? std::nullopt : Vessel::of(scene, *body);
    if (!vessel) return changes;  // The checks will say why not.
    if (pool.volume && *pool.volume <= vessel->filled_to(sky).volume()) return changes;
    changes.push_back({&parameter_of<&PoolDef::volume>(),
                       tidy_volume(vessel->filled_to(vessel->usual_level()).volume())});
    return changes;
}

}  // namespace springwater::ui
