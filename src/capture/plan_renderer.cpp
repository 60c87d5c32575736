#include "capture/plan_renderer.h"

#include <fmt/format.h>

#include "capture/motion_map.h"

namespace springwater {
namespace {

/// How many times the camera has jumped, by the moment shown.
std::size_t cuts_of(const Player& player) {
    const Simulation& simulation = player.simulation();
    std::size_t cuts = 0;
    for (const Track& track : simulation.script().animation().tracks()) {
        if (track.item.kind() == ItemKind::camera)
            cuts += track.steps_by(simulation.scene_ticks(player.phase()));
    }
    return cuts;
}

}  // namespace

PlanRenderer::PlanRenderer(RenderPlan& plan, Renderer& renderer, bool counts_droplets)
    : plan_(&plan), renderer_(&renderer), player_(plan.scene(), plan.playback()) {
    player_.set_listener(renderer_);
    if (counts_droplets) player_.count_every_droplet();
    if (plan.settings().has_motion_vectors()) ahead_.emplace(plan.scene(), plan.playback());
    if (plan.awaits_survey()) survey_.emplace(plan);
}

bool PlanRenderer::finish_survey(const Player::KeepGoing& keep_going) {
    if (!survey_) return true;
    if (!survey_->advance(player_, renderer_->droplets(), HUGE_VAL, keep_going)) return false;
    const Effect effect = survey_->conclude();
    survey_.reset();
    plan_->fit_to(effect);
    // A crop changes pixel art's resolution.
    if (plan_->settings().crop) player_.start(plan_->scene());
    return true;
}

bool PlanRenderer::prepare(const Player::KeepGoing& keep_going) {
    if (plan_->awaits_fit() && !finish_survey(keep_going)) return false;
    while (canvases_.size() < plan_->maps().size())
        canvases_.emplace_back(plan_->size(), plan_->maps()[canvases_.size()].output);
    return !ahead_ || plan_->settings().motion_scale || gauge_motion(keep_going);
}

/// Eight bits hold vectors best at the least scale that holds the longest. So they are all drawn
/// once at a scale of 1, to find that.
bool PlanRenderer::gauge_motion(const Player::KeepGoing& keep_going) {
    const std::span<const RenderPlan::Map> maps = plan_->maps();
    const auto map = static_cast<std::size_t>(
        std::ranges::find(maps, RenderOutput::motion, &RenderPlan::Map::output) - maps.begin());
    while (gauged_ < plan_->frames().size()) {
        if (!seek(plan_->frames().first + gauged_, plan_->exposures() / 2, keep_going))
            return false;
        draw_map(map, {});
        longest_vector_ = std::max(longest_vector_, longest_vector(canvases_[map].read()));
        ++gauged_;
        if (!keep_going()) return false;
    }
    plan_->set_motion_scale(std::ceil(100 * longest_vector_) / 100);
    return true;
}

bool PlanRenderer::seek(FrameNumber frame, int exposure, const Player::KeepGoing& keep_going) {
    const double time = plan_->time_of(frame, exposure);
    return (!survey_ || survey_->advance(player_, renderer_->droplets(), time, keep_going)) &&
           player_.seek(time, keep_going) &&
           (!ahead_ || ahead_->seek(plan_->time_of(frame + 1, exposure), keep_going));
}

bool PlanRenderer::draw(FrameNumber frame, const Player::KeepGoing& keep_going, Unready unready) {
    const int count = plan_->exposures();
    if (std::exchange(exposing_, frame) != frame) exposure_ = 0;
    while (true) {
        if (!seek(frame, exposure_, keep_going)) return false;
        for (std::size_t map = 0; map < canvases_.size(); ++map) {
            if (draw_map(map, {exposure_, count}, unready)) continue;
            exposure_ = 0;  // The maps before it must not get this one twice.
            return false;
        }
        exposure_ = (exposure_ + 1) % count;
        if (exposure_ == 0) return true;
        if (!keep_going()) return false;
    }
}

const Frame& PlanRenderer::frame_of(const Player& player, Camera camera,
                                    CalmedFrame& calmed) const {
    const std::optional<double> kept = plan_->ripples_at(player.time());
    if (!kept) return player.frame();
    return calmed.of(player.frame(), Bounds::around(camera.center, Vec2(camera.width / 2)).x,
                     *kept);
}

bool PlanRenderer::draw_map(std::size_t map, Exposure exposure, Unready unready) {
    const RenderOptions options = plan_->options(plan_->maps()[map].output, player_.time());
    const Camera camera = plan_->camera_for(player_.shown());
    std::optional<NextFrame> next;
    if (options.output == RenderOutput::motion) {
        const bool cuts = cuts_of(ahead_.value()) != cuts_of(player_);
        const Camera later = cuts ? camera : plan_->camera_for(ahead_->shown());
        next.emplace(NextFrame{frame_of(*ahead_, later, calmed_ahead_), later,
                               ahead_->time() - player_.time(),
                               plan_->settings().motion_scale.value_or(1)});
    }
    return renderer_->draw(unready, frame_of(player_, camera, calmed_), canvases_[map], camera,
                           options, exposure, next ? &*next : nullptr);
}

std::vector<std::string> PlanRenderer::warnings() const {
    std::vector<std::string> lines = plan_->warnings();
    if (const std::optional<Seam> seam = player_.seam()) {
        const double pixels =
            seam->size * plan_->size().width / plan_->camera_for(plan_->scene()).width;
        if (pixels >= 0.05)
            lines.push_back(fmt::format(
                "the loop does not close, and has a seam of {:.3g} units ({:.1f} pixels): {}",
                seam->size, pixels, seam->cause));
    }
    return lines;
}

}  // namespace springwater
