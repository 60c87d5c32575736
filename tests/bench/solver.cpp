#include <cmath>

#include "bench/benchmarks.h"
#include "bench/loops.h"
#include "bench/measure.h"
#include "core/error.h"
#include "playback/player.h"

namespace springwater::bench {
namespace {

/// Ticks in a sample: too few for the water to settle, or its foam to go.
constexpr int solver_ticks = 200;

/// The default pool at this size, struck all along, hard enough to make foam.
Scene choppy(double width, double node_density) {
    Scene scene;
    PoolDef& pool = scene.pools[0];
    pool.left = 0;
    pool.width = width;
    pool.springs.node_density = node_density;
    for (int unit = 0; unit < width; ++unit) {
        scene.splashes.push_back(
            {.push = {.x = unit + 0.5, .velocity = -0.1 - 0.05 * std::sin(unit), .width = 1},
             .droplets = 0});
    }
    return scene;
}

/// Whole ticks, as `simulate` and the window make them, from just after the splashes.
double tick_seconds(const Scene& scene) {
    Player player(scene);
    player.step();
    const double seconds = seconds_each(solver_ticks, [&] { player.step(); });
    const Pool& pool = player.simulation().pools()[0];
    expect(pool.calm() == scene.splashes.empty(), "water that still moves");
    expect(pool.calm() || std::ranges::all_of(pool.foam().cells(), std::identity()),
           "foam all along it");
    return seconds;
}

/// A sample is the mean of as many ticks as pass_loop.cpp makes, so both meet the same noise.
Contender whole_ticks(std::string name, Scene scene) {
    return {std::move(name), [scene = std::move(scene)] {
                constexpr int runs = 10;
                double seconds = 0;
                for (int run = 0; run < runs; ++run) seconds += tick_seconds(scene);
                return seconds / runs;
            }};
}

/// One of the loops, on that scene's springs. It counts only if it moves them as the solver does.
Contender loop_ticks(std::string name, const Scene& scene, void (Loops::*step)(), int ticks) {
    Player player(scene);
    player.step();
    const Springs& springs = player.simulation().pools()[0].springs();
    Loops loops(springs.heights(), springs.velocities(),
                passes_for(scene.pools[0].springs, springs.spacing()));
    for (int tick = 0; tick < 3; ++tick) {
        player.step();
        (loops.*step)();
    }
    for (std::size_t node = 0; node < loops.heights().size(); ++node) {
        expect(std::abs(loops.heights()[node] - springs.heights()[node]) < 1e-4F,
               "a baseline that moves as the solver does");
    }
    return {std::move(name), [=] {
                Loops running = loops;
                return seconds_each(ticks, [&] { (running.*step)(); });
            }};
}

}  // namespace

void solver(const Options& options) {
    print_heading("solver: a whole tick of a default pool of 4,001 nodes, moving everywhere");
    const Scene scene = choppy(800, 5);
    Scene plain = scene;
    plain.pools[0].apply_material(Material::plain);
    Scene calm = scene;
    calm.splashes.clear();
    const std::vector<double> times = medians(
        options.rounds(21), {whole_ticks("Springwater", scene), pass_loop(),
                             loop_ticks("a branch-free loop", scene, &Loops::step_branch_free, 100),
                             whole_ticks("Springwater, with the plain material", plain),
                             whole_ticks("Springwater, in calm water", calm)});
    print_ratio("faster than the article's loop", times[1] / times[0], "must reach 10, aim 25");
    print_ratio("faster than the branch-free loop", times[2] / times[0]);
}

void dense(const Options& options) {
    print_heading("dense: a whole tick of the default pool at density 200");
    const Scene scene = choppy(20, 200);
    const std::vector<double> times =
        medians(options.rounds(21),
                {whole_ticks("Springwater", scene),
                 loop_ticks("the article's loop", scene, &Loops::step_as_published, 2)});
    print_ratio("faster than the article's loop", times[1] / times[0], "must reach 200, aim 1,000");
}

}  // namespace springwater::bench
