#include "ui/captures.h"

#include <fmt/core.h>

#include <algorithm>

namespace springwater::ui {

Camera Captures::camera() const {
    return workspace_.view.value_or(camera_of(workspace_.scene(), aspect()));
}

std::optional<double> Captures::recorded_seconds() const {
    if (!recording_) return std::nullopt;
    return static_cast<double>(recording_->frames) / recording_->fps;
}

std::shared_ptr<ReservedName> Captures::new_name(std::string_view extension) const {
    return std::make_shared<ReservedName>(
        settings.folder /
        path_from_utf8(fmt::format("{}-{}{}", workspace_.name(), os::timestamp(), extension)));
}

void Captures::screenshot() {
    workspace_.notices.attempt([&] {
        Canvas canvas(settings.size);
        workspace_.player.draw(canvas, camera());
        const std::shared_ptr<ReservedName> name = new_name(".png");
        finishing_.push_back(std::async(std::launch::async, [name, image = canvas.read()] {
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
    recording_ = {.canvas = Canvas(settings.size), .name = new_name(".mp4"), .fps = settings.fps};
    const Encoding encoding{.size = settings.size, .fps = settings.fps};
    recording_->video = std::make_unique<VideoWriter>(recording_->name->path(), encoding);
    if (const auto note = encoding.padding_note()) workspace_.notices.tell(*note);
    record_frame();
}

void Captures::stop_recording() {
    finishing_.push_back(std::async(
        std::launch::async, [name = std::move(recording_->name),
                             video = std::move(recording_->video), seconds = *recorded_seconds()] {
            video->finish();
            return fmt::format("Clip of {:.1f} s saved to {}", seconds, to_utf8(name->path()));
        }));
    recording_.reset();
}

void Captures::record_frame() {
    workspace_.player.draw(recording_->canvas, camera());
    recording_->video->write(recording_->frames++, recording_->canvas.read());
}

void Captures::record(double seconds) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(40);
    const double frame = 1 / recording_->fps;
    recording_->owed = std::min(recording_->owed, frame) + seconds;
    const bool recorded = workspace_.notices.attempt([&] {
        for (; recording_->owed >= frame && Clock::now() < deadline; recording_->owed -= frame) {
            workspace_.player.advance(frame * workspace_.speed);
            record_frame();
        }
    });
    if (!recorded) recording_.reset();
}

void Captures::announce() {
    finishing_.remove_if([&](std::future<std::string>& job) {
        if (job.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        workspace_.notices.attempt([&] { workspace_.notices.tell(job.get()); });
        return true;
    });
}

void Captures::finish() {
    if (recording_) stop_recording();
    for (const std::future<std::string>& job : finishing_) job.wait();
    announce();
}

}  // namespace springwater::ui
