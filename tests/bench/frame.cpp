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

/// Times three frames at each of many moments, which are spread evenly over `seconds`.
void compare_frame(Scene scene, Range seconds, std::string_view target, const Options& options) {
    const TexturedPass pass;
    RenderedPlayer rendered(std::move(scene));
    Canvas canvas(frame_size);
    Profile profile;
    const int rounds = options.rounds(std::clamp(static_cast<int>(8 * seconds.size()), 11, 41));
    int round = 0;
    const auto frames = [&] {
        rendered.player.seek(seconds.min + seconds.size() * (round++ + 0.5) / (rounds + 1));
        rendered.draw(canvas);
        const double each = play_frames(rendered, canvas, 3);
        profile.add_frame(rendered, canvas);
        return each;
    };
    const std::vector<double> times = medians(
        rounds,
        {{"a frame", frames}, {"a full-screen textured pass", [&] { return pass.time(5); }}});
    print_ratio("passes in a frame's time", times[0] / times[1], target);
    profile.print();
}

std::string_view target_of(std::string_view name) {
    if (name == "lake") return "at most 8, aim 5";
    return name == "fountain" ? "at most 30, aim 15" : "at most 12, aim 8";
}

}  // namespace

void frame(const Options& options) {
    std::vector<std::string_view> names = preset_names();
    if (options.quick) names = {"tutorial"};
    if (options.subject) names = {*options.subject};
    for (const std::string_view name : names) {
        print_heading(fmt::format("frame: {} at 1280x720, through all of its length", name));
        const Scene scene = parse_scene(find_scene(name));
        compare_frame(scene, {0, scene.duration}, target_of(name), options);
    }
}

void spray(const Options& options) {
    print_heading("spray: a 1280x720 frame of a default splash of 100,000, while it is in the air");
    const int count = options.quick ? 5000 : 100'000;
    compare_frame(parse_scene({fmt::format("splash = [{{x = 0, droplets = {}}}]", count)}),
                  {0.1, 1.3}, "at most 25, aim 12", options);
}

}  // namespace springwater::bench
