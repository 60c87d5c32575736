#include "capture/plan_renderer.h"

#include <fmt/format.h>

#include "capture/effect_bounds.h"

namespace springwater {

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
    if (plan_->settings().format == Format::sheet) check_clipping();
    ++drawn_;
    return true;
}

void PlanRenderer::check_clipping() {
    const ExportDef& settings = plan_->settings();
    if (first_clipped_ || settings.part == Part::liquid || settings.part == Part::bodies) return;
    const std::optional<Bounds> spray = spray_bounds(rendered_.renderer.droplets());
    if (!spray) return;
    const Camera view = camera();
    const Vec2 half = Vec2(1, 1 / plan_->size().aspect()) * (view.width / 2);
    const bool sideways =
        spray->x.min < view.center.x - half.x || spray->x.max > view.center.x + half.x;
    if ((sideways && !settings.tile) || spray->y.max > view.center.y + half.y)
        first_clipped_ = drawn_;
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
