#include "bench/benchmarks.h"
#include "bench/playing.h"

namespace springwater::bench {

void seek(const Options& options) {
    print_heading("seek: back 20 s in a one-minute storm, and draw it at 1280x720");
    const double scale = options.quick ? 0.05 : 1;
    Player player(preset("storm", {"duration=60"}));
    Canvas canvas(frame_size);
    player.keep_checkpoints();
    // The jumps start from times that fall at all distances from the checkpoints.
    double from = 60;
    const auto frames = [&] {
        from -= 0.73;
        player.seek(scale * from);
        player.draw(canvas);
        return play_frames(player, canvas, 3);
    };
    const auto jump = [&] {
        return seconds_each(1, [&] {
            player.seek(player.time() - scale * 20);
            player.draw(canvas);
            glFinish();
        });
    };
    const std::vector<double> times =
        medians(options.rounds(15), {{"a frame", frames}, {"the jump, with its frame", jump}});
    print_ratio("frames in the jump's time", times[1] / times[0], "at most 10, aim 2");
}

}  // namespace springwater::bench
