#pragma once

#include <functional>
#include <string>

#include "capture/output.h"
#include "scene/scene.h"

namespace springwater {

/// The frames from `first` up to, and not including, `end`.
struct FrameRange {
    FrameNumber first = 0;
    FrameNumber end = 1;

    FrameNumber size() const { return end - first; }
};

/// Everything about a render but its scene.
struct RenderJob {
    Output output;
    Size size{1280, 720};
    double fps = 60;
    double speed = 1;  ///< Seconds of the scene in each second of the result.
    FrameRange frames;
    double still_time = 1;  ///< Seconds; for a still, in place of the frame's number.
    bool counts_droplets = false;

    double time_of(FrameNumber frame) const;
};

struct RenderStats {
    std::string renderer;
    FrameNumber frames = 0;
    Tick ticks = 0;
    /// The most alive at once, from the scene's start if the job counts droplets.
    std::size_t droplets_peak = 0;
};

/// Renders a job to its files, in the current GL context. `report` is called often with the number
/// of frames done, and may throw to cancel.
RenderStats render(const Scene& scene, const RenderJob& job,
                   const std::function<void(FrameNumber)>& report);

}  // namespace springwater
