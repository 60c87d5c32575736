#include "support/pictures.h"
#include "support/scenes.h"
#include "window/still_pond.h"

// The window must outlive anything that it has listed, selected or taken hold of.
namespace springwater::test {
namespace {

/// Begins a take at about time 0, paused, and presses where there is no water.
void press_below_pool_in_take(Desktop& desktop) {
    desktop.xdotool({"key", "space", "r", "t", "space"});
    desktop.press(desktop.pixel_of({0, -2.55}, pond_camera));
}

}  // namespace

TEST_CASE("after a take with the mouse held still, the ruler seeks") {
    const Sandbox sandbox;
    sandbox.write("pond.toml",
                  std::string("duration = 9\nsplash = [{time = 4, width = 1}]\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const Control axis = desktop.control("time axis");
    press_below_pool_in_take(desktop);
    desktop.key("space");
    // By 3 s a checkpoint has been made.
    REQUIRE(eventually(
        [&] { return desktop.log().find("playhead").at(0).at().x > axis.at(3.0 / 9).x; }));
    desktop.release();
    desktop.xdotool({"key", "t", "space", "r"});
    desktop.click(axis.at(4.5 / 9));
    CHECK(difference(desktop.screenshot(), rendered(sandbox, "pond.toml", "4.5")) == 0);
    quit(desktop);
}

TEST_CASE("a take that kept nothing leaves no marker to rest on") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string("duration = 600\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const Pixel first_lane = desktop.control("time axis").at(0, 1.4);
    press_below_pool_in_take(desktop);
    desktop.key("Right");
    desktop.release();
    desktop.xdotool({"key", "Right", "t"});
    desktop.catch_up();
    CHECK(desktop.hover(first_lane).find("marker").empty());
    quit(desktop);
}

TEST_CASE("a search survives the removal of a keyframe that it lists") {
    const Sandbox sandbox;
    sandbox.write("pond.toml",
                  std::string("keyframe = [{key = 'time_scale', value = 2}]\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.xdotool({"key", "space", "r"});
    desktop.type_in("search", "keyframe");
    desktop.control("ease/choice");
    desktop.click("time scale/key");
    desktop.wait_until_gone("ease/choice");
    CHECK(desktop.saved_scene().keyframes.empty());
    quit(desktop);
}

TEST_CASE("a thing is deleted in the middle of a drag, on the picture or on the timeline") {
    const Sandbox sandbox;
    sandbox.write(
        "pond.toml",
        std::string("drip = [{position = [0, 1]}]\nsplash = [{time = 1}]\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.xdotool({"key", "space", "v"});
    for (const Pixel from :
         {desktop.pixel_of({0, 1}, pond_camera), desktop.control("Splashes/marker").at()}) {
        desktop.press(from);
        desktop.hover({from.x + 20, from.y});
        desktop.key("Delete");
        desktop.hover({from.x + 40, from.y});
        desktop.release();
    }
    const Scene saved = desktop.saved_scene();
    CHECK((saved.drips.empty() && saved.splashes.empty()));
    CHECK(saved.pools == scene_from(still_pond).pools);
    quit(desktop);
}

}  // namespace springwater::test
