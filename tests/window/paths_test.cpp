#include "support/art.h"
#include "support/pictures.h"
#include "window/still_pond.h"

namespace springwater::test {

TEST_CASE("a sheet is brought in as a walker, and its path is reshaped on the canvas") {
    const Sandbox sandbox;
    save_png(walk_sheet(), sandbox / "walk.png");
    sandbox.write("pond.toml", std::string("duration = 8\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const auto at = [&](Vec2 point) { return desktop.pixel_of(point, pond_camera); };
    const auto key_of = [](const Scene& scene, std::size_t key) {
        return std::get<Vec2>(scene.keyframes.at(key).value);
    };
    desktop.key("space");
    desktop.click("Add");
    desktop.click("Add/Picture");
    desktop.control("dialog/Add a picture");
    desktop.enter("walk.png");
    desktop.click("dialog/Walker");
    desktop.wait_until_gone("dialog/Cancel");
    const Scene added = desktop.saved_scene();
    const Vec2 start = added.bodies.at(0).position;
    const Vec2 end = key_of(added, 0);

    desktop.drag(at(end), at({1, start.y}));
    desktop.drag(at({(start.x + 1) / 2, start.y}), at({-1, 1.5}));
    desktop.drag(desktop.control("extend path").at(), at({3, 1}));
    const Scene bent = desktop.saved_scene();
    REQUIRE(bent.keyframes.size() == 3);
    CHECK(length(key_of(bent, 0) - Vec2(1, start.y)) < 0.03);
    CHECK(length(key_of(bent, 1) - Vec2(-1, 1.5)) < 0.03);
    CHECK(length(key_of(bent, 2) - Vec2(3, 1)) < 0.03);
    CHECK((bent.keyframes[1].time == 4 && bent.keyframes[1].ease == Ease::spline));
    CHECK((bent.keyframes[2].time > 8 && bent.duration == bent.keyframes[2].time));

    desktop.xdotool({"keydown", "ctrl"});
    desktop.click(at({-1, 1.5}));
    desktop.xdotool({"keyup", "ctrl"});
    const Vec2 on_line(std::lerp(start.x, 1, 0.75), start.y);
    desktop.drag(at(on_line), at(on_line + Vec2(0, 0.5)));
    const Scene raised = desktop.saved_scene();
    REQUIRE(raised.keyframes.size() == 2);
    CHECK(raised.bodies[0].position.y == near(start.y + 0.5, 0.03));
    CHECK(key_of(raised, 1).y == near(1.5, 0.03));
    quit(desktop);
}

TEST_CASE("a drag moves the selected thing, a click selects another, and a handle winds round") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string(still_pond) + R"([[body]]
        fixed = true
        position = [0, 1]
        size = [3, 1.5]
        [[body]]
        fixed = true
        position = [0, 1]
        size = [0.6, 0.6])");
    Desktop desktop(sandbox, {"pond.toml"});
    const auto at = [&](double x, double y) { return desktop.pixel_of({x, y}, pond_camera); };
    desktop.key("v");
    desktop.click(at(1, 1));
    desktop.drag(at(0, 1), at(0.5, 1));
    desktop.click(at(0, 1));
    // The handle that turns it stands three handles' reach above its top.
    const Pixel top = at(0, 1.3);
    desktop.press({top.x, top.y - 26});
    for (int turn = 0; turn < 2; ++turn) {
        for (const Pixel pixel : {at(-1, 1), at(0, 0), at(1, 1), at(0, 2)}) desktop.hover(pixel);
    }
    desktop.release();
    const Scene saved = desktop.saved_scene();
    CHECK(saved.bodies[0].position.x == near(0.5, 0.03));
    CHECK(saved.bodies[1].position == Vec2(0, 1));
    CHECK(saved.bodies[1].angle == near(720, 2));
    quit(desktop);
}

TEST_CASE("the palette's swatches are added and removed") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string("style.palette = ['#f00', '#0f0']\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.click("Style");
    desktop.click(desktop.control("swatch 0").at(), 3);
    desktop.wait_until_gone("swatch 1");
    desktop.click("add swatch");
    desktop.control("swatch 1");
    desktop.click("World");  // Which closes the picker.
    CHECK(desktop.saved_scene().style.palette == std::vector{rgb(0x00ff00), rgb(0x00ff00)});
    quit(desktop);
}

}  // namespace springwater::test
