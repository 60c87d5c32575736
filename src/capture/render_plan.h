#pragma once

#include <string>
#include <vector>

#include "capture/encoding.h"
#include "capture/output.h"
#include "playback/descriptors.h"
#include "render/options.h"
#include "scene/keyframes/time_map.h"
#include "scene/scene.h"

namespace springwater {

/// A render, worked out and checked before anything is drawn. The Export page and `render` both
/// come through here.
class RenderPlan {
public:
    /// The file's name picks the format, but a PNG is a sheet if `settings` says so. `sources` are
    /// what was read to make the scene, which it will not replace. Throws InputError.
    RenderPlan(Scene scene, ExportDef settings, const Path& file,
               std::span<const Path> sources = {});

    const Scene& scene() const { return scene_; }
    /// As they will be used, which the notes explain where it is not as they were given.
    const ExportDef& settings() const { return settings_; }
    const std::vector<std::string>& notes() const { return notes_; }
    const Output& output() const { return output_; }
    /// The files that it writes and that were already there when it was planned.
    const std::vector<Path>& replaced() const { return replaced_; }
    Size size() const { return settings_.size(); }
    FrameRange frames() const { return frames_; }
    const SheetLayout& sheet() const { return sheet_; }
    Playback playback() const { return {settings_.loop, settings_.tile, size().aspect()}; }
    RenderOptions options() const;
    PixelFormat pixel_format() const { return format_of(options().output); }
    Encoding encoding() const;

    /// How many moments make each frame, and the scene's time at one of them.
    int exposures() const { return settings_.motion_blur > 0 ? settings_.blur_samples : 1; }
    double time_of(FrameNumber frame, int exposure) const;
    /// For the scene as it is at some moment, unless the camera is to be fitted.
    Camera camera_for(const Scene& shown) const;

private:
    void check_format();
    void check_style();
    void prepare_tile();
    void prepare_loop();
    void choose_frames();
    void note_speed();
    void look_at_disk(std::span<const Path> inputs);
    double scene_time(double frame) const;

    Scene scene_;
    ExportDef settings_;
    Output output_;
    TimeMap time_map_;
    FrameNumber lap_frames_ = 0;
    FrameRange frames_;
    SheetLayout sheet_;
    std::vector<std::string> notes_;
    std::vector<Path> replaced_;
};

}  // namespace springwater
