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

/// Whether the window has presented a frame with this control in it: see ui/toolkit/control_log.h.
bool has_shown(const Path& log, std::string_view control) {
    std::ifstream lines(log);
    bool drawn = false;
    for (std::string line; std::getline(lines, line);) {
        if (drawn && line.starts_with("frame ")) return true;
        drawn = drawn || line.find(control) != std::string::npos;
    }
    return false;
}

/// Seconds from the command.
struct Start {
    double first_picture = 0;
    double with_effects = 0;
};

Start time_start(const Path& home) {
    const Path log = home / "controls";
    std::filesystem::remove(log);
    const auto began = std::chrono::steady_clock::now();
    os::Process window(
        at_home(home, {"SPRINGWATER_CONTROL_LOG=" + log.string(), SPRINGWATER_PROGRAM, "lake"}));
    const auto seconds_until = [&](auto shown) {
        for (int looks = 0; !shown(); ++looks) {
            if (looks == 6000) throw SystemError("the window showed nothing: {}", window.errors());
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    const auto whole = [&] { return has_shown(log, "whole scene"); };
    const Start start{seconds_until([&] { return has_shown(log, "scene so far") || whole(); }),
                      seconds_until(whole)};
    window.interrupt();
    window.wait();
    return start;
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
    Start cold;
    std::vector<Contender> contenders{
        {"with no shader cache",
         [&] { return (cold = time_start(home = fresh_home())).first_picture; }},
        {"until it has every effect", [&] { return cold.with_effects; }},
        {"the next time, with every effect", [&] { return time_start(home).with_effects; }}};
    if (options.first_release) {
        contenders.push_back({"a still by the first release, with no cache",
                              [&] { return still_by(*options.first_release); }});
    }
    const std::vector<double> times = medians(options.rounds(15), contenders);
    if (!options.first_release) return;
    print_ratio("of that still's time", times[0] / times[3], "at most 0.33, aim 0.17");
    print_ratio("the same with every effect", times[1] / times[3]);
}

}  // namespace springwater::bench
