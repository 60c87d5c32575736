#include "gpu/stage.h"
#include "scene/file/load.h"
#include "steady/heap.h"
#include "support/art.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("a character that wades allocates nothing from frame to frame") {
    const Sandbox sandbox;
    save_png(walk_sheet(), sandbox / "walk.png");
    sandbox.write("scene.toml", R"(pool = [{droplets.rule = "crown"}]
        layer = [{image = "walk.png", animation.frames = "grid"}]
        keyframe = [{key = "body.position", time = 14, value = [8, 0.6], ease = "spline"}]
        [[body]]
        shape = "sprite"
        sprite = "walk.png"
        position = [-8, 0.6]
        animation = {frames = "grid", stride = 1})");
    Stage stage(parse_scene(read_scene_file(sandbox / "scene.toml")), {96, 54});
    const auto play = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            stage.player.advance(1.0 / 60);
            stage.draw(stage.canvas);
        }
    };
    // Bodies are rebuilt at each checkpoint's tick, so the frames counted lie between two.
    stage.player.seek(stage.player.scene().time_of(2 * Simulation::checkpoint_interval));
    play(160);
    const std::size_t before = heap::allocations();
    play(60);
    CHECK(heap::allocations() == before);
}

}  // namespace springwater::test
