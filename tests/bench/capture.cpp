#include <fmt/format.h>

#include <algorithm>

#include "bench/benchmarks.h"
#include "bench/playing.h"
#include "capture/render_job.h"
#include "capture/writers.h"

namespace springwater::bench {

void capture(const Options& options) {
    const int frames = options.quick ? 2 : 90;
    print_heading(fmt::format("capture: {} frames of lake, to a 1080p MP4", frames));
    const Scene scene = preset("lake");
    const Path file = reserve_new_file(std::filesystem::temp_directory_path() / "bench.mp4");
    const Size size = options.quick ? Size{160, 90} : Size{1920, 1080};
    const RenderPlan plan(scene, {.width = size.width, .height = size.height, .frames = frames},
                          file);

    const auto draw_all = [&](const std::function<void(const Canvas&)>& take) {
        RenderedPlayer rendered(scene);
        Canvas canvas(size);
        for (int frame = 0; frame < frames; ++frame) {
            rendered.player.seek(plan.time_of(frame, 0));
            rendered.draw(canvas);
            take(canvas);
        }
    };
    std::vector<Image> pictures;
    draw_all([&](const Canvas& canvas) { pictures.push_back(canvas.read()); });

    const auto rendering = [&] {
        return seconds_each(1, [&] { draw_all([](const Canvas&) { glFinish(); }); });
    };
    const auto encoding = [&] {
        std::vector<Image> copies = pictures;
        return seconds_each(1, [&] {
            const auto writer = video_writer(file, plan.encoding());
            for (int frame = 0; frame < frames; ++frame)
                writer->write(frame, std::move(copies[frame]));
            writer->finish();
        });
    };
    const auto both = [&] {
        return seconds_each(1, [&] {
            RenderJob job({plan});
            while (!job.step(std::chrono::milliseconds(100))) {
            }
        });
    };
    const std::vector<double> times = medians(
        options.rounds(3),
        {{"the capture", both}, {"rendering alone", rendering}, {"encoding alone", encoding}});
    std::filesystem::remove(file);
    print_ratio("of their sum", times[0] / (times[1] + times[2]), "at most 1.1");
    print_ratio("of the larger", times[0] / std::max(times[1], times[2]), "aim 1");
}

}  // namespace springwater::bench
