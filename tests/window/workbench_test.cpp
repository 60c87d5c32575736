#include "scene/file/load.h"
#include "support/pictures.h"
#include "window/still_pond.h"

namespace springwater::test {
namespace {

/// Opens the gallery, and waits for its last thumbnail.
void open_presets(Desktop& desktop) {
    desktop.click("Presets");
    const Pixel sky = desktop.control("splash/open").at(0.5, 0.1);
    REQUIRE(eventually(
        [&] { return difference(desktop.screen().at(sky.x, sky.y), rgb(0x101c2c)) <= 1; }));
}

void step(const Desktop& desktop, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) desktop.key("Right");
}

}  // namespace

TEST_CASE("a whole job: a preset, a pool moved, tuning, undo, a take, a save and a clip") {
    const Sandbox sandbox;
    Desktop desktop(sandbox, {"tutorial"});
    open_presets(desktop);
    desktop.click("splash/open");
    REQUIRE(eventually([&] { return desktop.title() == "splash - Springwater"; }));
    const Scene preset = parse_scene(find_scene("splash"));
    const auto in_view = [&](double x, double y) {
        return desktop.pixel_of({x, y}, camera_of(preset, 16.0 / 9));
    };

    desktop.key("v");
    desktop.drag(in_view(-2, -1), in_view(-1, -0.5));
    const Control spread = desktop.control("spread/slider");
    desktop.drag(spread.at(0.3), spread.at(0.5));
    const Control damping = desktop.control("damping/slider");
    desktop.drag(damping.at(0.5), damping.at(0.9));
    desktop.key("ctrl+z");

    for (const char* const key : {"r", "t", "space"}) desktop.key(key);
    desktop.click(in_view(2, -0.35));
    step(desktop, 2);
    desktop.press(in_view(-3, 0.35));
    step(desktop, 2);
    desktop.move_to(in_view(-1.22, 0.35));
    step(desktop, 2);
    desktop.release();
    desktop.key("t");

    desktop.key("ctrl+e");
    desktop.type_in("file/text", to_utf8(sandbox / "clip"));
    desktop.type_in("size/text", "320x180");
    desktop.type_in("fps/number", "10");
    desktop.key("ctrl+s");
    desktop.control("dialog/Save the scene as");
    const Path file = desktop.announced([&] { desktop.enter("job"); });
    const Scene saved = parse_scene(read_scene_file(file));
    CHECK(saved.pools[0].left == near(preset.pools[0].left + 1, 0.02));
    CHECK(saved.pools[0].top == near(0.5, 0.02));
    CHECK(saved.pools[0].springs.spread == Approx(0.125).epsilon(0.05));
    CHECK(saved.pools[0].springs.damping == preset.pools[0].springs.damping);
    REQUIRE(saved.splashes.size() == 3);
    CHECK(saved.splashes[1].push.x == near(2, 0.02));
    REQUIRE(saved.gestures.size() == 1);
    CHECK(saved.gestures[0].path.back().x == near(-1.22, 0.02));

    desktop.wait_until_gone("dialog/Cancel");
    CHECK(desktop.announced([&] { desktop.click("Start the export"); }) == sandbox / "clip.mp4");
    CHECK(std::ssize(decode(sandbox / "clip.mp4", {320, 180})) ==
          round_half_up(10 * saved.duration));
    REQUIRE(sandbox.springwater({"render", "job.toml", "--saved", "-o", "again.mp4"}).status == 0);
    CHECK((sandbox.read("again.mp4") == sandbox.read("clip.mp4")));
    CHECK(contains(read_file(sandbox.settings_folder() / "recent.txt", 4096), to_utf8(file)));
    quit(desktop);
}

TEST_CASE("work is recovered after the program is killed") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const Path kept = sandbox.state_folder() / "recovery";
    desktop.click(desktop.control("spread/slider").at(0.9));
    REQUIRE(eventually([&] {
        return std::ranges::any_of(sandbox.list(to_utf8(kept)),
                                   [](const std::string& name) { return name.ends_with(".toml"); });
    }));
    desktop.program().kill();
    desktop.program().wait();
    CHECK(sandbox.read("pond.toml") == still_pond);
    // Newer copies that are damaged must not hide it.
    write_file(kept / "9998.toml", "");
    write_file(kept / "9999.toml", "[[po");

    desktop.start({"tutorial"});
    desktop.control("dialog/Recover the unsaved work on pond?");
    desktop.key("Return");
    REQUIRE(eventually([&] { return desktop.title() == "pond* - Springwater"; }));
    CHECK(desktop.saved_scene().pools[0].springs.spread > 0.6);
    desktop.key("ctrl+q");
    CHECK(desktop.program().wait() == 0);
    CHECK(contains(desktop.program().errors(), "is kept as"));
    CHECK(sandbox.list(to_utf8(kept)) == Arguments{"9998.unopened", "9999.unopened"});
}

TEST_CASE("the timeline scrubs to the frames of a render, and its events and keyframes move") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string("splash = [{time = 1, width = 1}]\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.click(desktop.pixel_of({-2.7, -0.15}, pond_camera));
    const Control axis = desktop.control("time axis");
    desktop.click(axis.at(0.5));
    CHECK(difference(desktop.screenshot(), rendered(sandbox, "pond.toml", "2")) == 0);
    desktop.drag(axis.at(0.5), axis.at(0.3));
    const Image before = desktop.screenshot();
    CHECK(difference(before, rendered(sandbox, "pond.toml", "1.2")) == 0);

    desktop.click("spread/key");
    desktop.click("spread/slider");
    const Pixel marker = desktop.control("Splashes/marker").at(0, 0);
    CHECK(marker.x == axis.at(0.25).x);
    desktop.drag(marker, {axis.at(0.125).x, marker.y});
    const Scene saved = desktop.saved_scene();
    CHECK(saved.splashes[0].time == 0.5);
    REQUIRE(saved.keyframes.size() == 1);
    CHECK((saved.keyframes[0].key == "pool.0.spread" && saved.keyframes[0].time == 1.2 &&
           saved.pools[0].springs.spread == 0.05));
    const Image after = desktop.screenshot();
    CHECK(difference(after, before) > 100);
    CHECK(difference(after, rendered(sandbox, "pond.toml", "1.2")) == 0);
    quit(desktop);
}

TEST_CASE("things are copied, renamed and deleted, and a changed file reloads") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    desktop.key("ctrl+d");
    desktop.key("F2");
    desktop.enter("moat ##1");
    REQUIRE(desktop.saved_scene().pools.at(1).name == "moat ##1");
    desktop.key("Delete");
    CHECK(desktop.saved_scene().pools.size() == 1);

    sandbox.write("pond.toml", "background.color = '#f00'");
    CHECK(eventually([&] { return desktop.screenshot().at(1, 1) == rgb(0xff0000); }));
    sandbox.write("pond.toml", "background.color = 'reddish'");
    CHECK(eventually(
        [&] { return contains(desktop.program().errors(), "pond.toml:1: color must be"); }));
    CHECK(desktop.screenshot().at(1, 1) == rgb(0xff0000));
}

TEST_CASE("a paused or a minimised window rests") {
    const Sandbox sandbox;
    Desktop desktop(sandbox, {"tutorial"});
    const auto plays = [&] { return desktop.log().frames_running() >= 10; };
    const auto rests = [&] { return desktop.log().waits_running() >= 3; };
    CHECK(eventually(plays));
    desktop.key("space");
    CHECK(eventually(rests));
    desktop.key("space");
    CHECK(eventually(plays));
    desktop.xdotool({"windowminimize", "--sync", "$W"});
    CHECK(eventually(rests));
}

TEST_CASE("the performance page times a paused picture") {
    const Sandbox sandbox;
    Desktop desktop(sandbox, {"splash"});
    desktop.key("space");
    desktop.key("p");
    // The liquid is measured, and there are no bodies to measure.
    desktop.control("liquid/liquid");
    desktop.wait_until_gone("liquid/0.00 ms");
    desktop.control("bodies/0.00 ms");
}

TEST_CASE("a look is saved as a material, and dresses another scene's pool") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"tutorial", "--set", "pool.look.color=#123456"});
    desktop.click("File");
    desktop.click("File/Save the look as a material…");
    desktop.control("dialog/Save this pool's look as a material");
    CHECK(desktop.announced([&] { desktop.enter("Ink"); }) ==
          sandbox.settings_folder() / "materials/Ink.toml");
    quit(desktop);

    desktop.start({"pond.toml"});
    // The thumbnails' player is destroyed once the last is drawn.
    open_presets(desktop);
    desktop.click("Presets/Ink");
    REQUIRE(eventually([&] { return desktop.title() == "pond* - Springwater"; }));
    CHECK(desktop.saved_scene().pools[0].look.color == rgb(0x123456));
    quit(desktop);
}

}  // namespace springwater::test
