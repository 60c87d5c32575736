#pragma once

#include "capture/render_plan.h"
#include "core/polygon.h"
#include "playback/player.h"

namespace springwater {

/// Draws a plan's frames, in order. Each call may stop short, and goes on when it is made again.
class Shoot {
public:
    /// `plan` must outlive it.
    explicit Shoot(const RenderPlan& plan, bool counts_droplets = false);

    /// Plays the effect through to fit the camera to it, if the plan asks for that.
    bool prepare(const Player::Patience& patience);
    /// True once the canvas holds the frame.
    bool draw(FrameNumber frame, const Player::Patience& patience);

    const Canvas& canvas() const { return canvas_; }
    Player& player() { return player_; }
    Camera camera() { return fitted_ ? *fitted_ : plan_->camera_for(player_.shown()); }
    /// Where the waterline is in pixels from the top left: under the scene's one splash, or else in
    /// the middle.
    Vec2 pivot() const;
    /// What was found out by drawing: a loop that does not close, or spray that is cut off.
    std::vector<std::string> warnings() const;

private:
    void check_clipping();

    const RenderPlan* plan_;
    Canvas canvas_;
    Player player_;
    Range unsurveyed_;  ///< The scene's seconds that prepare() has yet to look at.
    std::optional<Bounds> effect_;
    std::optional<Camera> fitted_;
    int exposure_ = 0;
    std::optional<FrameNumber> first_clipped_;
    FrameNumber drawn_ = 0;
};

}  // namespace springwater
