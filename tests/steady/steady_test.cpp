#include <utility>

#include "core/error.h"
#include "gpu/stage.h"
#include "scene/file/load.h"
#include "steady/heap.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Scene preset(std::string_view name, const std::vector<std::string>& overrides = {}) {
    return parse_scene(find_preset(name).value(), overrides);
}

/// As the window makes them.
void play_frames(Stage& stage, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        stage.player.advance(1.0 / 60);
        stage.draw(stage.canvas);
        stage.renderer.droplets().recent_count();
    }
}

/// Counts the calls of one GL function, which the loader keeps in `Pointer`, while it lives.
template <auto& Pointer>
class Calls {
public:
    Calls() {
        state() = {Pointer};
        Pointer = [](auto... arguments) {
            ++state().count;
            if (state().real == nullptr) broken_contract("a GL function that the driver has");
            return state().real(arguments...);
        };
    }
    ~Calls() { Pointer = state().real; }
    Calls(const Calls&) = delete;
    Calls& operator=(const Calls&) = delete;
    Calls(Calls&&) = delete;
    Calls& operator=(Calls&&) = delete;

    int count() const { return state().count; }

private:
    struct State {
        std::remove_reference_t<decltype(Pointer)> real = nullptr;
        int count = 0;
    };
    static State& state() {
        static State state;
        return state;
    }
};

}  // namespace

TEST_CASE("a steady frame allocates nothing, on the heap or on the GPU") {
    const std::string name = GENERATE("tutorial", "lake", "waterfall", "pixel");
    CAPTURE(name);
    Stage stage(preset(name), {96, 54});
    // Bodies are rebuilt at each checkpoint's tick, so the frames counted lie between two.
    stage.player.seek(stage.player.scene().time_of(2 * Simulation::checkpoint_interval));
    play_frames(stage, 160);
    REQUIRE(stage.player.frame().tick > 3 * Simulation::checkpoint_interval);

    const Calls<glad_glCreateBuffers> buffers;
    const Calls<glad_glCreateTextures> textures;
    const std::size_t before = heap::allocations();
    play_frames(stage, 60);
    const std::size_t after = heap::allocations();
    CHECK(before > 0);
    CHECK(after == before);
    CHECK(buffers.count() + textures.count() == 0);
}

TEST_CASE("a live frame makes no call that waits for the GPU") {
    Stage stage(preset("lake", {"splash.time=0.1", "splash.droplets=3000"}), {96, 54});
    const Calls<glad_glFinish> finishes;
    const Calls<glad_glGetTextureImage> images;
    const Calls<glad_glReadPixels> pixels;
    const Calls<glad_glMapNamedBufferRange> maps;
    const Calls<glad_glGetNamedBufferSubData> reads;
    // This GPU never gets to a fence, so whatever reads from it would have had to wait.
    const auto real_wait =
        std::exchange(glad_glClientWaitSync, [](GLsync, GLbitfield, GLuint64 timeout) {
            CHECK(timeout == 0);
            return GLenum{GL_TIMEOUT_EXPIRED};
        });
    play_frames(stage, 30);
    glad_glClientWaitSync = real_wait;
    CHECK(finishes.count() + images.count() + pixels.count() + maps.count() + reads.count() == 0);

    CHECK(stage.renderer.droplets().count().live > 1000);
    CHECK(reads.count() == 1);
}

TEST_CASE("memory is flat over an hour of rain, splashes and floating") {
    Stage stage(scene_from(R"(
        tick_rate = 10
        pool = [{left = -2, width = 4}]
        rain = [{rate = 5}]
        body = [{position = [0, 1]}])"),
                {32, 18});
    stage.player.keep_checkpoints();
    const auto bytes_at = [&](double minutes) {
        stage.picture_at(60 * minutes);
        return static_cast<double>(heap::bytes_in_use());
    };
    const double early = bytes_at(15);
    CHECK(bytes_at(60) < early + 100'000);
}

TEST_CASE("the ring of droplets grows for a great splash, and shrinks after it") {
    Stage stage(scene_from("splash = [{time = 0.1, droplets = 10000}]"), {32, 18});
    const std::uint32_t idle = stage.renderer.droplets().droplet_mask();
    stage.player.advance(0.2);
    CHECK(stage.renderer.droplets().droplet_mask() == 16'383);
    stage.player.advance(usual_droplet_life + 1);
    CHECK(stage.renderer.droplets().droplet_mask() == idle);
}

}  // namespace springwater::test
