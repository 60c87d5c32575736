#include <fmt/format.h>

#include "bench/benchmarks.h"
#include "bench/playing.h"

namespace springwater::bench {
namespace {

/// Compares `time_of` at a size with the same at ten times that.
void compare_sizes(std::string_view things, int size, const Options& options,
                   const std::function<double(int)>& time_of) {
    const int few = options.quick ? std::max(size / 50, 2) : size;
    const auto at = [&](int count) {
        return Contender{fmt::format("{} {}", count, things),
                         [&, count] { return time_of(count); }};
    };
    const std::vector<double> times = medians(options.rounds(5), {at(few), at(10 * few)});
    print_ratio("for ten times as many", times[1] / times[0], "at most 12");
}

/// Reading the scene, and playing it without drawing.
double time_ticks(const std::string& toml, int ticks) {
    return seconds_each(1, [&] {
        Simulation simulation(parse_scene({toml}));
        for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    });
}

double time_nodes(int nodes) {
    return time_ticks(
        fmt::format("pool = [{{left = 0, width = {0}, node_density = 50, wind = 3}}]\n"
                    "splash = [{{x = 1, width = {0}, velocity = -0.1, droplets = 0}}]",
                    nodes / 50),
        200);
}

/// Each has the same room to float in, however many there are.
double time_bodies(int bodies) {
    std::string toml = fmt::format("[[pool]]\nleft = 0\nwidth = {}\n", bodies);
    for (int body = 0; body < bodies; ++body)
        toml += fmt::format("[[body]]\nposition = [{}.5, 1]\nsize = [0.5, 0.3]\n", body);
    return time_ticks(toml, 100);
}

double time_events(int events) {
    std::string toml;
    for (int event = 0; event < events; ++event)
        toml +=
            fmt::format("[[splash]]\ntime = {}\nx = {}\n", 4.0 * event / events, event % 19 - 9);
    return time_ticks(toml, 200);
}

double time_frames(int frames) {
    RenderedPlayer rendered(preset("storm"));
    Canvas canvas({160, 90});
    rendered.player.seek(3);
    play_frames(rendered, canvas, 1);
    return frames * play_frames(rendered, canvas, frames);
}

}  // namespace

void scaling(const Options& options) {
    print_heading("scaling: ten times the work");
    compare_sizes("nodes, for 200 ticks", 40'000, options, time_nodes);
    compare_sizes("droplets, for a frame", 100'000, options,
                  [](int count) { return DropletScene(count).play(3); });
    compare_sizes("bodies, for 100 ticks", 200, options, time_bodies);
    compare_sizes("events, over 200 ticks", 2000, options, time_events);
    compare_sizes("frames", 60, options, time_frames);
}

}  // namespace springwater::bench
