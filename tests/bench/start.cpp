#include <fstream>
#include <thread>

#include "bench/benchmarks.h"
#include "bench/measure.h"
#include "core/error.h"
#include "io/os.h"

namespace springwater::bench {
namespace {

/// An empty folder for a program's settings and the driver's shader cache, as at a first start.
Path fresh_home() {
    const Path home = os::program_folder() / "home";
    std::filesystem::remove_all(home);
    std::filesystem::create_directories(home);
    return home;
}

std::vector<std::string> at_home(const Path& home, std::vector<std::string> command) {
    command.insert(command.begin(), "env");
    for (const char* const name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        command.insert(command.begin() + 1, std::string(name) + '=' + home.string());
    return command;
}

/// Whether the window has presented a frame with the scene in it: see ui/toolkit/control_log.h.
bool shows_scene(const Path& log) {
    std::ifstream lines(log);
    bool drawn = false;
    for (std::string line; std::getline(lines, line);) {
        if (drawn && line.starts_with("frame ")) return true;
        drawn = drawn || line.ends_with("whole scene");
    }
    return false;
}

double first_picture(const Path& home) {
    const Path log = home / "controls";
    std::filesystem::remove(log);
    const std::vector<std::string> command =
        at_home(home, {"SPRINGWATER_CONTROL_LOG=" + log.string(), SPRINGWATER_PROGRAM, "lake"});
    std::optional<os::Process> window;
    const double seconds = seconds_each(1, [&] {
        window.emplace(command);
        for (int looks = 0; !shows_scene(log); ++looks) {
            if (looks == 6000) throw SystemError("the window showed nothing: {}", window->errors());
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    });
    window->interrupt();
    window->wait();
    return seconds;
}

double still_by(const Path& program) {
    const Path home = fresh_home();
    return seconds_each(1, [&] {
        os::Process render(
            at_home(home, {program.string(), "render", "lake", "-o", (home / "a.png").string()}));
        if (render.wait() != 0) throw SystemError("there was no still: {}", render.errors());
    });
}

}  // namespace

void start(const Options& options) {
    print_heading("start: from the command to the window's first picture of the lake");
    Path home;
    std::vector<Contender> contenders{
        {"with no shader cache", [&] { return first_picture(home = fresh_home()); }},
        {"the next time", [&] { return first_picture(home); }}};
    if (options.first_release) {
        contenders.push_back({"a still by the first release, with no cache",
                              [&] { return still_by(*options.first_release); }});
    }
    const std::vector<double> times = medians(options.rounds(5), contenders);
    if (options.first_release)
        print_ratio("of that still's time", times[0] / times[2], "at most 0.33, aim 0.17");
}

}  // namespace springwater::bench
