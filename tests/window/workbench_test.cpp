#include <fmt/format.h>

#include <iterator>
#include <sstream>
#include <thread>

#include "scene/file/load.h"
#include "scene/file/presets.h"
#include "support/pictures.h"
#include "window/still_pond.h"

namespace springwater::test {
namespace {

/// On the ruler, or on a lane under it, in a 1280x720 window.
Pixel on_timeline(double share, int lane = -1) {
    return {186 + static_cast<int>(std::lround(713 * share)), 607 + 21 * lane};
}

Image rendered(const Sandbox& sandbox, const std::string& scene, const std::string& time) {
    REQUIRE(
        sandbox
            .springwater({"render", scene, "-o", "frame.png", "--size", "320x180", "--time", time})
            .status == 0);
    return load_image(sandbox / "frame.png");
}

/// The processor time that the program has used, in hundredths of a second.
int ticks_used(const Desktop& desktop) {
    std::istringstream fields(
        read_file(fmt::format("/proc/{}/stat", desktop.xdotool({"getwindowpid", "$W"})), 4096));
    const std::vector<std::string> words{std::istream_iterator<std::string>(fields), {}};
    return std::stoi(words.at(13)) + std::stoi(words.at(14));
}

}  // namespace

TEST_CASE("a whole job: a preset, a pool moved, tuning, undo, a take, a save and a clip") {
    const Sandbox sandbox;
    Desktop desktop(sandbox, {"tutorial"});
    desktop.click({200, 19});
    const Pixel thumbnail{680, 390};
    REQUIRE(eventually([&] {
        return difference(desktop.screen().at(thumbnail.x, thumbnail.y - 40), rgb(0x101c2c)) <= 1;
    }));
    desktop.click(thumbnail);
    REQUIRE(eventually([&] { return desktop.title() == "splash - Springwater"; }));
    const Scene preset = parse_scene(find_scene("splash"));

    // Its camera is 9 units wide, and looks at a point one unit above the water.
    desktop.key("v");
    desktop.drag({400, 450}, {400 + 84, 450 - 42});
    const std::vector<SliderOnScreen> sliders = desktop.sliders();
    desktop.drag(sliders.at(2).at(0.3), sliders.at(2).at(0.5));
    desktop.drag(sliders.at(1).at(0.5), sliders.at(1).at(0.9));
    desktop.key("ctrl+z");

    desktop.key("r");
    desktop.key("t");
    desktop.click({middle.x + 167, 400});
    desktop.xdotool({"mousemove", "--window", "$W", "300", "340", "mousedown", "1", "sleep", "0.3",
                     "mousemove", "--window", "$W", "450", "340", "sleep", "0.3", "mouseup", "1"});
    desktop.key("t");

    desktop.key("ctrl+e");
    desktop.type_at({1175, 227}, to_utf8(sandbox / "clip"));
    desktop.type_at({1145, 256}, "320x180");
    desktop.type_at({1210, 343}, "10");
    desktop.key("ctrl+s");
    REQUIRE(eventually([&] { return dialog_is_up(desktop); }));
    const Path file = desktop.announced([&] { desktop.enter("job"); });
    const Scene saved = parse_scene(read_scene_file(file));
    CHECK(saved.pools[0].left == near(-5, 0.02));
    CHECK(saved.pools[0].top == near(0.5, 0.02));
    CHECK(saved.pools[0].springs.spread == Approx(0.125).epsilon(0.05));
    CHECK(saved.pools[0].springs.damping == preset.pools[0].springs.damping);
    REQUIRE(saved.splashes.size() == 3);
    CHECK(saved.splashes[1].push.x == near(2, 0.02));
    REQUIRE(saved.gestures.size() == 1);
    CHECK(saved.gestures[0].path.back().x == near(-1.22, 0.02));

    REQUIRE(eventually([&] { return !dialog_is_up(desktop); }));
    CHECK(desktop.announced([&] { desktop.click({1100, 91}); }) == sandbox / "clip.mp4");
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
    desktop.click(desktop.sliders().at(2).at(0.9));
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
    REQUIRE(eventually([&] { return dialog_is_up(desktop); }));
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
    desktop.click({300, 300});
    desktop.click(on_timeline(0.5));
    CHECK(difference(desktop.screenshot(), rendered(sandbox, "pond.toml", "2")) == 0);
    desktop.drag(on_timeline(0.5), on_timeline(0.3));
    const Image before = desktop.screenshot();
    CHECK(difference(before, rendered(sandbox, "pond.toml", "1.2")) == 0);

    // The diamond beside spread, and then its slider.
    const SliderOnScreen spread = desktop.sliders().at(2);
    desktop.click({spread.left + 7, spread.y - 22});
    desktop.click(spread.at(0.5));
    desktop.drag(on_timeline(0.25, 0), on_timeline(0.125, 0));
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
    const Desktop desktop(sandbox, {"tutorial"});
    const auto rests = [&] {
        const int before = ticks_used(desktop);
        std::this_thread::sleep_for(std::chrono::milliseconds(600));
        return ticks_used(desktop) - before <= 1;
    };
    CHECK_FALSE(rests());
    desktop.key("space");
    CHECK(eventually(rests));
    desktop.key("space");
    desktop.xdotool({"windowminimize", "--sync", "$W"});
    CHECK(eventually(rests));
}

TEST_CASE("the performance page times a paused picture") {
    const Sandbox sandbox;
    const Desktop desktop(sandbox, {"splash"});
    desktop.key("space");
    desktop.key("p");
    const auto bar_reaches = [](const Image& screen, Pixel at) {
        return difference(screen.at(at.x, at.y), ui::palette::accent) <= 1;
    };
    // The liquid takes time, and there are no bodies to take any.
    CHECK(eventually([&] {
        const Image screen = desktop.screen();
        return bar_reaches(screen, {1056, 214}) && !bar_reaches(screen, {1056, 172});
    }));
}

TEST_CASE("a look is saved as a material, and dresses another scene's pool") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"tutorial", "--set", "pool.look.color=#123456"});
    desktop.click({25, 19});
    desktop.click({100, 165});
    REQUIRE(eventually([&] { return dialog_is_up(desktop); }));
    CHECK(desktop.announced([&] { desktop.enter("Ink"); }) ==
          sandbox.settings_folder() / "materials/Ink.toml");
    quit(desktop);

    desktop.start({"pond.toml"});
    desktop.click({200, 19});
    // The thumbnails' player is destroyed once the last is drawn.
    REQUIRE(
        eventually([&] { return difference(desktop.screen().at(680, 350), rgb(0x101c2c)) <= 1; }));
    desktop.click({260, 520});
    REQUIRE(eventually([&] { return desktop.title() == "pond* - Springwater"; }));
    CHECK(desktop.saved_scene().pools[0].look.color == rgb(0x123456));
    quit(desktop);
}

}  // namespace springwater::test
