#pragma once

#include <optional>
#include <set>
#include <string>

#include "capture/render_job.h"
#include "ui/output/captures.h"
#include "ui/output/export_preview.h"

namespace springwater::ui {

/// Previews and runs the scene's own [export] from the window, a little in each frame.
class Exporter {
public:
    Exporter(Workspace& workspace, const Captures& captures, std::shared_ptr<Programs> programs)
        : workspace_(workspace), captures_(captures), programs_(std::move(programs)) {}

    /// While the page is open the canvas shows the export, whatever the inspector does.
    void open();
    void close();
    bool is_open() const { return open_; }
    /// A take and a recording are of the live scene, so they have the canvas while they last.
    bool previews() const {
        return open_ && !workspace_.transport.in_take() && !captures_.recorded_seconds();
    }
    ExportPreview& preview() { return preview_; }

    /// The file that start() would write. A scene that names none gets a new one each time.
    Path file() const;
    /// What start() would do; null if it cannot, and problem() then says why.
    const RenderPlan* plan();
    std::string problem() const { return preview_.problem().value_or(problem_); }

    /// A file that start() would replace, and did not make itself.
    std::optional<Path> would_replace();
    /// Whether the format needs ffmpeg, and it was not there when it was last looked for.
    bool lacks_ffmpeg();
    void look_again_for_ffmpeg() { has_ffmpeg_.reset(); }
    /// Whether a job is running, or the preview has work to do.
    bool busy() const { return job_ || (previews() && preview_.busy()); }

    void start();
    void cancel();
    /// Call it each frame.
    void work();
    /// Null if none is running.
    const RenderJob* job() const { return job_ ? &*job_ : nullptr; }

private:
    RenderPlan plan_to(const Path& target) const;

    Workspace& workspace_;
    const Captures& captures_;
    std::shared_ptr<Programs> programs_;
    std::optional<std::uint64_t> planned_;  ///< The transport's edits, as of `plan_`.
    std::optional<RenderPlan> plan_;
    std::string problem_;
    bool open_ = false;
    ExportPreview preview_{workspace_.transport, programs_};
    std::set<Path> written_;
    std::optional<ReservedName> new_name_;
    std::optional<RenderJob> job_;
    std::optional<bool> has_ffmpeg_;
};

}  // namespace springwater::ui
