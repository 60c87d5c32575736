#include <cmath>

#include "bench/benchmarks.h"
#include "bench/loops.h"
#include "bench/measure.h"
#include "core/error.h"
#include "playback/simulation.h"

namespace springwater::bench {
namespace {

/// A default pool over rolling ground, which has 20 columns a unit. If it is `stirred`, its springs
/// are struck all along, and its flow is set going by dams that vanish.
Scene river(double width, bool stirred) {
    Scene scene;
    PoolDef& pool = scene.pools[0];
    pool.left = 0;
    pool.width = width;
    pool.flow = true;
    for (double left = 0; left < width; left += 20) {
        BodyDef bed{.shape = Shape::polygon,
                    .points = {{20, -4}, {0, -4}},
                    .position = {left, 0},
                    .fixed = true,
                    .blocks_water = true};
        for (int corner = 0; corner <= 40; ++corner)
            bed.points.emplace_back(corner / 2.0,
                                    -1.5 + 0.8 * std::sin(corner * std::numbers::pi / 10));
        scene.bodies.push_back(bed);
        if (!stirred) continue;
        scene.bodies.push_back({.lifetime = 0.1,
                                .size = Vec2(3, 6),
                                .position = {left + 10, 0},
                                .fixed = true,
                                .blocks_water = true});
        scene.splashes.push_back({.time = 0.2, .push = {.x = left + 4}, .droplets = 0});
    }
    return scene;
}

Contender whole_ticks(std::string name, const Scene& scene, bool moving) {
    return {std::move(name), [=] {
                Simulation simulation(scene);
                for (int tick = 0; tick < (moving ? 10 : 150); ++tick) simulation.tick();
                const double seconds = seconds_each(150, [&] { simulation.tick(); });
                expect(simulation.pools()[0].waterway()->at_rest() != moving,
                       "flow that is as lively as asked");
                return seconds;
            }};
}

}  // namespace

void flow(const Options& options) {
    print_heading("flow: a whole tick of a flowing pool over ground");
    const std::vector<double> times =
        medians(options.rounds(11),
                {whole_ticks("2,000 columns", river(100, true), true),
                 whole_ticks("20,000 columns", river(1000, true), true),
                 whole_ticks("2,000 columns at rest", river(100, false), false), pass_loop()});
    print_ratio("of the article's loop", times[0] / times[3], "must be at most 2");
    print_ratio("for ten times the width", times[1] / times[0], "must be at most 12");
    print_ratio("less at rest", times[0] / times[2]);
}

}  // namespace springwater::bench
