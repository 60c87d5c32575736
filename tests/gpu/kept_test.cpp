#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/programs.h"
#include "support/test.h"

// What a canvas keeps from frame to frame must never show.
namespace springwater::test {

TEST_CASE("the rows that a frame leaves alone are those that nothing reaches") {
    const std::string name = GENERATE("lake", "beach", "glass", "slime", "splash-toon", "tutorial");
    Stage stage(parse_scene(find_scene(name)), {192, 108});
    const Camera own = camera_of(stage.player.scene(), 16.0 / 9);
    const Camera camera{own.center + Vec2(0, 0.15 * own.width), 1.2 * own.width};
    Canvas plain(stage.canvas.size());
    int most_rows = 0;
    for (int frame = 0; frame < 45; ++frame) {
        stage.player.advance(0.09);
        CAPTURE(name, frame);
        stage.renderer.draw(stage.player.frame(), plain, camera, {.shortcuts = false});
        REQUIRE(difference(stage.picture(camera), plain.read()) <= 5);
        most_rows = std::max(most_rows, stage.canvas.targets(plain.size()).headroom.rows);
    }
    CHECK(most_rows > 10);
}

TEST_CASE("an edit to a still body or a rear layer shows at once") {
    const std::string toml = fmt::format(R"(
        camera = {{center = [0, 0], width = 8}}
        background.scenery = "hills"
        layer = [{{image = '{}', position = [2, 1], z = 9, opacity = 0.8}}]
        [[body]]
        fixed = true
        shape = "polygon"
        position = [-1, 0]
        points = [[-2, -1], [2, -1], [2, 1], [0, 0.2], [-2, 1]])",
                                         to_utf8(source_folder() / "tests/data/arrow.png"));
    Stage stage(scene_from(toml));
    std::vector<std::string> edits;
    for (const char* const edit :
         {"body.color=#c04020", "body.finish=stone", "body.angle=10",
          "body.points=[[-2, -1], [2, -1], [2, 1], [0, 0.6], [-2, 1]]", "layer.opacity=0.4",
          "layer.position=[1, 0]", "background.clouds=1", "style.mode=toon",
          "style.outline_color=#ff0000", "camera.center=[0.3, 0]", "layer.z=-1"}) {
        CAPTURE(edit);
        const Image before = stage.picture();
        edits.emplace_back(edit);
        stage.player.start(scene_from(toml, edits));
        const Image after = stage.picture();
        CHECK(after != before);
        CHECK(after == stage.picture());
        stage.canvas = Canvas(stage.canvas.size());
        CHECK(after == stage.picture());
    }
}

}  // namespace springwater::test
