#include "ui/output/captures.h"

#include <fmt/format.h>

#include <algorithm>

#include "capture/writers.h"

namespace springwater::ui {

Path Captures::file_for(std::string_view extension) const {
    return settings.folder / path_from_utf8(fmt::format("{}-{}{}", workspace_.document.name,
                                                        os::timestamp(), extension));
}

void Captures::draw(Canvas& canvas) {
    // Through the scene's own camera it is what `render` gives.
    const RenderOptions options{.grid =
                                    workspace_.view ? std::optional(pixel_grid()) : std::nullopt};
    renderer_.draw(workspace_.transport.player().frame(), canvas, camera(), options);
}

void Captures::screenshot() {
    workspace_.notices.attempt([&] {
        workspace_.transport.finish_seek();
        Canvas canvas(settings.size);
        draw(canvas);
        const auto name = std::make_shared<ReservedName>(file_for(".png"));
        screenshots_.push_back(std::async(std::launch::async, [name, image = canvas.read()] {
            write_file(name->path(), encode_png(image));
            return "Screenshot saved to " + to_utf8(name->path());
        }));
    });
}

void Captures::start_recording() {
    const bool started = workspace_.notices.attempt([&] {
        workspace_.transport.finish_seek();
        const Encoding encoding{.size = settings.size, .fps = settings.fps};
        auto name = std::make_unique<ReservedName>(file_for(".mp4"));
        remove_abandoned_parts(name->path());
        auto video =
            std::make_unique<FrameQueue>(video_writer(name->path(), encoding), settings.size);
        recording_ = {std::move(name), std::move(video), Canvas(settings.size), settings.fps};
        if (const auto note = encoding.padding_note()) workspace_.notices.tell(*note);
        record_frame();
    });
    if (!started) recording_.reset();
}

void Captures::stop_recording() {
    if (recording_) clips_.push_back(*std::exchange(recording_, std::nullopt));
}

void Captures::record_frame() {
    draw(recording_->canvas);
    recording_->video->push(recording_->canvas.picture());
    ++recording_->frames;
}

void Captures::record(double seconds) {
    const Player::KeepGoing in_time = time_limit(std::chrono::milliseconds(40));
    const double frame = 1 / recording_->fps;
    recording_->owed = std::min(recording_->owed, frame) + seconds;
    const bool recorded = workspace_.notices.attempt([&] {
        for (; recording_->owed >= frame && in_time(); recording_->owed -= frame) {
            if (!recording_->video->has_room(std::chrono::milliseconds(10))) break;
            workspace_.transport.play(frame);
            if (workspace_.transport.seeking()) break;
            record_frame();
        }
    });
    if (!recorded) recording_.reset();
}

void Captures::announce() {
    clips_.remove_if([&](const Recording& clip) {
        bool whole = false;
        if (!workspace_.notices.attempt([&] { whole = clip.video->finish({}); })) return true;
        if (!whole) return false;
        workspace_.notices.tell(fmt::format("Clip of {:.1f} s saved to {}", clip.seconds(),
                                            to_utf8(clip.name->path())));
        if (const auto note = clip.video->note()) workspace_.notices.tell("Note: " + *note);
        return true;
    });
    screenshots_.remove_if([&](std::future<std::string>& job) {
        if (job.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        workspace_.notices.attempt([&] { workspace_.notices.tell(job.get()); });
        return true;
    });
}

void Captures::wait_for_files() {
    for (const std::future<std::string>& job : screenshots_) job.wait();
    const Player::KeepGoing in_time = time_limit(std::chrono::seconds(10));
    for (announce(); writing() && in_time(); announce())
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    abandon();
}

void Captures::abandon() {
    for (const Recording& clip : clips_) {
        workspace_.notices.complain(fmt::format("ffmpeg had not finished, so {} was not written",
                                                to_utf8(clip.name->path())));
    }
    clips_.clear();
}

}  // namespace springwater::ui
