#pragma once

#include "capture/render_plan.h"
#include "capture/rendered_player.h"
#include "core/polygon.h"

namespace springwater {

/// Draws a plan's frames, in order. Each call may stop short, and goes on when it is made again.
class PlanRenderer {
public:
    /// `plan` must outlive it.
    explicit PlanRenderer(const RenderPlan& plan, bool counts_droplets = false);

    /// Plays the effect through to fit the camera to it, if the plan asks for that.
    bool prepare(const Player::KeepGoing& keep_going);
    /// True once the canvas holds the frame.
    bool draw(FrameNumber frame, const Player::KeepGoing& keep_going);

    const Canvas& canvas() const { return canvas_; }
    /// How many have been simulated.
    Tick ticks() const { return rendered_.player.frame().tick; }
    /// The most alive at once. It waits for the GPU.
    std::size_t droplets_peak() { return rendered_.renderer.droplets().count().peak; }
    Camera camera() { return fitted_ ? *fitted_ : plan_->camera_for(rendered_.player.shown()); }
    /// Where the waterline is in pixels from the top left: under the scene's one splash, or else in
    /// the middle.
    Vec2 pivot() const;
    /// What was found out by drawing: a loop that does not close, or spray that is cut off.
    std::vector<std::string> warnings() const;

private:
    void check_clipping(FrameNumber frame);

    const RenderPlan* plan_;
    Canvas canvas_;
    RenderedPlayer rendered_;
    Range unsurveyed_;  ///< The scene's seconds that prepare() has yet to look at.
    std::optional<Bounds> effect_;
    std::optional<Camera> fitted_;
    int exposure_ = 0;
    std::optional<FrameNumber> first_clipped_;
};

}  // namespace springwater
