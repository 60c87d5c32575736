#include <fmt/format.h>

#include "bench/benchmarks.h"
#include "bench/playing.h"

namespace springwater::bench {
namespace {

/// The least that a frame could cost: an 8-bit picture, drawn once over an 8-bit target.
class TexturedPass {
public:
    TexturedPass() { picture_.clear(glm::vec4(0.5F)); }

    double time(int passes) const {
        const gl::RenderPass scope(no_attributes_, target_, gl::blend::replace);
        picture_.bind(0);
        program_.use();
        const auto pass = [] {
            gl::cover_target();
            glFinish();
        };
        pass();
        return seconds_each(passes, pass);
    }

private:
    gl::Program program_{std::array{
        sources_of({"common/full_screen.vert", ""}).front(),
        gl::ShaderSource{"textured.frag", read_file(Path(BENCH_FOLDER) / "textured.frag", 4096)}}};
    gl::Target picture_{"source", frame_size, GL_RGBA8};
    gl::Target target_{"target", frame_size, GL_RGBA8};
    gl::VertexArray no_attributes_{"no attributes"};
};

void compare_frame(std::string_view name, std::string_view target, const Options& options) {
    print_heading(fmt::format("frame: {} at 1280x720, through all of its length", name));
    const TexturedPass pass;
    RenderedPlayer rendered(preset(name));
    Canvas canvas(frame_size);
    const int rounds = options.rounds(41);
    int round = 0;
    const auto frames = [&] {
        rendered.player.seek(rendered.player.scene().duration * (round++ + 0.5) / (rounds + 1));
        rendered.draw(canvas);
        return play_frames(rendered, canvas, 3);
    };
    const std::vector<double> times = medians(
        rounds,
        {{"a frame", frames}, {"a full-screen textured pass", [&] { return pass.time(5); }}});
    print_ratio("passes in a frame's time", times[0] / times[1], target);
}

}  // namespace

void frame(const Options& options) {
    compare_frame("tutorial", "at most 3, aim 2", options);
    compare_frame("lake", "at most 10, aim 5", options);
}

}  // namespace springwater::bench
