#pragma once

#include <string>
#include <vector>

#include "capture/effect.h"
#include "capture/encoding.h"
#include "capture/framing.h"
#include "capture/sheet_description.h"
#include "capture/touch_up.h"
#include "playback/descriptors.h"
#include "render/options.h"
#include "scene/keyframes/time_map.h"

namespace springwater {

/// A render, worked out and checked before anything is drawn. The Export page and `render` both
/// come through here.
class RenderPlan {
public:
    /// One of the pictures that are made of each frame, and where it goes.
    struct Map {
        RenderOutput output;
        Output file;
    };

    /// The file's name picks the format, but a PNG is a sheet if `settings` says so. `sources` are
    /// what was read to make the scene, which it will not replace. Throws InputError.
    RenderPlan(Scene scene, ExportDef settings, const Path& file,
               std::span<const Path> sources = {});

    /// Whether it has yet to be told of its effect. Until then its warnings and its pivot may not
    /// be the last word.
    bool awaits_survey() const { return awaits_survey_; }
    /// Whether that goes for its frames, its size or its camera too, so that none can be drawn yet.
    bool awaits_fit() const { return awaits_survey_ && (settings_.fit || leaves_out_ripples()); }
    /// The scene's seconds that a survey is to look at. A trim goes on from there.
    Range surveyed() const;
    /// Throws InputError.
    void fit_to(const Effect& effect);
    void set_motion_scale(double scale);
    /// For a still.
    void set_time(double time) { settings_.time = time; }

    const Scene& scene() const { return scene_; }
    /// As they will be used, which the notes explain where it is not as they were given.
    const ExportDef& settings() const { return settings_; }
    const std::vector<std::string>& notes() const { return notes_; }
    /// Of an effect that is cut off.
    const std::vector<std::string>& warnings() const { return warnings_; }
    /// The first goes to the file that was named.
    std::span<const Map> maps() const { return maps_; }
    const Output& output() const { return maps_.front().file; }
    /// The files that it writes and that were already there when it was planned.
    const std::vector<Path>& replaced() const { return replaced_; }
    Size size() const { return settings_.size(); }
    FrameRange frames() const { return frames_; }
    const SheetLayout& sheet() const { return sheet_; }
    SheetDescription sheet_description() const;
    Playback playback() const { return {settings_.loop, settings_.tile, size().aspect()}; }
    RenderOptions options(RenderOutput output, double time) const;
    TouchUp touch_up(RenderOutput output) const;
    Encoding encoding(RenderOutput output = RenderOutput::color) const;

    /// How many moments make each frame, and the scene's time at one of them.
    int exposures() const { return settings_.motion_blur > 0 ? settings_.blur_samples : 1; }
    double time_of(FrameNumber frame, int exposure) const;
    /// With the shutter half way.
    double time_of(FrameNumber frame) const;
    /// The one of its frames that is nearest to a time of the scene.
    FrameNumber frame_at(double time) const;

    /// For the scene as it is at some moment.
    Camera camera_for(const Scene& shown) const { return framing_.camera_for(shown); }
    Vec2 pivot() const { return framing_.pivot_in(camera_for(scene_)); }
    /// Whether the picture is fitted to the splash alone.
    bool leaves_out_ripples() const { return settings_.trim || settings_.pixels_per_unit; }
    /// The share of their height that ripples are drawn at, if they are lowered: see CalmedFrame.
    std::optional<double> ripples_at(double time) const;

private:
    void check_format();
    void choose_maps();
    void check_style();
    void prepare_tile();
    void prepare_loop();
    void choose_frames();
    void note_speed();
    void trim_to(const Effect& effect);
    void warn_of_clipping(const Effect& effect);
    void lay_out_files();
    void look_at_disk(const Output& output);
    double scene_time(double frame) const;
    /// Strays that are still in the air shrink away at a trim's end.
    std::optional<double> stray_size_at(double time) const;
    bool fills_grid() const {
        return settings_.format == Format::sheet && settings_.columns && settings_.rows;
    }
    /// Whether it is an effect for a game, which must not be cut off.
    bool is_flipbook() const {
        return settings_.format == Format::sheet || settings_.part == Part::splash;
    }

    Scene scene_;
    ExportDef settings_;
    std::vector<Map> maps_;
    std::vector<Path> inputs_;
    TimeMap time_map_;
    Framing framing_;
    bool awaits_survey_ = false;
    FrameNumber lap_frames_ = 0;
    FrameRange frames_;
    double frames_skipped_ = 0;       ///< By a trim, before its frame 0.
    std::optional<Range> dies_away_;  ///< The second half of a trimmed effect that does end.
    SheetLayout sheet_;
    std::vector<std::string> notes_;
    std::vector<std::string> warnings_;
    std::vector<Path> replaced_;
};

}  // namespace springwater
