#include "capture/render_job.h"

#include <fmt/format.h>

#include "capture/writers.h"

namespace springwater {

RenderJob::RenderJob(std::vector<RenderPlan> plans, std::optional<CaptionedGrid> grid,
                     bool counts_droplets)
    : plans_(std::move(plans)),
      grid_(std::move(grid)),
      counts_droplets_(counts_droplets),
      renderers_(plans_.size()) {
    remove_abandoned_parts(plan().output().path());
    // What cannot be written is found out now, and not after a long search for a camera.
    for (const Path& file : plan().replaced()) check_replaceable(file);
    const PendingFile trial(plan().output().path());
}

bool RenderJob::step(std::chrono::milliseconds budget) {
    const Player::KeepGoing keep_going = time_limit(budget);
    while (stats_.frames < plan().frames().size()) {
        if (queue_ && !queue_->has_room(budget)) return false;
        if (!draw_next(keep_going) || !keep_going()) return false;
    }
    return queue_->finish(budget);
}

std::string RenderJob::time_left() const {
    if (stats_.frames < 3) return {};
    const auto each = (std::chrono::steady_clock::now() - first_done_) / (stats_.frames - 1);
    const auto left =
        std::chrono::round<std::chrono::seconds>(each * (plan().frames().size() - stats_.frames));
    return fmt::format(", {}:{:02} left", left.count() / 60, left.count() % 60);
}

bool RenderJob::draw_next(const Player::KeepGoing& keep_going) {
    const FrameNumber frame = plan().frames().first + stats_.frames;
    std::optional<PlanRenderer>& renderer = renderers_[cell_];
    if (!renderer) renderer.emplace(plans_[cell_], counts_droplets_);
    if (!renderer->prepare(keep_going)) return false;
    if (!queue_) open_writer();
    if (!renderer->draw(frame, keep_going)) return false;

    if (grid_) {
        grid_->paste(cell_, renderer->canvas().read());
    } else {
        queue_->push(renderer->canvas().picture());
    }
    if (frame + 1 == plan().frames().end) retire(renderer);
    cell_ = (cell_ + 1) % renderers_.size();
    if (cell_ > 0) return true;
    if (++stats_.frames == 1) first_done_ = std::chrono::steady_clock::now();
    if (grid_) queue_->push(grid_->image());
    return true;
}

void RenderJob::open_writer() {
    const ExportDef& settings = plan().settings();
    const PixelFormat pixels = plan().pixel_format();
    std::unique_ptr<FrameWriter> writer;
    if (settings.is_video()) {
        Encoding encoding = plan().encoding();
        if (grid_) encoding.size = grid_->image().size;
        writer = video_writer(plan().output().path(), encoding);
    } else if (settings.format == Format::sheet) {
        writer = sheet_writer(plan().output().path(), plan().sheet(), settings.fps,
                              renderers_.front()->pivot(), pixels.content);
    } else {
        writer = png_writer(plan().output(), pixels.content);
    }
    const std::vector<PoolDef>& pools = plan().scene().pools;
    const Color clear = pixels.neutral.value_or(pools.empty() ? DropletSettings().color
                                                              : pools.front().droplets.color);
    queue_.emplace(std::move(writer), plan().size(), plan().frames().first,
                   settings.transparent ? std::optional(clear) : std::nullopt);
}

void RenderJob::retire(std::optional<PlanRenderer>& renderer) {
    stats_.ticks += renderer->ticks();
    stats_.droplets_peak = std::max(stats_.droplets_peak, renderer->droplets_peak());
    for (std::string& warning : renderer->warnings()) {
        if (std::ranges::find(warnings_, warning) == warnings_.end())
            warnings_.push_back(std::move(warning));
    }
    if (grid_) renderer.reset();
}

}  // namespace springwater
