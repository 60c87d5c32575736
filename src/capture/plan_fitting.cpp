// The part of a RenderPlan that waits for a survey of its effect.
#include <fmt/format.h>

#include "capture/render_plan.h"

namespace springwater {

Range RenderPlan::surveyed() const {
    if (settings_.trim) {
        const auto in_scene = [&](double time) {
            return time_map_.scene_time(time * settings_.speed);
        };
        return {in_scene(settings_.from), settings_.to ? in_scene(*settings_.to) : scene_.duration};
    }
    // Anything but a sheet may be rendered in parts, and they must all get the same camera.
    const bool fits = settings_.fit || settings_.crop || settings_.pixels_per_unit;
    if (settings_.format != Format::sheet && fits) return {0, scene_.duration};
    return {time_of(frames_.first, 0), time_of(frames_.end, 0)};
}

void RenderPlan::fit_to(const Effect& effect) {
    awaits_survey_ = false;
    framing_.fit_to(effect);
    if (settings_.crop && !effect.bounds) {
        warnings_.emplace_back("nothing moves in the picture, so there is nothing to crop to");
    } else if (settings_.crop) {
        // Art pixels keep the size that they had.
        const int block = scene_.style.block_size(settings_.width);
        settings_.width = framing_.size().width;
        settings_.height = framing_.size().height;
        scene_.style.resolution = settings_.width / block;
        notes_.push_back(fmt::format("cropped to {}x{}", settings_.width, settings_.height));
    }
    if (settings_.trim) trim_to(effect);
    if (settings_.trim || settings_.crop) lay_out_files();
    const bool shows_spray = settings_.part != Part::liquid && settings_.part != Part::bodies;
    if (is_flipbook() && shows_spray) warn_of_clipping(effect);
}

// Frame 0 is one frame after the hit, when there is first something to see, and the last is at the
// end. So the frames' durations add up to the effect's own.
void RenderPlan::trim_to(const Effect& effect) {
    Range seconds = surveyed();
    if (!effect.landed) {
        warnings_.emplace_back("nothing is thrown into the air, so there is nothing to trim to");
    } else if (effect.unfinished) {
        if (effect.first_hit) seconds.min = std::min(effect.first_hit->time, seconds.max - 0.01);
        warnings_.push_back(fmt::format(
            "the effect is cut off: liquid is still in the air at {:.3g} s; {}", seconds.max,
            settings_.to ? "give a later end, or none"
                         : "give its sources a duration, or loop it instead"));
    } else {
        seconds = {effect.first_hit ? effect.first_hit->time : seconds.min, *effect.landed};
    }
    const double start = time_map_.played_time(seconds.min);
    const double length = time_map_.played_time(seconds.max) - start;
    const double wanted = length / settings_.speed * settings_.fps;
    frames_ = {0, static_cast<FrameNumber>(std::max(std::ceil(wanted - 1e-6), 1.0))};
    if (settings_.frames || fills_grid()) {
        frames_.end = settings_.frames ? *settings_.frames
                                       : FrameNumber{*settings_.columns} * *settings_.rows;
        settings_.fps *= static_cast<double>(frames_.end) / wanted;
    }
    if (settings_.format == Format::gif && settings_.fps > fastest_gif)
        settings_.speed *= fastest_gif / std::exchange(settings_.fps, fastest_gif);
    frames_skipped_ = start / settings_.speed * settings_.fps + 1;
    const double end = time_of(frames_.end - 1, 0);
    if (!effect.unfinished) dies_away_ = {std::min(seconds.middle(), end), end};
    notes_.push_back(fmt::format("trimmed from {:.3g} s to {:.3g} s: {} frames, at {:.3g} a second",
                                 seconds.min, seconds.max, frames_.size(), settings_.fps));
}

std::optional<double> RenderPlan::ripples_at(double time) const {
    if (settings_.part != Part::splash || settings_.tile || !leaves_out_ripples()) return {};
    return dies_away_ ? 1 - ramp(dies_away_->min - 1e-9, dies_away_->max, time) : 1;
}

std::optional<double> RenderPlan::stray_size_at(double time) const {
    constexpr double seconds_to_shrink = 0.15;
    const double left = dies_away_ ? dies_away_->max - time : HUGE_VAL;
    // Even with no strays, a drop that has just gone under may still glow above the surface.
    if (settings_.strays == 0 && left > 1e-6) return std::nullopt;
    return std::clamp(left / seconds_to_shrink, 0.0, 1.0);
}

void RenderPlan::warn_of_clipping(const Effect& effect) {
    const Range seconds{time_of(frames_.first, 0) - 1e-6, time_of(frames_.end, 0) + 1e-6};
    const Effect::Moment* last = nullptr;
    bool clipped = false;
    for (const Effect::Moment& moment : effect.moments) {
        if (!seconds.contains(moment.time)) continue;
        last = &moment;
        if (clipped || !moment.spray || !effect.spray ||
            !framing_.clips(moment.spray->within(*effect.spray), moment.camera))
            continue;
        clipped = true;
        warnings_.push_back(
            fmt::format("spray is clipped by the edge of the cell, first in frame {}; {}",
                        frame_at(moment.time) - frames_.first, framing_.remedy_for(effect)));
    }
    if (settings_.trim || settings_.loop || settings_.format == Format::png_still) return;
    if (last != nullptr && last->spray)
        warnings_.emplace_back(
            "the effect is cut off: liquid is still in the air after the last frame; fit the range "
            "to it (--trim), or loop it");
}

}  // namespace springwater
