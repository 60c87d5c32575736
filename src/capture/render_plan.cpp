#include "capture/render_plan.h"

#include <fmt/format.h>

#include <ranges>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"
#include "playback/settling.h"
#include "render/current.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

[[noreturn]] void refuse_length() {
    throw InputError("that is past the limit of {} s of the scene's time; end it sooner",
                     limits::duration);
}

}  // namespace

RenderPlan::RenderPlan(Scene scene, ExportDef settings, const Path& file,
                       std::span<const Path> sources)
    : scene_(std::move(scene)),
      settings_(std::move(settings)),
      maps_{{RenderOutput::color, Output(file)}},
      inputs_(files_of(scene_, sources)),
      time_map_(scene_) {
    check_format();
    choose_maps();
    if (settings_.tile) prepare_tile();
    if (settings_.loop) prepare_loop();
    framing_ = Framing(scene_, settings_);
    choose_frames();
    note_speed();
    awaits_survey_ = settings_.fit || settings_.trim || settings_.crop || is_flipbook();
    if (!settings_.trim && !settings_.crop) lay_out_files();
}

void RenderPlan::check_format() {
    if (settings_.format != Format::sheet) {
        settings_.format = output().format();
    } else if (output().format() != Format::png_still) {
        throw InputError("a sheet is one PNG, so it cannot be {}; use a name like splash.png",
                         in_quotes(to_utf8(output().path())));
    } else {
        frame_name(settings_.frame_names, "", 0);
    }
    if (settings_.transparent && settings_.format == Format::mp4)
        throw InputError("MP4 has no alpha, so it cannot be transparent; use PNG, WebM or MOV");
    if (settings_.part != Part::all && settings_.format_has_alpha()) settings_.transparent = true;
    if (settings_.format == Format::gif && settings_.fps > fastest_gif) {
        notes_.push_back(fmt::format(
            "players slow a GIF above 50 fps, so it is made at 50 and not {:g}", settings_.fps));
        settings_.fps = fastest_gif;
    }
    // The Export page hides these where they mean nothing, and keeps their values.
    if (settings_.format == Format::png_still) settings_.trim = false;
    if (!settings_.pixels_per_unit) settings_.crop = false;
    if (settings_.trim && settings_.loop)
        throw InputError("a loop has no ends, so it cannot also be trimmed; choose one");
}

void RenderPlan::choose_maps() {
    if (settings_.normals && settings_.motion_vectors)
        throw InputError(
            "normals and motion vectors cannot both be in place of the colours; for all three, use "
            "--with-normals and --with-motion-vectors");
    if (settings_.has_motion_vectors() && settings_.format == Format::gif)
        throw InputError("a GIF's palette cannot hold motion vectors; use a sheet or PNG frames");
    if (settings_.normals) maps_.front().output = RenderOutput::normals;
    if (settings_.motion_vectors) maps_.front().output = RenderOutput::motion;
    if (settings_.with_normals && !settings_.normals)
        maps_.push_back({RenderOutput::normals, output().with_suffix("_normals")});
    if (settings_.with_motion_vectors && !settings_.motion_vectors)
        maps_.push_back({RenderOutput::motion, output().with_suffix("_motion")});
}

/// The steps that need the frames and the size.
void RenderPlan::lay_out_files() {
    check_style();
    if (settings_.format == Format::sheet) {
        sheet_ = SheetLayout::plan(settings_, frames_.size());
        for (const Sidecar& sidecar : sidecars_for(settings_)) {
            const Path file = sidecar.beside(output().path());
            if (is_there(full_path(file))) replaced_.push_back(file);
        }
    }
    for (const Map& map : maps_) look_at_disk(map.file);
    for (const Path& file : replaced_) check_not_an_input(file, inputs_);
}

void RenderPlan::check_style() {
    const Style& style = scene_.style;
    if (style.mode != StyleMode::pixel) {
        if (std::max(settings_.width, settings_.height) * settings_.supersample <=
            limits::image_side)
            return;
        throw InputError(
            "{}x{} supersampled {} times is past the limit of {} pixels a side; lower one of them",
            settings_.width, settings_.height, settings_.supersample, limits::image_side);
    }
    if (std::exchange(settings_.supersample, 1) > 1)
        notes_.emplace_back("pixel art keeps its hard edges, so it is not supersampled");
    const int block = style.block_size(settings_.width);
    if (settings_.tile && settings_.width % block != 0)
        throw InputError(
            "a tile must be a whole number of art pixels wide; use a width that is a "
            "multiple of {}",
            block);
    if (settings_.width % style.resolution == 0) return;
    notes_.push_back(
        fmt::format("{} is not a multiple of style.resolution ({}), so the art is {} pixels "
                    "across, in blocks of {}",
                    settings_.width, style.resolution, style.native_size(size()).width, block));
}

void RenderPlan::prepare_tile() {
    const auto same_span = [&](const PoolDef& pool) {
        const PoolShape first = scene_.pools[0].shape();
        return pool.shape().extent().min == first.extent().min &&
               pool.shape().width() == first.width();
    };
    if (scene_.pools.empty())
        throw InputError("a tile is one pool from end to end, and the scene has none; add a pool");
    if (!std::ranges::all_of(scene_.pools, same_span))
        throw InputError(
            "a tile is one pool from end to end, and the scene has {}; keep one, or "
            "give them all the same left and width",
            scene_.pools.size());
    if (settings_.fit || settings_.crop)
        throw InputError(
            "a tile's camera is the pool's width, so it cannot also be fitted; choose one");
    bool joined = false;
    for (PoolDef& pool : scene_.pools)
        joined = std::exchange(pool.springs.ends, Ends::wrapping) != Ends::wrapping || joined;
    if (joined) notes_.emplace_back("the pool's ends are made to wrap, so that it tiles");
}

void RenderPlan::prepare_loop() {
    const double played = time_map_.played_time(scene_.duration) / settings_.speed;
    lap_frames_ = std::max<FrameNumber>(1, round_half_up(played * settings_.fps));
    const Tick ticks = lap_ticks(scene_);
    const double pace = scene_.time_of(ticks) / scene_.duration * played * settings_.fps /
                        static_cast<double>(lap_frames_);
    if (std::abs(pace - 1) > 1e-6) {
        notes_.push_back(fmt::format(
            "a lap is {} frames and {} ticks, so time is stretched to fit: it runs {:.2g}% {}",
            lap_frames_, ticks, 100 * std::abs(pace - 1), pace > 1 ? "fast" : "slow"));
    }
    std::ranges::move(jumps_in_loop(scene_), std::back_inserter(notes_));
    for (const PoolDef& pool : scene_.pools) {
        const double lap = scene_.time_of(ticks);
        const double speed =
            lap_distance(pool.look, pool.current * lap, settings_.tile ? pool.shape().width() : 0) /
            lap;
        if (std::abs(speed - pool.current) <= 0.02 * std::abs(speed) ||
            (!pool.look.texture && pool.look.crust == 0))
            continue;
        notes_.push_back(
            fmt::format("to loop, the {} travels at {:.3g} and not the current's {:g}; a duration "
                        "of {:.4g} would "
                        "keep its speed",
                        pool.look.texture ? "texture" : "crust", speed, pool.current,
                        speed * lap / pool.current));
    }
}

void RenderPlan::choose_frames() {
    const double fps = settings_.fps;
    if (settings_.trim) {
        if (surveyed().size() <= 0)
            throw InputError("there is nothing to trim from {} s to the end; give a later --to",
                             settings_.from);
        if (surveyed().max > limits::duration + 1) refuse_length();
        return;
    }
    if (settings_.format != Format::png_still) {
        const FrameNumber first = round_half_up(settings_.from * fps);
        const double to =
            settings_.to.value_or(settings_.loop ? static_cast<double>(lap_frames_) / fps
                                                 : time_map_.played_time(scene_.duration));
        frames_ = {first, settings_.frames ? first + *settings_.frames : round_half_up(to * fps)};
        if (fills_grid() && !settings_.frames && !settings_.to) {
            const FrameNumber cells = FrameNumber{*settings_.columns} * *settings_.rows;
            if (cells != frames_.size())
                notes_.push_back(fmt::format("the grid is filled with {} frames, which last {:g} s",
                                             cells, static_cast<double>(cells) / fps));
            frames_.end = first + cells;
        }
        if (frames_.size() <= 0)
            throw InputError("there are no frames from {} s to {} s at {} fps; give a later --to",
                             settings_.from, to, fps);
        const bool one_piece = settings_.format != Format::png_sequence;
        if (settings_.loop && one_piece && frames_.size() % lap_frames_ != 0) {
            notes_.push_back(
                fmt::format("a lap is {} frames, so these {} will not loop; for a loop of that "
                            "length, set duration to {:.5g}",
                            lap_frames_, frames_.size(),
                            static_cast<double>(frames_.size()) / fps * settings_.speed));
        }
    }
    if (time_of(frames_.end - 1, 0) > limits::duration + 1) refuse_length();
}

/// With no end given, a result is as long as the scene whatever its speed, which surprises people.
void RenderPlan::note_speed() {
    if (settings_.speed == 1 || settings_.format == Format::png_still || settings_.loop ||
        settings_.trim || settings_.to || settings_.frames || fills_grid())
        return;
    const double all = time_map_.played_time(scene_.duration) / settings_.speed;
    if (settings_.speed > 1) {
        notes_.push_back(fmt::format(
            "at speed {:g} this runs on past the scene's end; to stop there, use --to {:g}",
            settings_.speed, all));
        return;
    }
    std::string share = fmt::format("{:.3g}%", 100 * settings_.speed);
    if (settings_.speed == 0.25) share = "quarter";
    if (settings_.speed == 0.5) share = "half";
    notes_.push_back(
        fmt::format("at speed {:g} this ends after only the first {} of the scene; for all of it, "
                    "use --to {:g}",
                    settings_.speed, share, all));
}

void RenderPlan::look_at_disk(const Output& output) {
    std::vector<FrameNumber> older;
    for (const FrameNumber frame : output.frames_on_disk()) {
        if (frames_.contains(frame)) {
            replaced_.push_back(output.path_of(frame));
        } else {
            older.push_back(frame);
        }
    }
    if (settings_.format != Format::png_sequence && is_there(full_path(output.path())))
        replaced_.push_back(output.path());

    if (older.empty()) return;
    const auto name = [&](FrameNumber frame) { return to_utf8(output.path_of(frame).filename()); };
    notes_.push_back(
        older.size() == 1
            ? fmt::format("1 older frame of this sequence is left as it is: {}", name(older[0]))
            : fmt::format("{} older frames of this sequence are left as they are, from {} to {}",
                          older.size(), name(older.front()), name(older.back())));
}

void RenderPlan::set_motion_scale(double scale) {
    settings_.motion_scale = scale;
    notes_.push_back(fmt::format("the motion vectors' scale is {:g}", scale));
}

SheetDescription RenderPlan::sheet_description() const {
    SheetDescription sheet{.picture = output().path(),
                           .layout = sheet_,
                           .frames = static_cast<int>(frames_.size()),
                           .fps = settings_.fps,
                           .loops = settings_.loop,
                           .pivot = pivot(),
                           .frame_names = settings_.frame_names,
                           .pixels_per_unit = settings_.pixels_per_unit};
    if (settings_.has_motion_vectors()) sheet.motion_scale = settings_.motion_scale;
    for (const Map& map : maps().subspan(1))
        (map.output == RenderOutput::normals ? sheet.normal_map : sheet.motion_map) =
            map.file.path();
    return sheet;
}

RenderOptions RenderPlan::options(RenderOutput output, double time) const {
    return {.transparent = settings_.transparent,
            .part = settings_.part,
            .output = output,
            .supersample = settings_.supersample,
            .stray_size = stray_size_at(time)};
}

TouchUp RenderPlan::touch_up(RenderOutput output) const {
    using enum TouchUp::Alpha;
    if (output == RenderOutput::motion)
        return {.motion_scale = settings_.motion_scale, .tiles = settings_.tile};
    if (!settings_.transparent) return {.alpha = settings_.format_has_alpha() ? kept : on_black};
    const Color drops =
        scene_.pools.empty() ? DropletSettings().color : scene_.pools[0].droplets.color;
    return {.alpha = settings_.format_has_alpha() ? kept : hard,
            .clear_color = format_of(output).neutral.value_or(drops)};
}

Encoding RenderPlan::encoding(RenderOutput output) const {
    return {.format = settings_.format,
            .size = size(),
            .fps = settings_.fps,
            .quality = settings_.quality,
            .alpha = settings_.transparent && output != RenderOutput::motion,
            .codec = settings_.codec,
            .exact_colors = scene_.style.mode == StyleMode::pixel,
            .content = format_of(output).content};
}

double RenderPlan::time_of(FrameNumber frame) const {
    return (time_of(frame, (exposures() - 1) / 2) + time_of(frame, exposures() / 2)) / 2;
}

FrameNumber RenderPlan::frame_at(double time) const {
    const auto numbers = std::views::iota(frames_.first, frames_.end);
    return *std::ranges::partition_point(numbers, [&](FrameNumber frame) {
        return frame + 1 < frames_.end && (time_of(frame) + time_of(frame + 1)) / 2 < time;
    });
}

double RenderPlan::time_of(FrameNumber frame, int exposure) const {
    // The shutter is open around the frame's own time, so that a blur does not lag.
    const double shutter = settings_.motion_blur * ((exposure + 0.5) / exposures() - 0.5);
    const double own =
        settings_.format == Format::png_still ? settings_.time * settings_.fps : frames_skipped_;
    return scene_time(own + static_cast<double>(frame) + shutter);
}

double RenderPlan::scene_time(double frame) const {
    if (!settings_.loop)
        return time_map_.scene_time(std::max(frame, 0.0) / settings_.fps * settings_.speed);
    const auto each = static_cast<double>(lap_frames_);
    const double laps = std::floor(frame / each);
    const double within =
        time_map_.scene_time((frame - laps * each) / each * time_map_.played_time(scene_.duration));
    return (laps + within / scene_.duration) * scene_.time_of(lap_ticks(scene_));
}

}  // namespace springwater
