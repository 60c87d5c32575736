#include "bench/benchmarks.h"
#include "bench/playing.h"

namespace springwater::bench {

void seek(const Options& options) {
    print_heading("seek: back 20 s in a one-minute storm, and draw it at 1280x720");
    const double scale = options.quick ? 0.05 : 1;
    RenderedPlayer rendered(preset("storm", {"duration=60"}));
    Canvas canvas(frame_size);
    rendered.player.keep_checkpoints();
    // The jumps start from times that fall at all distances from the checkpoints.
    double from = 60;
    const auto frames = [&] {
        from -= 0.73;
        rendered.player.seek(scale * from);
        rendered.draw(canvas);
        return play_frames(rendered, canvas, 3);
    };
    const auto jump = [&] {
        return seconds_each(1, [&] {
            rendered.player.seek(rendered.player.time() - scale * 20);
            rendered.draw(canvas);
            glFinish();
        });
    };
    const std::vector<double> times =
        medians(options.rounds(15), {{"a frame", frames}, {"the jump, with its frame", jump}});
    print_ratio("frames in the jump's time", times[1] / times[0], "at most 10, aim 2");
}

}  // namespace springwater::bench
