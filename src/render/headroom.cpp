#include "render/headroom.h"

#include <algorithm>

#include "render/imprint_pass.h"
#include "render/spray_extent.h"

namespace springwater {
namespace {

/// Of a burst's droplets, and of the crown, the mist and the ring that it may also be.
double top_of(const LiveBurst& live, const DrawContext& context, CrownShape& shape) {
    const Frame& frame = context.frame;
    const Burst& burst = live.burst;
    const auto look = std::ranges::find(frame.sprays, burst.owner, &SprayLook::owner);
    if (look == frame.sprays.end()) return -HUGE_VAL;
    const auto merge = static_cast<float>(look->merge);
    const double stretch = glsl::merging_stretch(static_cast<float>(look->stretch), merge);
    const SprayExtent extent = extent_of(live, frame.tick_seconds + stretch);
    double top = extent.bounds.y.max;
    // A bubble is never seen over its pool, which is counted anyway.
    if (burst.owner.bubbly() && burst.record.pool < frame.pools.size())
        top = std::min(top, frame.pools[burst.record.pool].shape.level());
    // A tail is straight where the flight was curved, and a bead's may be three radii long.
    top += burst.record.gravity * stretch * stretch / 2 +
           burst.largest_radius() * std::max(glsl::merging_size(merge, merge), 4.0F);
    if (!look->beads) return top;
    const double age = live.age_in(frame);
    const double origin = burst.origin().y;
    if (age < ring_seconds) top = std::max(top, origin + 2 * std::sqrt(burst.ring));
    if (age < mist_seconds(burst)) top = std::max(top, origin + 2 * burst.mist);
    if (shape.trace(burst, age, frame, context.view.pixel()))
        top = std::max(top, shape.bounds().y.max + 3 * burst.record.crown.girth);
    const double softness = softness_of(frame.scene.pools[burst.owner.index], context.view);
    top += 2 * glsl::sheet_fringe * softness;
    return top;
}

double top_of(const DrawItem& item, const Frame& frame, std::span<const PoolView> pools) {
    using enum DrawItem::Kind;
    const auto surface = [&] {
        return pools[item.index].shape.level() + pools[item.index].heights.max;
    };
    switch (item.kind) {
        case layer: {
            const LayerDef& def = frame.scene.layers[item.index];
            return def.position.y + def.extent().y / 2;
        }
        case body: {
            const BodyFrame& own = frame.bodies[item.index];
            if (own.def.shape == Shape::circle) return own.pose.position.y + own.def.radius;
            const Vec2 turn = direction(own.pose.angle);
            const Bounds box = own.def.shape == Shape::polygon
                                   ? own.bounds
                                   : Bounds::around(Vec2(0), own.def.extent() / 2.0);
            return own.pose.position.y + rotated(box.centre(), turn).y +
                   dot(box.size(), glm::abs(Vec2(turn.y, turn.x))) / 2;
        }
        case band: {
            // The far shore follows waves that may be just out of view.
            const PoolView& pool = pools[item.index];
            return std::max(surface(), pool.shape.level()) + 2 * pool.look->band;
        }
        case liquid: {
            const PoolView& pool = pools[item.index];
            const auto damp = pool.shore ? pool.shore->spans().damp().bounds() : std::nullopt;
            return std::max(surface() + pool.half_line, damp ? damp->y.max : -HUGE_VAL);
        }
        case aura: return pools[item.index].shape.level() + pools[item.index].aura.y.max;
        case far_wall:
        case droplets:
        case ribbons:
        case bubbles:
        case merged: break;
    }
    return -HUGE_VAL;
}

}  // namespace

int empty_rows(const DrawContext& context, std::span<const DrawItem> items,
               std::span<const PoolView> pools, const DropletField& droplets, CrownShape& shape) {
    const Frame& frame = context.frame;
    const View& view = context.view;
    const double picture_top = view.camera.center.y + view.size.height * view.pixel() / 2;
    double top = -HUGE_VAL;
    double widest_line = 0;
    for (const DrawItem& item : items) top = std::max(top, top_of(item, frame, pools));
    for (const PoolView& pool : pools) widest_line = std::max(widest_line, pool.look->line_width);
    for (const LiveBurst& live : droplets.bursts()) {
        if (top > picture_top) return 0;
        if (live.ends > frame.tick) top = std::max(top, top_of(live, context, shape));
    }
    // A ribbon with no pool has water's line.
    for (const RibbonPoint& point : frame.ribbons.points()) {
        top = std::max(top, point.position.y +
                                glsl::ribbon_reach(static_cast<float>(point.torn)) * point.radius +
                                std::max(widest_line, 0.1));
    }
    top += view.outline + 4 * view.pixel();
    return view.pixels_of({view.x_range(), {-HUGE_VAL, top}}).y;
}

}  // namespace springwater
