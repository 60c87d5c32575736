#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("a frame depends on the time alone, not on how it was reached") {
    for (const std::string_view name : preset_names()) {
        CAPTURE(name);
        Scene scene = parse_scene(find_scene(name));
        for (FountainDef& fountain : scene.fountains) fountain.rate /= 50;
        Stage played(scene, {160, 90});
        for (int frame = 0; frame < 143; ++frame) played.player.advance(1 / 39.0);
        const double time = played.player.time();
        const Image expected = played.picture();

        Stage sought(scene, {160, 90});
        CHECK(difference(sought.picture_at(time), expected) == 0);
        CHECK(difference(sought.picture_at(time - 2.5), expected) > 30);
        CHECK(difference(sought.picture_at(time), expected) == 0);
    }
}

TEST_CASE("the fountain preset has a million droplets alive at its peak") {
    Stage stage(parse_scene(find_scene("fountain")));
    stage.player.seek(2.4);
    CHECK(stage.renderer.droplets().count().live >= 1'000'000);
}

TEST_CASE("a stalled frame loses time and leaves the motion as it is") {
    const Scene scene = scene_from("splash = [{}, {time = 0.3, x = 2}]");
    Stage steady(scene);
    Stage stalled(scene);
    for (const double wall : {0.013, 0.25, 0.001, 3600.0, 0.046, 9.0, 0.04}) {
        const Tick before = stalled.player.frame().tick;
        stalled.player.advance(Player::playable(wall));
        CHECK(stalled.player.frame().tick - before <= 6);
    }
    CHECK(stalled.player.time() == near(0.4, 1e-9));
    CHECK(difference(stalled.picture(), steady.picture_at(0.4)) == 0);
}

TEST_CASE("seeking back replays the scene without what was played live") {
    Stage stage(scene_from(""));
    const Image calm = stage.picture_at(0.2);
    stage.player.perform(command::Strike{});
    CHECK(difference(stage.picture_at(0.4), calm) > 100);
    CHECK(difference(stage.picture_at(0.3), calm) == 0);
}

TEST_CASE("a renderer that begins to listen late gets the droplets that it missed from a seek") {
    Stage stage(scene_from("splash = [{droplets = 300}]"));
    const Image expected = stage.picture_at(0.3);
    stage.player.set_listener(&stage.renderer);
    CHECK(difference(stage.picture(), expected) > 100);
    CHECK(difference(stage.picture_at(0.3), expected) == 0);
}

}  // namespace springwater::test
