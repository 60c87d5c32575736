#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>

#include "cli/commands.h"
#include "core/error.h"
#include "core/limits.h"
#include "gl/driver.h"
#include "io/os.h"
#include "io/text.h"
#include "scene/file/assignment.h"
#include "scene/table/schema.h"

namespace springwater::cli {
namespace {

void forbid(const Option& option, std::string_view reason) {
    if (option.text) throw InputError("{} {}", option.name, reason);
}

void read_times(const RenderCommand& command, ExportDef& settings) {
    settings.fps = command.fps.number({0.01, 1000}).value_or(settings.fps);
    settings.speed = command.speed.number({0.001, 1000}).value_or(settings.speed);
    // Seconds of the result, which slow motion stretches.
    const Range times{0, limits::duration / settings.speed};
    if (settings.format == Format::png_still) {
        for (const Option* range : {&command.from, &command.to, &command.frames}) {
            forbid(*range,
                   "is for a video or a sequence; use --time for a still, or put %04d in the "
                   "file's name");
        }
        settings.time = command.time.number(times).value_or(settings.time);
        return;
    }
    forbid(command.time, "is for a still; use --from and --to for a video or a sequence");
    settings.from = command.from.number(times).value_or(settings.from);
    if (command.frames.text) {
        forbid(command.to, "and --frames both say where to end; give one");
        const double most = std::min(2e9, std::round((times.max - settings.from) * settings.fps));
        settings.frames = static_cast<int>(*command.frames.whole({1, most}));
    } else if (command.to.text) {
        settings.to = command.to.number(times);
        settings.frames.reset();
    }
}

/// Reads an option by its key's row. One that the format has no use for is refused.
void read_setting(const Parameter& parameter, const Option& option, Scene& holder) {
    if (!option.text) return;
    const Item item = item_of(ItemKind::exported);
    if (!item.uses(holder, parameter)) forbid(option, fmt::format("is for {}", option.needs));
    Parameter renamed = parameter;  // So that a refusal names the option.
    renamed.key = option.name;
    item.set(holder, parameter, ValueReader({}).read(renamed, *option.text));
}

void read_grid(const RenderCommand& command, ExportDef& settings) {
    if (!command.grid) return;
    if (settings.format != Format::sheet)
        throw InputError("--grid is for a sprite sheet; add --sheet");
    forbid(command.settings.at(&parameter_of<&ExportDef::padding>()),
           "and --grid do not go together: a grid's cells fill the texture");
    const std::optional<Size> grid = parse_pair(*command.grid);
    if (!grid)
        throw InputError("--grid must be columns by rows, like 4x4, not {}",
                         excerpt(*command.grid));
    settings.columns = grid->width;
    settings.rows = grid->height;
}

Path file_for(const RenderCommand& command, const Scene& scene, const SceneText& source) {
    if (command.output) return path_from_utf8(*command.output);
    if (!command.saved || scene.exported.file.empty())
        throw InputError("--output is required; name the file to write, as in -o lake.mp4");
    return named_for(scene.exported.format,
                     source.file.value_or("").parent_path() / path_from_utf8(scene.exported.file));
}

void print_stats(const RenderStats& stats, std::chrono::duration<double> took) {
    const nlohmann::ordered_json figures{{"renderer", gl::renderer_name()},
                                         {"frames", stats.frames},
                                         {"ticks", stats.ticks},
                                         {"droplets_peak", stats.droplets_peak},
                                         {"seconds", std::round(1000 * took.count()) / 1000}};
    // On one line, with a space after each colon and comma.
    std::string line;
    for (const char c : figures.dump(0, ' ', false, nlohmann::json::error_handler_t::replace)) {
        if (c != '\n' || line.ends_with(',')) line += c == '\n' ? ' ' : c;
    }
    fmt::print("{}\n", line);
}

/// Runs a job to its end, unless the user interrupts it. On a terminal, a line on standard error
/// shows how far it is, and is then wiped.
void run_with_progress(RenderJob& job) {
    const auto show = [shows = os::is_terminal(stderr)](std::string_view line) {
        if (shows) fmt::print(stderr, "\r{:<70}\r", line);
    };
    const auto stop_if_interrupted = [&] {
        if (!os::interrupted()) return;
        throw SystemError("interrupted before {} was finished",
                          to_utf8(job.plan().output().path()));
    };
    constexpr FrameNumber bar = 24;
    const FrameNumber all = job.plan().frames().size();
    try {
        while (!job.step(std::chrono::milliseconds(100))) {
            stop_if_interrupted();
            show(fmt::format("[{:<{}}] frame {} of {}{}",
                             std::string(bar * job.frames_done() / all, '#'), bar,
                             job.frames_done(), all, job.time_left()));
        }
    } catch (const Error&) {
        show("");
        stop_if_interrupted();  // An interrupt also breaks off a write to ffmpeg.
        throw;
    }
    show("");
}

}  // namespace

RenderPlan plan_for(const RenderCommand& command, const Scene& scene, const SceneText& source) {
    const Path file = file_for(command, scene, source);
    Scene holder;
    if (command.saved) holder.exported = scene.exported;
    ExportDef& settings = holder.exported;
    const Format named = Output(file).format();
    const bool sheet =
        command.sheet || (settings.format == Format::sheet && named == Format::png_still);
    settings.format = sheet ? Format::sheet : named;
    if (command.size) {
        const Size size = parse_size(*command.size, "--size");
        settings.width = size.width;
        settings.height = size.height;
    }
    read_times(command, settings);
    for (const auto& [parameter, option] : command.settings)
        read_setting(*parameter, option, holder);
    read_grid(command, settings);
    return {scene, settings, file, command.scene.files_read(source)};
}

void run_job(const RenderCommand& command, const std::vector<RenderPlan>& plans,
             const std::optional<CaptionedGrid>& grid) {
    const auto note = [](const std::optional<std::string>& line) {
        if (line) fmt::print(stderr, "note: {}\n", *line);
    };
    std::ranges::for_each(plans[0].notes(), note);
    if (!grid) note(plans[0].encoding().padding_note());

    const auto start = std::chrono::steady_clock::now();
    const gl::HeadlessContext context;
    os::defer_interrupts();
    RenderJob job(plans, grid, command.stats && !grid);
    run_with_progress(job);
    std::ranges::for_each(std::span(job.plan().notes()).subspan(plans[0].notes().size()), note);
    note(job.note());
    for (const std::string& warning : job.warnings()) fmt::print(stderr, "warning: {}\n", warning);
    if (command.stats) print_stats(job.stats(), std::chrono::steady_clock::now() - start);
}

void run_render(const RenderCommand& command) {
    const SceneText source = find_scene(command.scene.name);
    run_job(command, {plan_for(command, command.scene.load(source), source)});
}

}  // namespace springwater::cli
