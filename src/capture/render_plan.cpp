#include "capture/render_plan.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"
#include "playback/settling.h"
#include "scene/table/schema.h"

namespace springwater {

RenderPlan::RenderPlan(Scene scene, ExportDef settings, const Path& file,
                       std::span<const Path> sources)
    : scene_(std::move(scene)), settings_(std::move(settings)), output_(file), time_map_(scene_) {
    check_format();
    check_style();
    if (settings_.tile) prepare_tile();
    if (settings_.loop) prepare_loop();
    choose_frames();
    if (settings_.format == Format::sheet) sheet_ = SheetLayout::plan(settings_, frames_.size());
    note_speed();
    look_at_disk(files_of(scene_, sources));
}

void RenderPlan::check_format() {
    if (settings_.format != Format::sheet) {
        settings_.format = output_.format();
    } else if (output_.format() != Format::png_still) {
        throw InputError("a sheet is one PNG, so it cannot be {}; use a name like splash.png",
                         in_quotes(to_utf8(output_.path())));
    }
    if (settings_.transparent && !settings_.format_has_alpha())
        throw InputError("{} has no alpha, so it cannot be transparent; use PNG, WebM or MOV",
                         settings_.format == Format::gif ? "GIF" : "MP4");
    if (settings_.part != Part::all && settings_.format_has_alpha()) settings_.transparent = true;
    constexpr double fastest_gif = 50;
    if (settings_.format == Format::gif && settings_.fps > fastest_gif) {
        notes_.push_back(fmt::format(
            "players slow a GIF above 50 fps, so it is made at 50 and not {:g}", settings_.fps));
        settings_.fps = fastest_gif;
    }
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
    if (settings_.fit)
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
}

void RenderPlan::choose_frames() {
    const double fps = settings_.fps;
    if (settings_.format != Format::png_still) {
        const FrameNumber first = round_half_up(settings_.from * fps);
        const double to =
            settings_.to.value_or(settings_.loop ? static_cast<double>(lap_frames_) / fps
                                                 : time_map_.played_time(scene_.duration));
        frames_ = {first, settings_.frames ? first + *settings_.frames : round_half_up(to * fps)};
        if (settings_.format == Format::sheet && settings_.columns && settings_.rows &&
            !settings_.frames && !settings_.to) {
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
    if (time_of(frames_.end - 1, 0) > limits::duration + 1)
        throw InputError("that is past the limit of {} s of the scene's time; end it sooner",
                         limits::duration);
}

/// With no end given, a result is as long as the scene whatever its speed, which surprises people.
void RenderPlan::note_speed() {
    const bool fills_grid =
        settings_.format == Format::sheet && settings_.columns && settings_.rows;
    if (settings_.speed == 1 || settings_.format == Format::png_still || settings_.loop ||
        settings_.to || settings_.frames || fills_grid)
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

void RenderPlan::look_at_disk(std::span<const Path> inputs) {
    std::vector<FrameNumber> older;
    for (const FrameNumber frame : output_.frames_on_disk()) {
        if (frames_.contains(frame)) {
            replaced_.push_back(output_.path_of(frame));
        } else {
            older.push_back(frame);
        }
    }
    const auto add_if_there = [this](const Path& file) {
        if (is_there(full_path(file))) replaced_.push_back(file);
    };
    if (settings_.format != Format::png_sequence) add_if_there(output_.path());
    if (settings_.format == Format::sheet) add_if_there(sheet_description(output_.path()));
    for (const Path& file : replaced_) check_not_an_input(file, inputs);

    if (older.empty()) return;
    const auto name = [this](FrameNumber frame) {
        return to_utf8(output_.path_of(frame).filename());
    };
    notes_.push_back(
        older.size() == 1
            ? fmt::format("1 older frame of this sequence is left as it is: {}", name(older[0]))
            : fmt::format("{} older frames of this sequence are left as they are, from {} to {}",
                          older.size(), name(older.front()), name(older.back())));
}

RenderOptions RenderPlan::options() const {
    return {settings_.transparent, settings_.part,
            settings_.normals ? RenderOutput::normals : RenderOutput::color, settings_.supersample};
}

Encoding RenderPlan::encoding() const {
    const bool pixel_art = scene_.style.mode == StyleMode::pixel;
    return {settings_.format,      size(),          settings_.fps, settings_.quality,
            settings_.transparent, settings_.codec, pixel_art,     pixel_format().content};
}

double RenderPlan::time_of(FrameNumber frame, int exposure) const {
    // The shutter is open around the frame's own time, so that a blur does not lag.
    const double shutter = settings_.motion_blur * ((exposure + 0.5) / exposures() - 0.5);
    const double own = settings_.format == Format::png_still ? settings_.time * settings_.fps
                                                             : static_cast<double>(frame);
    return scene_time(own + shutter);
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

Camera RenderPlan::camera_for(const Scene& shown) const {
    const double aspect = size().aspect();
    if (!settings_.tile) return camera_of(shown, aspect);
    // Nothing below the floor is shown, and by default the surface has room above it.
    const PoolShape pool = shown.pools[0].shape();
    const double height = pool.width() / aspect;
    const double wanted = shown.camera.center ? shown.camera.center->y : pool.level();
    const double middle =
        std::max(std::clamp(wanted, pool.level() - 0.3 * height, pool.level() + 0.2 * height),
                 pool.lowest() + height / 2);
    return {{pool.extent().middle(), middle}, pool.width()};
}

}  // namespace springwater
