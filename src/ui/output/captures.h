#pragma once

#include <future>
#include <list>
#include <memory>
#include <optional>

#include "capture/frame_queue.h"
#include "editor/workspace.h"
#include "render/renderer.h"

namespace springwater::ui {

/// How the window's screenshots and recordings are made.
struct CaptureSettings {
    Path folder = os::pictures_folder() / "Springwater";
    Size size{1920, 1080};
    double fps = 60;
};

/// Screenshots and recordings of the view, at their own size and without the panel. Each gets a new
/// file, is finished off the window's thread, and is announced.
class Captures {
public:
    /// `renderer` listens to the workspace's own player.
    Captures(Workspace& workspace, Renderer& renderer, CaptureSettings initial)
        : settings(std::move(initial)), workspace_(workspace), renderer_(renderer) {}

    void screenshot();
    void toggle_recording() { recording_ ? stop_recording() : start_recording(); }
    /// Does nothing if there is none.
    void stop_recording();

    /// While recording, plays on by up to `seconds` in steps of one frame, and records each. On a
    /// slow machine the water slows down and the clip loses nothing.
    void record(double seconds);
    /// Announces what has been finished since the last call.
    void announce();
    /// For screenshots, and recordings that have been stopped. It gives up on an ffmpeg that has
    /// hung.
    void wait_for_files();
    /// Whether a recording has been stopped, and its file is not yet whole.
    bool writing() const { return !clips_.empty(); }
    /// Gives up on those, and ends their ffmpegs.
    void abandon();

    /// The length of the recording so far, if there is one.
    std::optional<double> recorded_seconds() const {
        return recording_ ? std::optional(recording_->seconds()) : std::nullopt;
    }

    /// A new file in the captures folder, named for the scene and the time.
    Path file_for(std::string_view extension) const;
    /// What a capture would show now.
    Camera camera() const {
        return workspace_.view.value_or(camera_of(workspace_.shown(), aspect()));
    }
    /// Pixel art's belongs to the scene's camera, however the view is zoomed.
    PixelGrid pixel_grid() const { return pixel_grid_of(workspace_.shown(), aspect()); }
    /// Width over height: the recording's, or else the next capture's.
    double aspect() const {
        return (recording_ ? recording_->canvas.size() : settings.size).aspect();
    }

    CaptureSettings settings;

private:
    struct Recording {
        std::unique_ptr<ReservedName> name;
        std::unique_ptr<FrameQueue> video;
        Canvas canvas;
        double fps = 60;
        FrameNumber frames = 0;
        double owed = 0;  ///< Seconds that have passed and are not yet recorded.

        double seconds() const { return static_cast<double>(frames) / fps; }
    };

    void draw(Canvas& canvas);
    void start_recording();
    void record_frame();

    Workspace& workspace_;
    Renderer& renderer_;
    std::optional<Recording> recording_;
    std::list<Recording> clips_;                       ///< Those that have been stopped.
    std::list<std::future<std::string>> screenshots_;  ///< Each gives the message to show.
};

}  // namespace springwater::ui
