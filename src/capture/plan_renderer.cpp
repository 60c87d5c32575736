#include "capture/plan_renderer.h"

#include <fmt/format.h>

#include "render/crown_shape.h"

namespace springwater {
namespace {

/// The part of a surface that stands out from its level.
std::optional<Bounds> disturbance_of(const PoolFrame& pool, const Look& look, Part part) {
    constexpr double noticed = 0.06;
    std::optional<Bounds> bounds;
    // A container's liquid is all effect, and its rectangle goes with it.
    if (pool.container && part != Part::splash) return pool.shape.bounds();
    for (std::size_t node = 0; node < pool.heights.size(); ++node) {
        const float level = pool.level_at(pool.node_x(node) - pool.shape.extent().min);
        const double top = pool.shape.level() + level;
        const double height = pool.heights[node] - level;
        const double shown = part == Part::splash ? height - look.line_width : std::abs(height);
        if (shown > noticed)
            join(bounds, Bounds{{pool.node_x(node), pool.node_x(node)},
                                Range{top, top}.joined({top + height, top + height})});
    }
    return bounds;
}

/// Where the spray of splashes and fountains is. Rain and waterfalls come from outside the picture
/// on purpose, and do not count. It reads every droplet back from the GPU.
std::optional<Bounds> spray_bounds(const Frame& frame, const DropletField& field) {
    CrownShape crown;
    const std::vector<glsl::Droplet> droplets = field.read_back();
    const gl::Serial base = field.window().first;
    std::optional<Bounds> bounds;
    for (const DropletField::LiveBurst& live : field.bursts()) {
        if (live.burst.owner.kind != Owner::Kind::pool &&
            live.burst.owner.kind != Owner::Kind::fountain)
            continue;
        if (crown.trace(live.burst, live.age_in(frame), frame, 0.01)) join(bounds, crown.bounds());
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

/// That, with the disturbed surface and the moving bodies, as far as `part` shows them.
std::optional<Bounds> effect_bounds(const Frame& frame, const DropletField& field, Part part) {
    std::optional<Bounds> bounds;
    if (part != Part::liquid && part != Part::bodies) bounds = spray_bounds(frame, field);
    for (std::size_t index = 0; index < frame.pools.size(); ++index) {
        const PoolFrame& pool = frame.pools[index];
        if (part == Part::splash && bounds)
            bounds->y.min = std::max(bounds->y.min, std::min(pool.shape.level(), bounds->y.max));
        if (part != Part::droplets && part != Part::bodies)
            join(bounds, disturbance_of(pool, frame.scene.pools[index].look, part));
    }
    for (const Ribbon& ribbon : frame.ribbons.all()) {
        if (part == Part::droplets || part == Part::bodies ||
            ribbon.owner.kind != Owner::Kind::fountain)
            continue;
        for (const RibbonPoint& point : frame.ribbons.points().subspan(ribbon.first, ribbon.count))
            join(bounds, Bounds::around(point.position, Vec2(point.radius)));
    }
    for (const BodyFrame& body : frame.bodies) {
        if (body.moves && (part == Part::all || part == Part::bodies))
            join(bounds, Bounds::around(body.pose.position, Vec2(body.reach)));
    }
    return bounds;
}

/// The closest camera that shows all of `bounds`, with a little room. What is spare goes on top.
Camera camera_around(Bounds bounds, double aspect) {
    constexpr double room = 0.04;
    const double width =
        std::max({bounds.x.size(), bounds.y.size() * aspect, 0.01}) / (1 - 2 * room);
    return {{bounds.x.middle(), bounds.y.min + (0.5 - room) * width / aspect}, width};
}

}  // namespace

PlanRenderer::PlanRenderer(const RenderPlan& plan, bool counts_droplets)
    : plan_(&plan),
      canvas_(plan.size(), plan.options().output),
      rendered_(plan.scene(), plan.playback()),
      unsurveyed_{0, plan.scene().duration} {
    if (counts_droplets) rendered_.player.count_every_droplet();
    // Anything but a sheet may be rendered in parts, and they must all get the same camera.
    if (plan.settings().format == Format::sheet)
        unsurveyed_ = {plan.time_of(plan.frames().first, 0), plan.time_of(plan.frames().end, 0)};
}

bool PlanRenderer::prepare(const Player::KeepGoing& keep_going) {
    if (!plan_->settings().fit || unsurveyed_.size() < 0) return true;
    while (true) {
        // Droplets are read back as a whole tick leaves them, so the rest is taken then too.
        const double rate = plan_->scene().tick_rate;
        if (!rendered_.player.seek(std::ceil(unsurveyed_.min * rate - 1e-6) / rate, keep_going))
            return false;
        join(effect_, effect_bounds(rendered_.player.frame(), rendered_.renderer.droplets(),
                                    plan_->settings().part));
        unsurveyed_.min += 0.04;
        if (unsurveyed_.size() < 0) break;
        if (!keep_going()) return false;
    }
    if (effect_) fitted_ = camera_around(*effect_, plan_->size().aspect());
    return true;
}

bool PlanRenderer::draw(FrameNumber frame, const Player::KeepGoing& keep_going) {
    const int count = plan_->exposures();
    while (true) {
        if (!rendered_.player.seek(plan_->time_of(frame, exposure_), keep_going)) return false;
        rendered_.renderer.draw(rendered_.player.frame(), canvas_, camera(), plan_->options(),
                                {exposure_, count});
        exposure_ = (exposure_ + 1) % count;
        if (exposure_ == 0) break;
        if (!keep_going()) return false;
    }
    if (plan_->settings().format == Format::sheet) check_clipping(frame);
    return true;
}

void PlanRenderer::check_clipping(FrameNumber frame) {
    const ExportDef& settings = plan_->settings();
    if (first_clipped_ || settings.part == Part::liquid || settings.part == Part::bodies) return;
    const std::optional<Bounds> spray =
        spray_bounds(rendered_.player.frame(), rendered_.renderer.droplets());
    if (!spray) return;
    const Camera view = camera();
    const Vec2 half = Vec2(1, 1 / plan_->size().aspect()) * (view.width / 2);
    const bool sideways =
        spray->x.min < view.center.x - half.x || spray->x.max > view.center.x + half.x;
    if ((sideways && !settings.tile) || spray->y.max > view.center.y + half.y)
        first_clipped_ = frame - plan_->frames().first;
}

Vec2 PlanRenderer::pivot() const {
    const Scene& scene = plan_->scene();
    const Camera view = fitted_.value_or(plan_->camera_for(scene));
    Vec2 point(view.center.x, scene.pools.empty() ? 0 : scene.pools[0].shape().level());
    if (scene.splashes.size() == 1 && !plan_->settings().tile) {
        const auto hit = std::ranges::find_if(
            scene.pools, [&](const PoolDef& pool) { return scene.splashes[0].hits(pool); });
        if (hit != scene.pools.end()) point = {scene.splashes[0].push.x, hit->shape().level()};
    }
    const Size size = plan_->size();
    return Vec2(size.width, size.height) / 2.0 +
           (point - view.center) * Vec2(1, -1) * (size.width / view.width);
}

std::vector<std::string> PlanRenderer::warnings() const {
    std::vector<std::string> lines;
    if (const std::optional<Seam> seam = rendered_.player.seam()) {
        const double pixels = seam->size * plan_->size().width /
                              fitted_.value_or(plan_->camera_for(plan_->scene())).width;
        if (pixels >= 0.05)
            lines.push_back(fmt::format(
                "the loop does not close, and has a seam of {:.3g} units ({:.1f} pixels): {}",
                seam->size, pixels, seam->cause));
    }
    if (first_clipped_) {
        lines.push_back(fmt::format(
            "spray is clipped by the edge of the cell, first in frame {}; {}", *first_clipped_,
            plan_->settings().tile ? "make the cell taller"
                                   : "fit the camera to the effect (--fit), or widen it"));
    }
    return lines;
}

}  // namespace springwater
