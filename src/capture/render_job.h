#pragma once

#include <chrono>
#include <deque>

#include "capture/captioned_grid.h"
#include "capture/frame_queue.h"
#include "capture/plan_renderer.h"
#include "gl/readback.h"

namespace springwater {

struct RenderStats {
    std::string renderer;
    FrameNumber frames = 0;
    Tick ticks = 0;
    /// The most alive at once, from the scene's start if the job counts droplets.
    std::size_t droplets_peak = 0;
};

/// Renders a plan to its files in the current GL context, a little at a time, so that whoever runs
/// it can show progress. Destroying it unfinished cancels it, and leaves no half-written file.
class RenderJob {
public:
    explicit RenderJob(RenderPlan plan, bool counts_droplets = false);
    /// A sweep: one plan for each cell of the grid. The first says what frames and file to make.
    RenderJob(std::vector<RenderPlan> cells, CaptionedGrid grid);

    /// Works for about this long. True once the files are whole. Throws SystemError.
    bool step(std::chrono::milliseconds budget);

    const RenderPlan& plan() const { return plans_.front(); }
    FrameNumber frames_done() const { return stats_.frames; }
    /// The picture last drawn, if there is one.
    const Canvas* latest() const {
        return renderers_.front() && stats_.frames > 0 ? &renderers_.front()->canvas() : nullptr;
    }
    // These three are complete when the job is.
    const RenderStats& stats() const { return stats_; }
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::optional<std::string> note() const { return queue_->note(); }

private:
    void prepare();
    bool draw_next(const Player::KeepGoing& keep_going);
    void open_writer();
    void retire(std::optional<PlanRenderer>& renderer);
    void collect();

    std::vector<RenderPlan> plans_;
    std::optional<CaptionedGrid> grid_;
    bool counts_droplets_ = false;
    std::deque<std::optional<PlanRenderer>> renderers_;
    std::size_t cell_ = 0;  ///< The next to draw.
    std::optional<FrameQueue> queue_;
    gl::FrameReadbacks readbacks_{plan().size()};
    FrameNumber collected_ = 0;
    RenderStats stats_;
    std::vector<std::string> warnings_;
};

}  // namespace springwater
