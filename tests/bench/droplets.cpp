#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bench/benchmarks.h"
#include "bench/playing.h"
#include "core/error.h"

namespace springwater::bench {
namespace {

/// By this time a shower has filled most of the picture, and stopped. None of it leaves the picture
/// in the next 25 frames.
constexpr double shower_seconds = 1.8;

/// A hundred pixels to the unit, and a tick in every frame.
Scene shower_of(int count) {
    return parse_scene({fmt::format(R"(
        tick_rate = 60
        pool = []
        camera = {{center = [0, 0], width = 12.8}}
        background = {{color = "#000000"}}
        [[rain]]
        rate = {}
        duration = {}
        left = -6
        width = 12
        height = 3.3
        speed = 2.5
        size = 0.06
        stretch = 0
        color = "#4d99ff33")",
                                    count / shower_seconds, shower_seconds)});
}

/// Another engine, which draws `count` discs for some frames and prints their mean time.
Contender peer(std::string name, std::vector<std::string> command, int count, int frames) {
    command.insert(command.begin(), {"env", "-u", "SHOT", fmt::format("PARTICLES={}", count),
                                     fmt::format("FRAMES={}", frames)});
    return {std::move(name), [=] { return figure_from(command, "ms_per_frame") / 1000; }};
}

void compare_droplets(int count, const Options& options) {
    print_heading(fmt::format("droplets: a 1280x720 frame of {}", count));
    DropletScene scene(count);
    const int enough = count > 300'000 ? 6 : 20;
    const int frames = options.quick ? 1 : enough;
    std::vector<Contender> contenders{{"Springwater", [&] { return scene.play(frames); }}};
    if (!options.quick) {
        const std::string folder = BENCH_FOLDER "/peers";
        contenders.push_back(peer("LOVE", {"love", folder + "/love"}, count, frames));
        contenders.push_back(peer(
            "Godot",
            {"godot3", "--path", folder + "/godot", "--audio-driver", "Dummy", "--fixed-fps", "60"},
            count, frames));
    }
    const std::vector<double> times = medians(options.rounds(5), contenders);
    if (!options.quick) {
        print_ratio("faster than the faster peer", std::min(times[1], times[2]) / times[0],
                    count < 1'000'000 ? "must reach 3, aim 5" : "must reach 6, aim 10");
    }
    scene.print_passes();
    if (options.shot) write_file(*options.shot, encode_png(scene.canvas().read()));
    fmt::print("ms_per_frame {:.2f}\n", times[0] * 1000);
}

}  // namespace

DropletScene::DropletScene(int count) : count_(count), rendered_(shower_of(count)) {}

double DropletScene::play(int frames) {
    rendered_.player.seek(shower_seconds);
    play_frames(rendered_, canvas_, 2);
    const double seconds = play_frames(rendered_, canvas_, frames);
    expect(std::cmp_equal(rendered_.renderer.droplets().count().live, count_),
           "every droplet alive");
    return seconds;
}

void DropletScene::print_passes() {
    Profile profile;
    profile.add_frame(rendered_, canvas_);
    profile.print();
}

void droplets(const Options& options) {
    if (options.subject || options.quick) {
        int count = 10'000;
        if (options.subject)
            count = static_cast<int>(std::strtol(options.subject->c_str(), nullptr, 10));
        if (count < 1 || count > 3'000'000)
            throw InputError("the count of droplets must be from 1 to 3000000");
        compare_droplets(count, options);
    } else {
        compare_droplets(100'000, options);
        compare_droplets(1'000'000, options);
    }
}

}  // namespace springwater::bench
