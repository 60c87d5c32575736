#include <fmt/format.h>

#include <cstdio>
#include <new>

#include "capture/output.h"
#include "cli/commands.h"
#include "core/error.h"
#include "io/os.h"
#include "io/text.h"
#include "scene/file/load.h"
#include "ui/app.h"

namespace springwater::cli {
namespace {

void run(const WindowCommand& command) {
    os::close_own_console();
    SceneArgument scene = command.scene;
    if (scene.name.empty()) scene.name = opening_preset;
    const SceneText source = find_scene(scene.name);
    ui::Launch launch{.scene = scene.load(source),
                      .name = source.name,
                      .file = source.file,
                      .origin = {ui::fingerprint_of(source.text), scene.overrides},
                      .scale = command.scale.number({0.5, 4})};
    launch.captures.size = parse_size(command.capture_size, "--capture-size");
    if (command.captures) launch.captures.folder = full_path(path_from_utf8(*command.captures));
    ui::run_window(std::move(launch));
}

void run(const PresetsCommand& command) {
    if (!command.name) {
        for (const std::string_view name : preset_names()) fmt::print("{}\n", name);
        return;
    }
    const std::optional<SceneText> preset = find_preset(*command.name);
    if (!preset) {
        throw InputError(fmt::format("there is no preset {}; {}", excerpt(*command.name),
                                     suggestion(*command.name, preset_names())));
    }
    fmt::print("{}", preset->text);
}

void run(const PrintCommand& command) {
    fmt::print("{}", command.text);
}

int fail(const char* message, int status) {
    os::report_failure(message);
    return status;
}

}  // namespace
}  // namespace springwater::cli

int main(int count, char** arguments) {
    using namespace springwater;
    using namespace springwater::cli;
    try {
        std::visit([](const auto& command) { run(command); },
                   parse_command_line(os::start_program(count, arguments)));
        if (std::fflush(stdout) != 0) return fail("cannot write to standard output", 1);
        return 0;
    } catch (const InputError& error) {
        return fail(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return fail("out of memory; use a smaller size, or fewer nodes or droplets", 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}
