#include "ui/output/exporter.h"

#include <utility>

#include "capture/ffmpeg.h"
#include "scene/table/schema.h"

namespace springwater::ui {

void Exporter::open() {
    workspace_.page = Page::exporting;
    if (!std::exchange(open_, true)) planned_.reset();
}

void Exporter::close() {
    if (job_) return;
    if (workspace_.page == Page::exporting) workspace_.page = Page::selection;
    open_ = false;
    preview_.clear();
}

Path Exporter::file() const {
    const ExportDef& settings = workspace_.scene().exported;
    const Path name = settings.file.empty()
                          ? captures_.file_for(".png")
                          : workspace_.document.folder() / path_from_utf8(settings.file);
    return named_for(settings.format, name.lexically_normal());
}

RenderPlan Exporter::plan_to(const Path& target) const {
    const Scene& scene = workspace_.scene();
    return {scene, scene.exported, target, workspace_.document.files(scene)};
}

const RenderPlan* Exporter::plan() {
    if (std::exchange(planned_, workspace_.transport.edits()) != workspace_.transport.edits()) {
        plan_.reset();
        problem_.clear();
        try {
            plan_ = plan_to(file());
        } catch (const InputError& error) {
            problem_ = error.what();
        }
        plan_&& open_ ? preview_.show(*plan_) : preview_.clear();
    }
    if (!plan_ || preview_.problem()) return nullptr;
    return preview_.plan() != nullptr ? preview_.plan() : &*plan_;
}

void Exporter::start() {
    if (job_) return;
    workspace_.finish_take();
    const Scene& scene = workspace_.scene();
    if (scene.exported.format == Format::png_still) {
        const double played =
            TimeMap(scene).played_time(workspace_.transport.time()) / scene.exported.speed;
        workspace_.set(item_of(ItemKind::exported), parameter_of<&ExportDef::time>(), played);
    }
    const bool reserves =
        scene.exported.file.empty() && scene.exported.format != Format::png_sequence;
    const bool started = workspace_.notices.attempt([&] {
        job_.emplace(std::vector{plan_to(reserves ? new_name_.emplace(file()).path() : file())},
                     std::nullopt, false, programs_);
    });
    if (!started) new_name_.reset();
}

void Exporter::cancel() {
    if (!job_) return;
    job_.reset();
    new_name_.reset();
    workspace_.notices.tell("The export was cancelled");
}

std::optional<Path> Exporter::would_replace() {
    if (plan() == nullptr || plan()->settings().file.empty()) return std::nullopt;
    for (const RenderPlan::Map& map : plan()->maps()) {
        Path first = map.file.path_of(plan()->frames().first);
        if (!written_.contains(map.file.path()) && is_there(first)) return first;
    }
    return std::nullopt;
}

bool Exporter::lacks_ffmpeg() {
    if (!workspace_.scene().exported.is_video()) return false;
    if (!has_ffmpeg_) has_ffmpeg_ = ffmpeg_version().has_value();
    return !*has_ffmpeg_;
}

void Exporter::work() {
    if (!job_) return;
    bool finished = false;
    const bool sound =
        workspace_.notices.attempt([&] { finished = job_->step(std::chrono::milliseconds(120)); });
    if (sound && !finished) return;
    if (finished) {
        written_.clear();
        for (const RenderPlan::Map& map : job_->plan().maps()) written_.insert(map.file.path());
        workspace_.notices.tell("Export saved to " + to_utf8(job_->plan().output().path()));
        if (const auto note = job_->note()) workspace_.notices.tell("Note: " + *note);
        for (const std::string& warning : job_->warnings())
            workspace_.notices.tell("Warning: " + warning);
    }
    job_.reset();
    new_name_.reset();
    planned_.reset();  // What it says of the files on disk is out of date.
}

}  // namespace springwater::ui
