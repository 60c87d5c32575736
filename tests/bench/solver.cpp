#include <cmath>

#include "bench/benchmarks.h"
#include "bench/loops.h"
#include "bench/measure.h"
#include "core/error.h"
#include "io/os.h"
#include "sim/water/springs.h"

namespace springwater::bench {
namespace {

/// Ticks in a sample of the solver: too few for the water to settle.
constexpr int solver_ticks = 300;

/// Water with waves all along it.
Springs choppy(const SpringSettings& settings, Basin basin) {
    Springs springs(settings, basin);
    for (int unit = 0; unit < basin.width; ++unit)
        springs.push({unit + 0.0, unit + 1.0}, 0.05 + 0.1 * std::sin(unit));
    return springs;
}

/// A baseline counts only if it does the same work.
void expect_same_motion(Springs springs, Loops loops, void (Loops::*step)()) {
    for (int tick = 0; tick < 3; ++tick) {
        springs.step();
        (loops.*step)();
    }
    for (std::size_t node = 0; node < loops.heights().size(); ++node) {
        expect(std::abs(loops.heights()[node] - springs.heights()[node]) < 1e-4F,
               "a baseline that moves as the solver does");
    }
}

/// The solver, the article's loop and the branch-free one.
std::vector<Contender> solvers(const SpringSettings& settings, Basin basin, int loop_ticks) {
    const Springs start = choppy(settings, basin);
    const Loops loops(start.heights(), start.velocities(), passes_for(settings, start.spacing()));
    const auto baseline = [&](void (Loops::*step)()) {
        expect_same_motion(start, loops, step);
        return [=] {
            Loops running = loops;
            return seconds_each(loop_ticks, [&] { (running.*step)(); });
        };
    };
    const auto ours = [=] {
        Springs running = start;
        const double seconds = seconds_each(solver_ticks, [&] { running.step(); });
        expect(!running.at_rest(), "water that is still moving");
        return seconds;
    };
    return {{"Springwater", ours},
            {"the article's loop", baseline(&Loops::step_as_published)},
            {"a branch-free loop", baseline(&Loops::step_branch_free)}};
}

}  // namespace

void solver(const Options& options) {
    print_heading("solver: a tick of 4,001 nodes at density 5");
    std::vector<Contender> contenders = solvers({}, {.width = 800}, 100);
    contenders.push_back(
        {"Springwater, in calm water", [calm = Springs({}, {.width = 800})]() mutable {
             return seconds_each(solver_ticks, [&] { calm.step(); });
         }});
    if (options.peers) {
        // It prints nanoseconds for each node.
        const std::string program = (os::program_folder() / "pass_loop").string();
        contenders.push_back(
            {"the peers' pass_loop", [=] { return figure_from({program}, "") * 4001e-9; }});
    }
    const std::vector<double> times = medians(options.rounds(21), contenders);
    print_ratio("faster than the article's loop", times[1] / times[0], "must reach 15, aim 40");
    if (options.peers) print_ratio("faster than the peers' pass_loop", times[4] / times[0]);
    print_ratio("faster than the branch-free loop", times[2] / times[0]);
}

void dense(const Options& options) {
    print_heading("dense: a tick of the default pool at density 200");
    const std::vector<double> times =
        medians(options.rounds(21), solvers({.node_density = 200}, {}, 2));
    print_ratio("faster than the article's loop", times[1] / times[0], "must reach 200, aim 1,000");
    print_ratio("faster than the branch-free loop", times[2] / times[0]);
}

}  // namespace springwater::bench
