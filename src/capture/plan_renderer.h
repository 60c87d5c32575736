#pragma once

#include <deque>

#include "capture/calmed_frame.h"
#include "capture/survey.h"
#include "render/renderer.h"

namespace springwater {

/// Draws a plan's frames. Each call may stop short, and goes on when it is made again.
class PlanRenderer {
public:
    /// Both must outlive it, and nothing else may use the renderer meanwhile.
    PlanRenderer(RenderPlan& plan, Renderer& renderer, bool counts_droplets = false);

    /// Finds out whatever the plan must know before a frame can be drawn. Throws InputError.
    bool prepare(const Player::KeepGoing& keep_going);
    /// Tells the plan of its effect, if it is waiting for that. A survey that no frame depends on
    /// goes along with the frames, so after the last of them this has little left to do. Throws
    /// InputError.
    bool finish_survey(const Player::KeepGoing& keep_going);
    /// True once the canvases hold the frame. It is quickest in order.
    bool draw(FrameNumber frame, const Player::KeepGoing& keep_going,
              Unready unready = Unready::wait);

    /// There is one for each of the plan's maps.
    const Canvas& canvas(std::size_t map = 0) const { return canvases_.at(map); }
    /// How many have been simulated.
    Tick ticks() const { return player_.frame().tick; }
    /// The most alive at once. It waits for the GPU.
    std::size_t droplets_peak() { return renderer_->droplets().count().peak; }
    /// The plan's, and once a frame is drawn, that of a loop that does not close.
    std::vector<std::string> warnings() const;

private:
    bool gauge_motion(const Player::KeepGoing& keep_going);
    /// Brings the players to one exposure of a frame.
    bool seek(FrameNumber frame, int exposure, const Player::KeepGoing& keep_going);
    const Frame& frame_of(const Player& player, Camera camera, CalmedFrame& calmed) const;
    bool draw_map(std::size_t map, Exposure exposure, Unready unready = Unready::wait);

    RenderPlan* plan_;
    Renderer* renderer_;
    Player player_;
    std::optional<Player> ahead_;  ///< By one frame, for motion vectors.
    CalmedFrame calmed_;
    CalmedFrame calmed_ahead_;
    std::deque<Canvas> canvases_;
    std::optional<Survey> survey_;
    FrameNumber gauged_ = 0;  ///< How many frames' longest vector is known.
    double longest_vector_ = 0;
    FrameNumber exposing_ = 0;
    int exposure_ = 0;  ///< The next of that frame's.
};

}  // namespace springwater
