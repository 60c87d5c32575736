#include "capture/render_job.h"

#include <fmt/format.h>

#include <ranges>

#include "capture/writers.h"

namespace springwater {

RenderJob::RenderJob(std::vector<RenderPlan> plans, std::optional<CaptionedGrid> grid,
                     bool counts_droplets, std::shared_ptr<Programs> programs)
    : plans_(std::move(plans)),
      grid_(std::move(grid)),
      counts_droplets_(counts_droplets),
      programs_(std::move(programs)),
      cells_(plans_.size()) {
    remove_abandoned_parts(plan().output().path());
    // What cannot be written is found out now, and not after a long search for a camera.
    check_files();
}

void RenderJob::check_files() const {
    for (const Path& file : plan().replaced()) check_replaceable(file);
    const PendingFile trial(plan().output().path());
}

bool RenderJob::step(std::chrono::milliseconds budget) {
    const Player::KeepGoing keep_going = time_limit(budget);
    while (stats_.frames < plan().frames().size()) {
        for (FrameQueue& queue : queues_) {
            if (!queue.has_room(budget)) return false;
        }
        if (!draw_next(keep_going) || !keep_going()) return false;
    }
    // The file that was named is the last to appear, since an engine may load the rest by it.
    return std::ranges::all_of(queues_ | std::views::reverse,
                               [&](FrameQueue& queue) { return queue.finish(budget); });
}

std::string RenderJob::time_left() const {
    if (stats_.frames < 3) return {};
    const auto each = (std::chrono::steady_clock::now() - first_done_) / (stats_.frames - 1);
    const auto left =
        std::chrono::round<std::chrono::seconds>(each * (plan().frames().size() - stats_.frames));
    return fmt::format(", {}:{:02} left", left.count() / 60, left.count() % 60);
}

bool RenderJob::draw_next(const Player::KeepGoing& keep_going) {
    std::optional<Cell>& cell = cells_[cell_];
    if (!cell) cell.emplace(plans_[cell_], counts_droplets_, programs_);
    PlanRenderer& drawing = cell->drawing;
    if (!drawing.prepare(keep_going)) return false;
    if (queues_.empty()) {
        check_files();
        for (const RenderPlan::Map& map : plan().maps()) {
            queues_.emplace_back(writer_for(map), plan().size(), plan().frames().first,
                                 plan().touch_up(map.output));
        }
    }
    const FrameNumber frame = plan().frames().first + stats_.frames;
    const bool is_last = frame + 1 == plan().frames().end;
    if (!cell->drawn) {
        if (!drawing.draw(frame, keep_going)) return false;
        cell->drawn = true;
        // These are taken before a survey plays on past the frame.
        if (is_last) {
            stats_.ticks += drawing.ticks();
            stats_.droplets_peak = std::max(stats_.droplets_peak, drawing.droplets_peak());
        }
    }
    if (is_last && !drawing.finish_survey(keep_going)) return false;
    cell->drawn = false;

    if (grid_) {
        grid_->paste(cell_, drawing.canvas().read());
    } else {
        for (std::size_t map = 0; map < queues_.size(); ++map)
            queues_[map].push(drawing.canvas(map).picture());
    }
    if (is_last) retire(cell);
    cell_ = (cell_ + 1) % cells_.size();
    if (cell_ > 0) return true;
    if (++stats_.frames == 1) first_done_ = std::chrono::steady_clock::now();
    if (grid_) queues_.front().push(grid_->image());
    return true;
}

std::unique_ptr<FrameWriter> RenderJob::writer_for(const RenderPlan::Map& map) const {
    const ExportDef& settings = plan().settings();
    const PixelFormat pixels = format_of(map.output);
    if (settings.is_video()) {
        Encoding encoding = plan().encoding(map.output);
        if (grid_) encoding.size = grid_->image().size;
        return video_writer(map.file.path(), encoding);
    }
    if (settings.format != Format::sheet) return png_writer(map.file, pixels.content);
    const auto describe = [this, picture = map.file.path()] {
        SheetDescription sheet = plan().sheet_description();
        sheet.picture = picture;
        return sheet;
    };
    const bool named = map.file.path() == plan().output().path();
    const Color blank =
        map.output == RenderOutput::motion ? pixels.neutral.value() : Color{0, 0, 0, 0};
    return sheet_writer(describe, named ? sidecars_for(settings) : std::vector<Sidecar>(),
                        pixels.content, blank);
}

void RenderJob::retire(std::optional<Cell>& cell) {
    for (std::string& warning : cell->drawing.warnings()) {
        if (std::ranges::find(warnings_, warning) == warnings_.end())
            warnings_.push_back(std::move(warning));
    }
    if (grid_) cell.reset();
}

}  // namespace springwater
