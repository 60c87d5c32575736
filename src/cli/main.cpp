#include <fmt/format.h>

#include <cstdio>
#include <new>

#include "cli/commands.h"
#include "core/error.h"
#include "io/os.h"
#include "io/text.h"
#include "scene/file/load.h"
#include "ui/app.h"

namespace springwater::cli {

void run_window(const WindowCommand& command) {
    os::close_own_console();
    const SceneArgument& scene = command.scene;
    const SceneText source = find_scene(scene.name.empty() ? opening_preset : scene.name);
    ui::Document document(scene.load(source), source.name, source.file,
                          {ui::fingerprint_of(source.text), scene.overrides});
    const std::optional<double> scale = command.scale.number({0.5, 4});
    ui::CaptureSettings captures{.size = parse_size(command.capture_size, "--capture-size")};
    if (command.captures) captures.folder = full_path(path_from_utf8(*command.captures));
    ui::run_window(std::move(document), scale, captures);
}

void run_presets(const std::optional<std::string>& name) {
    if (!name) {
        for (const std::string_view known : preset_names()) fmt::print("{}\n", known);
    } else if (const std::optional<SceneText> preset = find_preset(*name)) {
        fmt::print("{}", preset->text);
    } else {
        throw InputError("there is no preset {}; {}", excerpt(*name),
                         suggestion(*name, preset_names()));
    }
}

}  // namespace springwater::cli

int main(int count, char** arguments) {
    using namespace springwater;
    const auto fail = [](const char* message, int status) {
        os::report_failure(message);
        return status;
    };
    try {
        cli::parse_command_line(os::start_program(count, arguments))();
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
