#include "capture/effect_bounds.h"

namespace springwater {
namespace {

/// The part of a surface that stands out from its level.
std::optional<Bounds> disturbance_of(const PoolFrame& pool, const Look& look, Part part) {
    constexpr double noticed = 0.06;
    const double top = pool.shape.level();
    std::optional<Bounds> bounds;
    for (std::size_t node = 0; node < pool.heights.size(); ++node) {
        const double height = pool.heights[node];
        const double shown = part == Part::splash ? height - look.line_width : std::abs(height);
        if (shown > noticed)
            join(bounds, Bounds{{pool.node_x(node), pool.node_x(node)},
                                Range{top, top}.joined({top + height, top + height})});
    }
    return bounds;
}

}  // namespace

std::optional<Bounds> spray_bounds(const DropletField& field) {
    const std::vector<glsl::Droplet> droplets = field.read_back();
    const gl::Serial base = field.window().first;
    std::optional<Bounds> bounds;
    for (const DropletField::LiveBurst& live : field.bursts()) {
        if (live.burst.owner.kind != Owner::Kind::pool &&
            live.burst.owner.kind != Owner::Kind::fountain)
            continue;
        for (gl::Serial serial = std::max(live.droplets.first, base); serial < live.droplets.end;
             ++serial) {
            const glsl::Droplet& droplet = droplets[serial - base];
            if (droplet.state == glsl::droplet_flying && droplet.age > 0)
                join(bounds, Bounds::around(live.burst.origin() + Vec2(droplet.position),
                                            Vec2(droplet.radius)));
        }
    }
    return bounds;
}

std::optional<Bounds> effect_bounds(const Frame& frame, const DropletField& field, Part part) {
    std::optional<Bounds> bounds;
    if (part != Part::liquid && part != Part::bodies) bounds = spray_bounds(field);
    for (std::size_t index = 0; index < frame.pools.size(); ++index) {
        const PoolFrame& pool = frame.pools[index];
        if (part == Part::splash && bounds)
            bounds->y.min = std::max(bounds->y.min, std::min(pool.shape.level(), bounds->y.max));
        if (part != Part::droplets && part != Part::bodies)
            join(bounds, disturbance_of(pool, frame.scene.pools[index].look, part));
    }
    for (const BodyFrame& body : frame.bodies) {
        if (body.moves && (part == Part::all || part == Part::bodies))
            join(bounds, Bounds::around(body.pose.position, Vec2(body.reach)));
    }
    return bounds;
}

Camera camera_around(Bounds bounds, double aspect) {
    constexpr double room = 0.04;
    const double width =
        std::max({bounds.x.size(), bounds.y.size() * aspect, 0.01}) / (1 - 2 * room);
    return {{bounds.x.middle(), bounds.y.min + (0.5 - room) * width / aspect}, width};
}

}  // namespace springwater
