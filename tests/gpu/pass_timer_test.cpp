#include "render/pass_timer.h"

#include <algorithm>
#include <thread>

#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

double seconds_in(std::span<const PassTime> times, std::string_view name) {
    const auto found = std::ranges::find(times, name, &PassTime::name);
    REQUIRE(found != times.end());
    return found->seconds;
}

}  // namespace

TEST_CASE("timing reports the passes that ran, only while it is on, and changes no pixel") {
    Stage stage(scene_from("pool = [{material = 'plain'}]\nsplash = [{x = 0}]"));
    const Image untimed = stage.picture_at(0.3);
    CHECK(stage.renderer.pass_times().empty());

    stage.renderer.time_passes(true);
    stage.player.seek(0);
    CHECK(stage.picture_at(0.3) == untimed);
    for (int frame = 0; frame < 3; ++frame) {
        stage.player.step();
        stage.picture();
    }
    for (const std::string_view name : {"droplet motion", "liquid", "droplets", "output"})
        CHECK(seconds_in(stage.renderer.pass_times(), name) > 0);
    CHECK(seconds_in(stage.renderer.pass_times(), "glow") == 0);

    stage.renderer.time_passes(false);
    CHECK(stage.renderer.pass_times().empty());
}

TEST_CASE("either way of timing gives a pass all of its turns") {
    use_gl();
    const gl::Target target("timed", {16, 16}, GL_RGBA8);
    const gl::VertexArray vertices("none");
    const gl::RenderPass pass(vertices, target, gl::blend::replace);
    PassTimer timer;
    timer.use(GENERATE(PassTimer::Method::queries, PassTimer::Method::waiting));
    for (int turn = 0; turn < 2; ++turn) {
        timer.enter(Pass::liquid);
        glFinish();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        timer.enter(std::nullopt);
    }
    glFinish();
    timer.end_frame();
    CHECK(seconds_in(timer.times(), "liquid") > 0.009);
    CHECK(seconds_in(timer.times(), "output") == 0);
}

}  // namespace springwater::test
