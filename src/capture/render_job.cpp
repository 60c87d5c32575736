#include "capture/render_job.h"

#include "capture/png_writer.h"
#include "capture/sheet_writer.h"
#include "capture/video_writer.h"
#include "gl/driver.h"

namespace springwater {

RenderJob::RenderJob(RenderPlan plan, bool counts_droplets)
    : plans_{std::move(plan)}, counts_droplets_(counts_droplets), renderers_(1) {
    prepare();
}

RenderJob::RenderJob(std::vector<RenderPlan> cells, CaptionedGrid grid)
    : plans_(std::move(cells)), grid_(std::move(grid)), renderers_(plans_.size()) {
    prepare();
}

void RenderJob::prepare() {
    stats_.renderer = gl::renderer_name();
    remove_abandoned_parts(plan().output().path());
    // What cannot be written is found out now, and not after a long search for a camera.
    for (const Path& file : plan().replaced()) check_replaceable(file);
    const PendingFile trial(plan().output().path());
}

bool RenderJob::step(std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    const Player::KeepGoing keep_going = [deadline] {
        return std::chrono::steady_clock::now() < deadline;
    };
    while (stats_.frames < plan().frames().size()) {
        if (queue_ && !queue_->has_room(budget)) return false;
        if (!draw_next(keep_going) || !keep_going()) return false;
    }
    while (collected_ < stats_.frames) collect();
    return queue_->finish(budget);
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
        readbacks_.start(renderer->canvas().picture());
    }
    if (frame + 1 == plan().frames().end) retire(renderer);
    cell_ = (cell_ + 1) % renderers_.size();
    if (cell_ > 0) return true;
    ++stats_.frames;
    // The frame before has had this one's time to arrive.
    if (grid_ || stats_.frames > 1) collect();
    return true;
}

void RenderJob::collect() {
    queue_->push(plan().frames().first + collected_,
                 grid_ ? grid_->image() : readbacks_.finish_oldest());
    ++collected_;
}

void RenderJob::open_writer() {
    const ExportDef& settings = plan().settings();
    const PixelFormat pixels = plan().pixel_format();
    std::unique_ptr<FrameWriter> writer;
    if (settings.is_video()) {
        Encoding encoding = plan().encoding();
        if (grid_) encoding.size = grid_->image().size;
        writer = std::make_unique<VideoWriter>(plan().output().path(), encoding);
    } else if (settings.format == Format::sheet) {
        writer = std::make_unique<SheetWriter>(plan().output().path(), plan().sheet(), settings.fps,
                                               renderers_.front()->pivot(), pixels.content);
    } else {
        writer = std::make_unique<PngWriter>(plan().output(), pixels.content);
    }
    const std::vector<PoolDef>& pools = plan().scene().pools;
    const Color clear = pixels.neutral.value_or(pools.empty() ? DropletSettings().color
                                                              : pools.front().droplets.color);
    queue_.emplace(std::move(writer), settings.transparent ? std::optional(clear) : std::nullopt);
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
