#pragma once

#include <map>

#include "capture/plan_renderer.h"
#include "editor/transport.h"

namespace springwater::ui {

/// Makes the frames of an export just as its job would, and plays them at its rate. It keeps those
/// that it has made, so a machine that is too slow for that catches up on the second time round.
class ExportPreview {
public:
    /// A frame as its files will hold it, and what it takes to show it.
    struct Picture {
        std::vector<Image> images;  ///< One for each of `outputs`.
        std::vector<RenderOutput> outputs;
        FrameNumber place = 0;  ///< From 0, among `count` frames.
        FrameNumber count = 1;
        bool tiles = false;
        std::optional<int> art_pixel;  ///< Its side, for pixel art.
        std::optional<Vec2> pivot;     ///< For a sheet.
    };

    /// It shows the frame that is nearest to the playhead, and moves that as it plays.
    ExportPreview(Transport& transport, std::shared_ptr<Programs> programs)
        : transport_(transport), programs_(std::move(programs)) {}

    /// The last picture stays until there is one of this plan.
    void show(RenderPlan plan);
    /// Forgets the plan and its frames.
    void clear();
    /// Call it each frame, in place of the transport's own, with the wall-clock time that has
    /// passed.
    void play(double seconds);
    /// Pauses, and goes this many frames on or back.
    void step(int frames);

    /// Null until there is one.
    std::shared_ptr<const Picture> picture() const { return picture_; }
    /// Whether that is not yet the one that is wanted.
    bool busy() const { return waiting_ || (run_ && (!picture_ || picture_ != kept_at(frame_))); }
    /// The last plan, once it has been fitted to its effect. Otherwise null.
    const RenderPlan* plan() const {
        return run_ && run_->prepared && !waiting_ ? &run_->plan : nullptr;
    }
    std::vector<std::string> warnings() const {
        return plan() != nullptr ? run_->drawing.warnings() : std::vector<std::string>();
    }
    /// Why the last plan cannot be drawn, if it cannot.
    const std::optional<std::string>& problem() const { return problem_; }

private:
    using Clock = std::chrono::steady_clock;

    /// One plan's frames.
    struct Run {
        Run(RenderPlan its_plan, Renderer& renderer)
            : plan(std::move(its_plan)), drawing(plan, renderer) {}

        RenderPlan plan;
        PlanRenderer drawing;
        Clock::time_point begun = Clock::now();
        bool prepared = false;
        double prepared_at = plan.settings().time;  ///< For a still.
        std::map<FrameNumber, std::shared_ptr<const Picture>> kept;
    };

    std::shared_ptr<const Picture> kept_at(FrameNumber frame) const;
    bool has_room() const;
    /// The time that a still would be given.
    double time_at_playhead(const RenderPlan& plan) const;
    void take_up_plan();
    void work(double seconds);
    void follow_playhead();
    void advance(double seconds);
    void go_to(FrameNumber frame);
    void draw(const Player::KeepGoing& keep_going);

    Transport& transport_;
    std::shared_ptr<Programs> programs_;
    std::optional<Renderer> renderer_;
    std::optional<RenderPlan> given_;
    bool waiting_ = false;  ///< That plan is due a new run.
    std::optional<Run> run_;
    std::optional<std::string> problem_;
    std::shared_ptr<const Picture> picture_;
    FrameNumber frame_ = 0;
    std::optional<double> playhead_;  ///< As it was last seen or set.
    double frames_owed_ = 0;
    Clock::time_point rests_until_;
};

}  // namespace springwater::ui
