#include "render/crown_pass.h"

namespace springwater {

static_assert(sizeof(glsl::StrandKnot) % 8 == 0 && sizeof(glsl::Web) % 16 == 0, "as in std430");

/// `offset` is from the view's centre to the burst's origin.
void CrownPass::add(const DrawContext& context, const Burst& burst, Vec2 offset, double fringe) {
    const glsl::Crown& crown = burst.record.crown;
    // There is room round it for the beads that are leaving its fingers.
    const Vec2 room = Vec2(1, 1.5) * (3.0 * crown.drop + 0.09 * crown.stature) + 2 * fringe;
    const Bounds own = shape_.bounds();
    const Bounds shown =
        Bounds::around(own.centre() - burst.origin() + context.view.camera.center + offset,
                       own.size() / 2.0 + room);
    if (!shown.x.overlaps(context.view.x_range())) return;
    footprint_.add({shown.x, {shown.y.min + room.y - 2 * fringe, shown.y.max}});

    const std::size_t first = ribs_.knots.size();
    const std::size_t each = shape_.knots_each();
    for (glsl::StrandKnot knot : shape_.knots()) {
        knot.position += offset;
        ribs_.knots.push_back(knot);
    }
    for (std::size_t rib = first; rib < ribs_.knots.size(); rib += each) {
        glsl::StrandKnot& cap = ribs_.knots[rib];
        if (cap.presence == 0) continue;
        cap.from_tip = -std::max(cap.bulb, cap.radius) - static_cast<float>(fringe);
        cap.position += glsl::vec2(cap.normal.y, -cap.normal.x) * cap.from_tip;
        // Under a wall's last row there is only its webs.
        ribs_.add(rib, crown.webs == 0 ? each : each - 1);
    }
    for (glsl::Web web : shape_.webs()) {
        web.ribs += first;
        web_strips_.add(webs_.size() * glsl::web_stride, 2 * (each - 1));
        webs_.push_back(web);
    }
}

void CrownPass::gather(const Spray& spray, Wall wall, PoolView& pool, DropletPass& droplets) {
    const DrawContext& context = spray.context;
    const View& view = context.view;
    wall_ = wall;
    footprint_ = Footprint(view.x_range());
    ribs_.clear();
    webs_.clear();
    web_strips_.clear();
    const double fringe =
        glsl::sheet_fringe * softness_of(context.frame.scene.pools[spray.look.owner.index], view);
    for (const LiveBurst& live : spray.field.bursts()) {
        const Burst& burst = live.burst;
        if (burst.owner != spray.look.owner ||
            (burst.record.crown.facing > 0) != (wall == Wall::far_side) ||
            !shape_.trace(burst, live.age_in(context.frame), context.frame, view.pixel()))
            continue;
        if (context.next != nullptr) {
            next_shape_.trace(burst, live.age_in(context.frame) + view.interval, *context.next,
                              view.pixel());
            shape_.lead_to(next_shape_);
        }
        view.for_copies(burst.origin(), [&](Vec2 offset) { add(context, burst, offset, fringe); });
    }
    pool.crowned = footprint_.bounds();
    if (!pool.crowned) return;

    const gl::Target& field = context.targets.field();
    const gl::Region area = view.pixels_of(*pool.crowned);
    // Clearing all of a target is many times quicker, texel for texel.
    if (8 * area.size.area() > view.size.area()) {
        field.clear();
    } else if (area.size.area() > 0) {
        field.zero(area);
    }
    const auto pass = context.begin(field, gl::blend::add, area);
    pool.bind(context);
    if (context.use("crown/rib.frag")) ribs_.draw();
    web_buffer_.stream_as_storage(glsl::webs_binding, webs_);
    if (context.use("crown/web.frag") && !webs_.empty()) web_strips_.draw();
    droplets.draw_beads(spray, footprint_, {.merging = true, .far_wall = wall == Wall::far_side});
    field.bind(glsl::sheets_unit);
}

void CrownPass::draw(const Spray& spray, const PoolView& pool, DropletPass& droplets,
                     bool refracts) const {
    const DrawContext& context = spray.context;
    glsl::Features features{.ground = pool.features.ground,
                            .absorption = pool.features.absorption,
                            .sheen = pool.features.sheen,
                            .glow = pool.look->glow > 0,
                            .far_wall = wall_ == Wall::far_side};
    const auto pass = context.begin(context.targets.light(), gl::blend::tint);
    pool.bind(context);
    droplets.draw_beads(spray, footprint_, features);
    if (!pool.crowned) return;
    features.large = pool.features.large;
    features.refraction = refracts;
    features.foam = pool.features.foam && !features.far_wall;
    features.lapping = pool.features.lapping && features.foam;
    features.highlight = pool.features.highlight;
    pool.draw_strips(context, "crown/wall.frag", features, footprint_);
}

}  // namespace springwater
