#include "ui/output/captures.h"

#include <fmt/format.h>

#include <algorithm>

#include "capture/video_writer.h"

namespace springwater::ui {

Camera Captures::camera() const {
    return workspace_.view.value_or(camera_of(workspace_.shown(), aspect()));
}

std::optional<double> Captures::recorded_seconds() const {
    if (!recording_) return std::nullopt;
    return static_cast<double>(recording_->frames) / recording_->fps;
}

Path Captures::file_for(std::string_view extension) const {
    return settings.folder / path_from_utf8(fmt::format("{}-{}{}", workspace_.document().name(),
                                                        os::timestamp(), extension));
}

std::shared_ptr<ReservedName> Captures::new_name(std::string_view extension) const {
    return std::make_shared<ReservedName>(file_for(extension));
}

void Captures::screenshot() {
    workspace_.notices.attempt([&] {
        workspace_.transport.finish_seek();
        Canvas canvas(settings.size);
        renderer_.draw(workspace_.transport.player().frame(), canvas, camera());
        const std::shared_ptr<ReservedName> name = new_name(".png");
        screenshots_.push_back(std::async(std::launch::async, [name, image = canvas.read()] {
            write_file(name->path(), encode_png(image));
            return "Screenshot saved to " + to_utf8(name->path());
        }));
    });
}

void Captures::toggle_recording() {
    if (recording_) {
        stop_recording();
    } else if (!workspace_.notices.attempt([&] { start_recording(); })) {
        recording_.reset();
    }
}

void Captures::start_recording() {
    workspace_.transport.finish_seek();
    recording_ = {.canvas = Canvas(settings.size),
                  .name = new_name(".mp4"),
                  .arriving = gl::FrameReadbacks(settings.size),
                  .fps = settings.fps};
    const Encoding encoding{.size = settings.size, .fps = settings.fps};
    remove_abandoned_parts(recording_->name->path());
    recording_->video = std::make_unique<FrameQueue>(
        std::make_unique<VideoWriter>(recording_->name->path(), encoding));

    if (const auto note = encoding.padding_note()) workspace_.notices.tell(*note);
    record_frame();
}

void Captures::stop_recording() {
    recording_->video->push(recording_->frames - 1, recording_->arriving.finish_oldest());
    clips_.push_back(
        {std::move(recording_->name), std::move(recording_->video), *recorded_seconds()});
    recording_.reset();
}

void Captures::record_frame() {
    const FrameNumber frame = recording_->frames++;
    renderer_.draw(workspace_.transport.player().frame(), recording_->canvas, camera());
    recording_->arriving.start(recording_->canvas.picture());
    if (frame > 0) recording_->video->push(frame - 1, recording_->arriving.finish_oldest());
}

void Captures::record(double seconds) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(40);
    const double frame = 1 / recording_->fps;
    recording_->owed = std::min(recording_->owed, frame) + seconds;
    const bool recorded = workspace_.notices.attempt([&] {
        for (; recording_->owed >= frame && Clock::now() < deadline; recording_->owed -= frame) {
            if (!recording_->video->has_room(std::chrono::milliseconds(10))) break;
            workspace_.transport.play(frame);
            if (workspace_.transport.seeking()) break;
            record_frame();
        }
    });
    if (!recorded) recording_.reset();
}

void Captures::announce() {
    clips_.remove_if([&](const Clip& clip) {
        bool whole = false;
        if (!workspace_.notices.attempt([&] { whole = clip.video->finish({}); })) return true;
        if (!whole) return false;
        workspace_.notices.tell(
            fmt::format("Clip of {:.1f} s saved to {}", clip.seconds, to_utf8(clip.name->path())));
        if (const auto note = clip.video->note()) workspace_.notices.tell("Note: " + *note);
        return true;
    });
    screenshots_.remove_if([&](std::future<std::string>& job) {
        if (job.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        workspace_.notices.attempt([&] { workspace_.notices.tell(job.get()); });
        return true;
    });
}

void Captures::finish() {
    if (recording_) stop_recording();
    wait_for_files();
}

void Captures::wait_for_files() {
    for (const std::future<std::string>& job : screenshots_) job.wait();
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    for (announce(); writing() && std::chrono::steady_clock::now() < deadline; announce())
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    abandon();
}

void Captures::abandon() {
    for (const Clip& clip : clips_) {
        workspace_.notices.complain(fmt::format("ffmpeg had not finished, so {} was not written",
                                                to_utf8(clip.name->path())));
    }
    clips_.clear();
}

}  // namespace springwater::ui
