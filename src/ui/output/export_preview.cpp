#include "ui/output/export_preview.h"

#include "core/error.h"

namespace springwater::ui {

using namespace std::chrono_literals;

void ExportPreview::show(RenderPlan plan) {
    given_ = std::move(plan);
    waiting_ = true;
    problem_.reset();
}

void ExportPreview::clear() {
    given_.reset();
    waiting_ = false;
    run_.reset();
    problem_.reset();
    picture_.reset();
}

std::shared_ptr<const ExportPreview::Picture> ExportPreview::kept_at(FrameNumber frame) const {
    const auto found = run_->kept.find(frame);
    return found != run_->kept.end() ? found->second : nullptr;
}

bool ExportPreview::has_room() const {
    constexpr std::size_t most_bytes = std::size_t{512} << 20U;
    const RenderPlan& plan = run_->plan;
    return run_->kept.size() * plan.maps().size() * plan.size().area() * sizeof(Color) < most_bytes;
}

double ExportPreview::time_at_playhead(const RenderPlan& plan) const {
    return TimeMap(plan.scene()).played_time(transport_.time()) / plan.settings().speed;
}

/// While a slider moves, each frame of the window brings another plan. One that is under way gets a
/// moment to show something, or none ever would.
void ExportPreview::take_up_plan() {
    if (!waiting_ || (run_ && run_->kept.empty() && Clock::now() < run_->begun + 700ms)) return;
    if (!renderer_) renderer_.emplace(programs_);
    given_->set_time(time_at_playhead(*given_));
    waiting_ = false;
    run_.emplace(*given_, *renderer_);
    playhead_.reset();
}

void ExportPreview::play(double seconds) {
    if (transport_.seeking()) transport_.play(0);
    // Frames that take long leave the panels as much time again.
    const Clock::time_point start = Clock::now();
    if (start < rests_until_) return;
    try {
        take_up_plan();
        if (run_) work(seconds);
    } catch (const Error& error) {
        run_.reset();
        picture_.reset();
        if (!waiting_) problem_ = error.what();
    }
    rests_until_ = Clock::now() + std::min<Clock::duration>(Clock::now() - start - 200ms, 1s);
}

void ExportPreview::work(double seconds) {
    const Player::KeepGoing keep_going = time_limit(50ms);
    // The warnings are wanted now, and the frames may come in any order.
    run_->prepared = run_->prepared ||
                     (run_->drawing.finish_survey(keep_going) && run_->drawing.prepare(keep_going));
    if (!run_->prepared) return;
    follow_playhead();
    if (!transport_.paused && kept_at(frame_)) advance(seconds);
    if (!kept_at(frame_)) draw(keep_going);
    if (kept_at(frame_)) picture_ = kept_at(frame_);
    // A still's warnings and its vectors' scale are of one moment, so a pause finds them afresh.
    const ExportDef& settings = run_->plan.settings();
    if (transport_.paused && settings.time != run_->prepared_at &&
        (settings.has_motion_vectors() || settings.part == Part::splash))
        waiting_ = true;
}

void ExportPreview::follow_playhead() {
    const double time = transport_.time();
    if (playhead_ && std::abs(time - *playhead_) < 1e-6) return;
    playhead_ = time;
    RenderPlan& plan = run_->plan;
    frame_ = plan.frame_at(time);
    if (plan.settings().format != Format::png_still) return;
    plan.set_time(time_at_playhead(plan));
    run_->kept.clear();
}

void ExportPreview::advance(double seconds) {
    const RenderPlan& plan = run_->plan;
    if (plan.settings().format == Format::png_still) {
        transport_.play(seconds);
        follow_playhead();
        return;
    }
    FrameRange frames = plan.frames();
    if (transport_.repeats)
        frames = {plan.frame_at(transport_.range().min), plan.frame_at(transport_.range().max) + 1};
    FrameNumber frame = frame_;
    frames_owed_ += seconds * transport_.speed * plan.settings().fps;
    while (frames_owed_ >= 1) {
        frames_owed_ -= 1;
        frame = frames.contains(frame + 1) ? frame + 1 : frames.first;
        // It waits for a frame that can be kept, and skips those that cannot.
        if (!kept_at(frame) && has_room()) frames_owed_ = std::fmod(frames_owed_, 1);
    }
    if (frame != frame_) go_to(frame);
}

void ExportPreview::step(int frames) {
    if (plan() == nullptr || plan()->settings().format == Format::png_still) {
        transport_.step(frames);
        return;
    }
    transport_.paused = true;
    const FrameRange all = plan()->frames();
    go_to(all.first + ((frame_ + frames - all.first) % all.size() + all.size()) % all.size());
}

void ExportPreview::go_to(FrameNumber frame) {
    frame_ = frame;
    transport_.seek(run_->plan.time_of(frame));
    playhead_ = transport_.time();
}

void ExportPreview::draw(const Player::KeepGoing& keep_going) {
    if (!run_->drawing.draw(frame_, keep_going, Unready::give_up)) return;
    const RenderPlan& plan = run_->plan;
    Picture picture{.place = frame_ - plan.frames().first,
                    .count = plan.frames().size(),
                    .tiles = plan.settings().tile};
    for (const RenderPlan::Map& map : plan.maps()) {
        Image image = run_->drawing.canvas(picture.images.size()).read();
        plan.touch_up(map.output).apply(image);
        picture.images.push_back(std::move(image));
        picture.outputs.push_back(map.output);
    }
    if (const Style& style = plan.scene().style; style.mode == StyleMode::pixel)
        picture.art_pixel = style.block_size(plan.size().width);
    if (plan.settings().format == Format::sheet) picture.pivot = plan.pivot();
    // Once there is no room, the last place is used again and again.
    if (!has_room()) run_->kept.erase(std::prev(run_->kept.end()));
    run_->kept[frame_] = std::make_shared<const Picture>(std::move(picture));
}

}  // namespace springwater::ui
