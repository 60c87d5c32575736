#pragma once

#include <chrono>
#include <deque>

#include "capture/captioned_grid.h"
#include "capture/frame_queue.h"
#include "capture/plan_renderer.h"

namespace springwater {

struct RenderStats {
    FrameNumber frames = 0;
    Tick ticks = 0;
    /// The most alive at once, from the scene's start if the job counts droplets.
    std::size_t droplets_peak = 0;
};

/// Renders a plan to its files in the current GL context, a little at a time, so that whoever runs
/// it can show progress. Destroying it unfinished cancels it, and leaves no half-written file.
class RenderJob {
public:
    /// A sweep has a `grid`, and a plan for each of its cells. The first plan says what frames and
    /// file to make.
    explicit RenderJob(std::vector<RenderPlan> plans, std::optional<CaptionedGrid> grid = {},
                       bool counts_droplets = false,
                       std::shared_ptr<Programs> programs = std::make_shared<Programs>());

    /// Works for about this long. True once the files are whole. Throws SystemError.
    bool step(std::chrono::milliseconds budget);

    /// It may change until the first frame is done: see RenderPlan::awaits_fit().
    const RenderPlan& plan() const { return plans_.front(); }
    FrameNumber frames_done() const { return stats_.frames; }
    /// Such as ", 1:05 left". Empty until there is something to judge by.
    std::string time_left() const;
    /// The picture last drawn, if there is one.
    const Canvas* latest() const {
        return cells_.front() && stats_.frames > 0 ? &cells_.front()->drawing.canvas() : nullptr;
    }
    // These three are complete when the job is.
    const RenderStats& stats() const { return stats_; }
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::optional<std::string> note() const { return queues_.front().note(); }

private:
    struct Cell {
        Cell(RenderPlan& plan, bool counts_droplets, std::shared_ptr<Programs> programs)
            : renderer(std::move(programs)), drawing(plan, renderer, counts_droplets) {}

        Renderer renderer;
        PlanRenderer drawing;
        bool drawn = false;  ///< Its canvases hold a frame that has yet to be passed on.
    };

    bool draw_next(const Player::KeepGoing& keep_going);
    void check_files() const;
    std::unique_ptr<FrameWriter> writer_for(const RenderPlan::Map& map) const;
    void retire(std::optional<Cell>& cell);

    std::vector<RenderPlan> plans_;
    std::optional<CaptionedGrid> grid_;
    bool counts_droplets_;
    std::shared_ptr<Programs> programs_;
    std::deque<std::optional<Cell>> cells_;
    std::size_t cell_ = 0;           ///< The next to draw.
    std::deque<FrameQueue> queues_;  ///< One for each of the plan's maps.
    /// The first frame also pays for starting and seeking, so the estimate begins after it.
    std::chrono::steady_clock::time_point first_done_;
    RenderStats stats_;
    std::vector<std::string> warnings_;
};

}  // namespace springwater
