#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/commands.h"
#include "core/error.h"
#include "io/text.h"
#include "scene/table/reference.h"

namespace springwater::cli {
namespace {

constexpr std::string_view main_examples = R"(Examples:
  springwater                                     play with the opening scene
  springwater my-pond.toml                        open a scene
  springwater presets lake > my-pond.toml         start a scene file from a preset
  springwater render lake -o lake.mp4             make a video, with no window
  springwater render --help                       more about one command

SCENE is a file or, if there is no such file, the name of a preset.
Exit status: 0 done, 2 bad input, 1 anything else.)";

constexpr std::string_view render_examples = R"(Examples:
  springwater render lake -o shot.png --time 0.6
  springwater render lake -o clip.mp4 --size 1920x1080 --fps 30 --to 4
  springwater render lake -o frames/%04d.png --frames 48 --set pool.spread=0.2
  springwater render acid -o loop.gif --loop --size 480x270 --fps 25
  springwater render splash -o hit.png --sheet --layer splash --fit --size 256x256 --fps 16)";

constexpr std::string_view sweep_examples = R"(Examples:
  springwater sweep splash --vary pool.droplets.speed=1,1.5,2 --time 0.5 -o speeds.png
  springwater sweep splash --vary pool.spread=0.01,0.1 --vary pool.material=water,lava -o grid.mp4)";

constexpr std::string_view simulate_examples = R"(Example:
  springwater simulate tutorial --ticks 100 --every 10 > heights.csv)";

constexpr std::string_view check_examples = R"(Example:
  springwater check tutorial --set pool.springconstant=0.1)";

constexpr std::string_view export_examples = R"(Examples:
  springwater export lake --to unity -o MyGame/Assets/Water
  springwater export cave.toml --to godot -o water --pool moat)";

CLI::Option* add_scene(CLI::App& command, SceneArgument& scene) {
    command
        .add_option("--set", scene.overrides,
                    "Change a key: seed=3, pool.spread=0.1, pool.1.look.color=#ff0000")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    return command.add_option("SCENE", scene.name, "A scene file, or a preset's name")
        ->type_name("");
}

CLI::Option* add_number(CLI::App& command, NumberOption& option, const std::string& placeholder,
                        const std::string& help) {
    return command.add_option(std::string(option.name), option.text, help)->type_name(placeholder);
}

void describe(CLI::App& command, WindowCommand& window) {
    add_scene(command, window.scene);
    command
        .add_option("--captures", window.captures,
                    "Where F12 and F9 save (Springwater, in your pictures folder)")
        ->type_name("FOLDER");
    command.add_option("--capture-size", window.capture_size, "The size of those (1920x1080)")
        ->type_name("WxH");
    add_number(command, window.scale, "X", "The size of the panel and its text (the screen's)");
    command.footer(std::string(main_examples));
}

void add_setting(CLI::App& command, SettingOption& option, const std::string& placeholder,
                 const std::string& help) {
    command.add_option(std::string(option.name), option.text, help)->type_name(placeholder);
}

/// The options that `render` and `sweep` share.
void add_picture_options(CLI::App& command, RenderCommand& render, const std::string& size_help) {
    add_scene(command, render.scene)->required();
    command
        .add_option("-o,--output", render.output,
                    "shot.png, frame%04d.png, or a .mp4, .webm, .mov or .gif")
        ->type_name("FILE");
    command.add_option("--size", render.size, size_help)->type_name("WxH");
    add_number(command, render.fps, "N", "Frames per second (60)");
    add_number(command, render.time, "T", "The second that a still shows (1)");
    add_number(command, render.from, "A", "The second at which a video or sequence starts (0)");
    add_number(command, render.to, "B", "The second at which it ends (the scene's duration)");
    add_number(command, render.frames, "N", "How many frames, in place of --to");
    add_number(command, render.speed, "X", "Scene time per second; 0.25 is slow motion (1)");
    command.add_flag("--loop", render.loop, "Repeat the scene after its duration, with no seam");
    command.add_flag("--tile", render.tile, "Frame the pool end to end, so that it tiles sideways");
    command.add_flag("--fit", render.fit, "Fit the camera to the whole effect");
    command.add_flag("--transparent", render.transparent,
                     "No backdrop, and straight alpha: PNG, WebM or MOV");
    add_setting(command, render.layer, "PART", "Only the liquid, droplets, bodies or splash");
    command.add_flag("--normals", render.normals, "A normal map, Y up");
    add_setting(command, render.supersample, "N",
                "Average N by N samples in each pixel, up to 4 (1)");
    add_setting(command, render.motion_blur, "X",
                "The share of a frame that the shutter is open (0)");
    add_setting(command, render.blur_samples, "N", "How many moments make that blur (8)");
    add_setting(command, render.quality, "N", "Of a video, from 1 to 100 (80)");
    add_setting(command, render.codec, "NAME", "For WebM: vp9, or vp8 for Unity (vp9)");
    command.add_flag("--stats", render.stats, "Print figures about the render, as JSON");
}

void describe(CLI::App& command, RenderCommand& render) {
    add_picture_options(command, render, "In pixels; for a sheet, of one cell (1280x720)");
    command.add_flag("--sheet", render.sheet, "A sprite sheet, with its frames listed in a .json");
    add_setting(command, render.padding, "N", "Pixels of extruded edge around each cell (2)");
    command.add_option("--grid", render.grid, "Columns by rows of cells that fill the sheet")
        ->type_name("CxR");
    command.add_flag("--saved", render.saved, "Start from the scene's own [export] settings");
    command.footer(std::string(render_examples));
}

void describe(CLI::App& command, SweepCommand& sweep) {
    command
        .add_option("--vary", sweep.variations,
                    "A key and its values. The first runs across, a second down")
        ->type_name("KEY=A,B,C")
        ->allow_extra_args(false)
        ->required();
    add_picture_options(command, sweep.render, "Of one cell, in pixels (480x270)");
    command.footer(std::string(sweep_examples));
}

void describe(CLI::App& command, SimulateCommand& simulate) {
    add_scene(command, simulate.scene)->required();
    add_number(command, simulate.ticks, "N", "How many ticks to run")->required();
    add_number(command, simulate.every, "K", "Print after every K-th tick (only the last)");
    command.add_flag("--bodies", simulate.bodies, "Print the bodies, in place of the nodes");
    command.footer(std::string(simulate_examples));
}

void describe(CLI::App& command, ExportCommand& exported) {
    add_scene(command, exported.scene)->required();
    command.add_option("--to", exported.engine, "unity, godot or json")
        ->type_name("ENGINE")
        ->required();
    command.add_option("-o,--output", exported.folder, "The folder to write the files in")
        ->type_name("DIR")
        ->required();
    command.add_option("--pool", exported.pool, "Which pool, if there are several; the first is 0")
        ->type_name("NAME_OR_INDEX");
    command.footer(std::string(export_examples));
}

/// CLI11's message for an argument that it does not know, with the likely option added.
std::string unexpected(const CLI::App& app, std::string_view argument) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    const std::vector<std::string_view> known(names.begin(), names.end());
    const std::string_view option = argument.substr(0, argument.find('='));
    if (option.starts_with('-')) {
        return fmt::format("unknown option {}; {}", excerpt(option), suggestion(option, known));
    }
    return fmt::format("{} is one argument too many; see springwater --help", excerpt(argument));
}

/// A mistyped command would otherwise be taken for a scene, and its arguments blamed.
void reject_mistyped_command(const CLI::App& app, const std::string& word) {
    std::vector<std::string_view> commands;
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    std::error_code unreadable;
    if (word.empty() || std::filesystem::exists(path_from_utf8(word), unreadable)) return;
    if (const std::optional<std::size_t> nearest = nearest_word(word, commands)) {
        throw InputError(fmt::format("unknown command {}; did you mean {}?", excerpt(word),
                                     in_quotes(commands[*nearest])));
    }
}

}  // namespace

std::optional<double> NumberOption::number(Range range) const {
    if (!text) return std::nullopt;
    const std::optional<double> value = parse_number(*text);
    if (value && range.contains(*value)) return value;
    const bool comma = text->find(',') != std::string::npos;
    throw InputError(fmt::format("{} must be a number from {} to {}, not {}{}", name, range.min,
                                 range.max, excerpt(*text),
                                 comma ? "; write decimals with a point" : ""));
}

std::optional<std::int64_t> NumberOption::whole(Range range) const {
    if (!text) return std::nullopt;
    const std::optional<double> value = parse_number(*text);
    if (value && range.contains(*value) && *value == std::floor(*value)) {
        return static_cast<std::int64_t>(*value);
    }
    throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", name, range.min,
                                 range.max, excerpt(*text)));
}

Command parse_command_line(std::vector<std::string> arguments) {
    CLI::App app("Play with 2D water, tune it and capture it.", "springwater");
    app.set_version_flag("--version", "springwater " SPRINGWATER_VERSION);
    app.require_subcommand(0, 1);
    app.allow_extras();
    app.allow_windows_style_options(false);  // Or //server/share/a.toml would be an option.
    app.get_formatter()->column_width(28);

    RenderCommand render;
    CLI::App* const render_app = app.add_subcommand("render", "Write pictures or a video");
    describe(*render_app, render);
    SweepCommand sweep;
    CLI::App* const sweep_app = app.add_subcommand("sweep", "Render a labelled grid of variations");
    describe(*sweep_app, sweep);
    SimulateCommand simulate;
    CLI::App* const simulate_app =
        app.add_subcommand("simulate", "Print the nodes or the bodies as CSV");
    describe(*simulate_app, simulate);
    CheckCommand check;
    CLI::App* const check_app = app.add_subcommand("check", "Validate a scene, and print its feel");
    add_scene(*check_app, check.scene)->required();
    check_app->footer(std::string(check_examples));
    ExportCommand exported;
    CLI::App* const export_app = app.add_subcommand("export", "Write a pool for a game engine");
    describe(*export_app, exported);
    PresetsCommand presets;
    CLI::App* const presets_app = app.add_subcommand("presets", "List the presets, or print one");
    presets_app->add_option("NAME", presets.name, "The preset to print as a scene file")
        ->type_name("");
    CLI::App* const keys_app = app.add_subcommand("keys", "List every key of a scene file");
    CLI::App* const info_app = app.add_subcommand("info", "Print what a bug report needs");
    WindowCommand window;
    describe(app, window);

    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return PrintCommand{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return PrintCommand{fmt::format("{}\n", version.what())};
    } catch (const CLI::ParseError& error) {
        if (app.remaining(true).empty()) {
            throw InputError(fmt::format("{}; see springwater --help", error.what()));
        }
    }
    reject_mistyped_command(app, window.scene.name);
    std::vector<std::string> extras = app.remaining(true);
    std::erase(extras, "--");
    if (!extras.empty()) throw InputError(unexpected(app, extras.front()));

    if (app.get_subcommands().empty()) return window;
    if (std::ranges::any_of(app.get_options(),
                            [](CLI::Option* given) { return !given->empty(); })) {
        throw InputError("the command must come first, as in: springwater render lake -o lake.png");
    }
    if (render_app->parsed()) return render;
    if (sweep_app->parsed()) return sweep;
    if (simulate_app->parsed()) return simulate;
    if (check_app->parsed()) return check;
    if (export_app->parsed()) return exported;
    if (info_app->parsed()) return InfoCommand{};
    if (keys_app->parsed()) return PrintCommand{keys_reference()};
    return presets;
}

}  // namespace springwater::cli
