#pragma once

#include <future>
#include <list>
#include <memory>
#include <optional>

#include "capture/frame_queue.h"
#include "editor/workspace.h"
#include "gl/readback.h"
#include "render/renderer.h"
#include "ui/output/capture_settings.h"

namespace springwater::ui {

/// Screenshots and recordings of the view, at their own size and without the panel. Each gets a new
/// file, is finished off the window's thread, and is announced.
class Captures {
public:
    /// `renderer` listens to the workspace's own player.
    Captures(Workspace& workspace, Renderer& renderer, CaptureSettings initial)
        : settings(std::move(initial)), workspace_(workspace), renderer_(renderer) {}

    void screenshot();
    void toggle_recording();

    /// While recording, plays on by up to `seconds` in steps of one frame, and records each. On a
    /// slow machine the water slows down and the clip loses nothing.
    void record(double seconds);
    /// Announces what has been finished since the last call.
    void announce();
    /// Ends any recording, and waits for all files.
    void finish();
    /// For those that have been begun. It gives up on an ffmpeg that has hung.
    void wait_for_files();
    /// Whether a recording has been stopped, and its file is not yet whole.
    bool writing() const { return !clips_.empty(); }
    /// Gives up on those, and ends their ffmpegs.
    void abandon();

    /// The length of the recording so far, if there is one.
    std::optional<double> recorded_seconds() const;

    /// A new file in the captures folder, named for the scene and the time.
    Path file_for(std::string_view extension) const;
    /// What a capture would show now.
    Camera camera() const;
    /// Width over height: the recording's, or else the next capture's.
    double aspect() const {
        return (recording_ ? recording_->canvas.size() : settings.size).aspect();
    }

    CaptureSettings settings;

private:
    struct Recording {
        Canvas canvas;
        std::shared_ptr<ReservedName> name;
        std::unique_ptr<FrameQueue> video;
        gl::FrameReadbacks arriving;
        double fps = 60;
        FrameNumber frames = 0;
        double owed = 0;  ///< Seconds that have passed and are not yet recorded.
    };

    /// A recording that has been stopped.
    struct Clip {
        std::shared_ptr<ReservedName> name;
        std::unique_ptr<FrameQueue> video;
        double seconds = 0;
    };

    std::shared_ptr<ReservedName> new_name(std::string_view extension) const;
    void start_recording();
    void stop_recording();
    void record_frame();

    Workspace& workspace_;
    Renderer& renderer_;
    std::optional<Recording> recording_;
    std::list<Clip> clips_;
    std::list<std::future<std::string>> screenshots_;  ///< Each gives the message to show.
};

}  // namespace springwater::ui
