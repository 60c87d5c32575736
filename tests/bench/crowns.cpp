#include <fmt/format.h>

#include "bench/benchmarks.h"
#include "bench/playing.h"

namespace springwater::bench {
namespace {

/// The same scene with its crowns, and with loose droplets in their place.
void compare_rules(std::string_view name, Scene scene, double from, const Options& options) {
    print_heading(fmt::format("crowns: {} at 1280x720", name));
    RenderedPlayer crowns(scene);
    scene.pools[0].droplets.rule = DropletRule::strength;
    RenderedPlayer loose(scene);
    Canvas canvas(frame_size);
    const auto timed = [&](RenderedPlayer& rendered) {
        return [&] {
            rendered.player.seek(from);
            rendered.draw(canvas);
            return play_frames(rendered, canvas, options.rounds(40));
        };
    };
    const std::vector<double> times = medians(
        options.rounds(5), {{"a frame", timed(crowns)}, {"by the strength rule", timed(loose)}});
    print_ratio("of that", times[0] / times[1], "");
}

}  // namespace

void crowns(const Options& options) {
    Scene hail = preset("lake");
    hail.bodies.clear();
    for (int index = 0; index < 50; ++index) {
        hail.bodies.push_back({.shape = Shape::circle,
                               .radius = 0.14,
                               .position = {0.3 * index - 7.35, 2 + 0.1 * (index % 3)},
                               .density = 2.5});
    }
    compare_rules("fifty stones at once in the lake", hail, 0.7, options);
    compare_rules("the storm's rain", preset("storm"), 3, options);
}

}  // namespace springwater::bench
