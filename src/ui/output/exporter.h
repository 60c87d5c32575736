#pragma once

#include <optional>
#include <string>

#include "capture/render_job.h"
#include "ui/output/captures.h"

namespace springwater::ui {

/// Runs the scene's own [export] from the window, a little in each frame.
class Exporter {
public:
    Exporter(Workspace& workspace, const Captures& captures)
        : workspace_(workspace), captures_(captures) {}

    /// The file that start() would write. A scene that names none gets a new one each time.
    Path file() const;
    /// What start() would do; null if it cannot, and problem() then says why.
    const RenderPlan* plan();
    const std::string& problem() const { return problem_; }

    /// Whether start() would replace a file that it did not make itself.
    bool would_replace();
    /// Whether the format needs ffmpeg, and it was not there when it was last looked for.
    bool lacks_ffmpeg();
    void look_again_for_ffmpeg() { has_ffmpeg_.reset(); }
    /// The camera that `fit` will choose, once it has been worked out.
    std::optional<Camera> fitted() const { return fitted_; }
    /// Whether work() has anything to do.
    bool busy() const {
        return job_ ||
               (plan_ && plan_->settings().fit && !fitted_ && workspace_.page == Page::exporting);
    }

    void start();
    void cancel();
    /// Call it each frame.
    void work();
    /// Null if none is running.
    const RenderJob* job() const { return job_ ? &*job_ : nullptr; }
    /// Of the last export.
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    RenderPlan plan_to(const Path& target) const;
    void survey();

    Workspace& workspace_;
    const Captures& captures_;
    std::optional<Scene> planned_;
    std::optional<RenderPlan> plan_;
    std::string problem_;
    bool plan_is_new_ = false;
    std::optional<PlanRenderer> survey_;
    std::optional<Camera> fitted_;
    Path last_written_;
    std::optional<ReservedName> new_name_;
    std::optional<RenderJob> job_;
    std::optional<bool> has_ffmpeg_;
    std::vector<std::string> warnings_;
};

}  // namespace springwater::ui
