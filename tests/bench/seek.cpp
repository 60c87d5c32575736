#include "bench/benchmarks.h"
#include "bench/playing.h"
#include "editor/workspace.h"
#include "scene/table/schema.h"

namespace springwater::bench {

namespace {

/// As the window does it: the edit, the end of its step, any replay that follows, and the picture.
void recolour(const Options& options) {
    print_heading("seek: a colour changed while paused 50 s into the storm, drawn at 1280x720");
    Renderer renderer;
    ui::Workspace workspace({preset("storm", {"duration=60"}), "storm", {}});
    ui::Transport& transport = workspace.transport;
    transport.set_listeners(&renderer, nullptr);
    transport.seek(options.quick ? 1 : 50);
    transport.finish_seek();
    Canvas canvas(frame_size);
    const auto draw = [&] {
        const Frame& frame = transport.player().frame();
        renderer.draw(frame, canvas, camera_of(frame.scene, frame_size.aspect()));
        glFinish();
    };
    const auto frames = [&] {
        transport.paused = false;
        return seconds_each(3, [&] {
            transport.play(1.0 / 60);
            draw();
        });
    };
    Color color = workspace.scene().pools[0].look.color;
    const auto change = [&] {
        transport.paused = true;
        ++color.r;
        return seconds_each(1, [&] {
            expect(workspace.set(item_of(ItemKind::pool, 0), parameter_of<&Look::color>(), color),
                   "an edit that is allowed");
            workspace.end_step();
            transport.finish_seek();
            draw();
        });
    };
    const std::vector<double> times =
        medians(options.rounds(21), {{"a frame", frames}, {"the change, with its frame", change}});
    print_ratio("frames in the change's time", times[1] / times[0], "at most 2, aim 1");
}

void jump_back(const Options& options) {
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

}  // namespace

void seek(const Options& options) {
    recolour(options);
    jump_back(options);
}

}  // namespace springwater::bench
