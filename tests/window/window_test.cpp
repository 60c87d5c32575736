#include <cmath>

#include "scene/file/load.h"
#include "support/pictures.h"
#include "support/test.h"
#include "ui/toolkit/palette.h"
#include "window/desktop.h"
#include "window/still_pond.h"

namespace springwater::test {
namespace {

/// The column of a capture in which the water is lowest.
int deepest_column(const Image& image) {
    int deepest = 0;
    for (int x = 0; x < image.size.width; ++x) {
        if (covered_pixels(image, x) < covered_pixels(image, deepest)) deepest = x;
    }
    return deepest;
}

}  // namespace

TEST_CASE("an artist splashes, tunes, captures and saves") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});

    // A screenshot has its own size and no panel: it is what `render` draws.
    desktop.key("space");
    const Image calm = desktop.screenshot();
    REQUIRE(sandbox.springwater({"render", "pond.toml", "-o", "calm.png", "--size", "320x180"})
                .status == 0);
    CHECK(difference(calm, load_image(sandbox / "calm.png")) == 0);

    // A click splashes where it is made, two units right of the middle.
    desktop.click(desktop.pixel_of({2, -0.2}, pond_camera));
    for (int tick = 0; tick < 4; ++tick) desktop.key("Right");
    const Image splashed = desktop.screenshot();
    CHECK(deepest_column(splashed) == near(240, 5));
    CHECK(covered_pixels(splashed, 240) < 75);
    CHECK(covered_pixels(splashed, 80) == near(90, 0.1));

    // Each slider sets its own constant, on its own scale.
    const std::array sliders{"springconstant/slider", "damping/slider", "spread/slider",
                             "node density/slider"};
    SpringSettings expected = desktop.saved_scene().pools[0].springs;
    const std::array constants{&SpringSettings::springconstant, &SpringSettings::damping,
                               &SpringSettings::spread, &SpringSettings::node_density};
    const std::array halfway{0.125, 0.125, 0.125, 10.0};
    for (std::size_t i = 0; i < 4; ++i) {
        const Control slider = desktop.control(sliders.at(i));
        desktop.drag(slider.at(0.38), slider.at(0.5));
        const SpringSettings found = desktop.saved_scene().pools[0].springs;
        CHECK(found.*constants[i] == Approx(halfway[i]).epsilon(0.05));
        expected.*constants[i] = found.*constants[i];
        CHECK(found == expected);
    }

    // The new density has smoothed the wave and not reset it.
    const Image resampled = desktop.screenshot();
    CHECK(difference(resampled, splashed) > 0);
    CHECK(covered_pixels(resampled, 240) == near(covered_pixels(splashed, 240), 1));

    // A typed value, and the button that resets one.
    desktop.type_in("damping/number", "0.0123");
    desktop.click("spread/Reset to 0.05");
    const SpringSettings typed = desktop.saved_scene().pools[0].springs;
    CHECK(typed.damping == 0.0123);
    CHECK(typed.spread == 0.05);

    // A clip starts with the picture as it stands, and moves.
    desktop.key("F9");
    desktop.key("space");
    CHECK(eventually([&] { return difference(desktop.screenshot(), resampled) > 100; }));
    const Path clip = desktop.announced([&] { desktop.key("F9"); });
    CHECK(clip.parent_path() == sandbox / "captures");
    const std::vector<Image> frames = decode(clip, {320, 180});
    REQUIRE(frames.size() > 1);
    CHECK(covered_pixels(frames.front(), 240) == near(covered_pixels(resampled, 240), 1));
    CHECK(difference(frames.front(), frames.back()) > 100);

    CHECK(sandbox.read("pond.toml.bak") == still_pond);
    quit(desktop);
}

TEST_CASE("the view zooms, pans and frames, and a drag stirs") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const Image calm = desktop.screenshot();

    const auto in_pond = [&](double x, double y) { return desktop.pixel_of({x, y}, pond_camera); };

    desktop.drag(in_pond(0, 0), in_pond(0, -1), 2);
    CHECK(covered_pixels(desktop.screenshot(), 160) == near(50, 1));
    // Zooming in about the middle carries the surface, a unit below it, further down.
    desktop.click(in_pond(0, 0), 4);
    CHECK(covered_pixels(desktop.screenshot(), 160) == near(90 - 40 / 0.87, 1));
    desktop.key("f");
    CHECK(difference(desktop.screenshot(), calm) == 0);

    // This press is below the pool, and splashes nothing; the drag then comes up through it.
    desktop.press(in_pond(-2.7, -2.55));
    CHECK(difference(desktop.screenshot(), calm) == 0);
    double x = -2.7;
    CHECK(eventually([&] {
        x = -x;
        desktop.move_to(in_pond(x, -0.15));
        return difference(desktop.screenshot(), calm) > 100;
    }));
    desktop.release();
    desktop.key("r");
    CHECK(difference(desktop.screenshot(), calm) == 0);

    const int lit = count_pixels(desktop.screen(), rgb(0xffffff));
    desktop.key("o");
    CHECK(eventually([&] { return count_pixels(desktop.screen(), rgb(0xffffff)) < lit - 10'000; }));
    CHECK(difference(desktop.screenshot(), calm) == 0);
    quit(desktop);
}

TEST_CASE("the mouse tools drop a body, carry it and delete it") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", std::string("gravity = 0\n") + still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const Image calm = desktop.screenshot();
    const auto body_at = [&](int x) { return desktop.screenshot().at(x, 30).r > 100; };
    const Pixel left = desktop.pixel_of({-2, 1.5}, pond_camera);
    const Pixel right = desktop.pixel_of({2, 1.5}, pond_camera);

    desktop.key("2");
    desktop.click(left);
    CHECK(body_at(80));

    desktop.key("3");
    desktop.press(left);
    desktop.move_to(right);
    int still = 0;
    CHECK(eventually([&] { return (still = body_at(240) ? still + 1 : 0) > 5; }));
    CHECK_FALSE(body_at(80));
    desktop.key("space");
    desktop.release();

    desktop.key("4");
    desktop.click(right);
    CHECK(difference(desktop.screenshot(), calm) == 0);
    quit(desktop);
}

TEST_CASE("with no argument it is moving, and survives resizing and minimising") {
    const Sandbox sandbox;
    Desktop desktop(sandbox, {});
    CHECK(desktop.title() == "lake - Springwater");
    const Image first = desktop.screenshot();
    CHECK(eventually([&] { return difference(desktop.screenshot(), first) > 30; }));

    desktop.xdotool({"windowsize", "--sync", "$W", "900", "1000"});
    CHECK(eventually([&] { return desktop.screen().at(890, 990) == ui::palette::bar; }));
    desktop.xdotool({"windowminimize", "--sync", "$W"});
    desktop.xdotool({"windowactivate", "--sync", "$W"});
    CHECK(desktop.screenshot().size == Size{320, 180});

    // Quitting in the middle of a recording keeps the clip.
    desktop.key("F9");
    const Path clip = desktop.announced([&] { quit(desktop); });
    CHECK_FALSE(decode(clip, {320, 180}).empty());
}

TEST_CASE("scenes are saved as, opened, and never dropped unasked") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    sandbox.write("bad.toml", "[[layer]]\nimage = 'gone.png'");
    Desktop desktop(sandbox, {"tutorial"});

    desktop.click(desktop.control("spread/slider").at(0.9));
    CHECK(eventually([&] { return desktop.title() == "tutorial* - Springwater"; }));
    desktop.key("ctrl+q");
    desktop.control("dialog/Save the changes to tutorial?");
    desktop.key("Escape");
    desktop.wait_until_gone("dialog/Cancel");

    desktop.key("ctrl+s");
    desktop.control("dialog/Save the scene as");
    CHECK(desktop.announced([&] { desktop.enter("my pool"); }) == sandbox / "my pool.toml");
    CHECK(parse_scene(read_scene_file(sandbox / "my pool.toml")).pools[0].springs.spread > 0.6);
    desktop.wait_until_gone("dialog/Cancel");

    desktop.key("ctrl+o");
    desktop.control("dialog/Open a scene");
    desktop.enter("bad.toml");
    CHECK(eventually([&] { return contains(desktop.program().errors(), "gone.png"); }));
    CHECK(desktop.title() == "my pool - Springwater");
    desktop.key("ctrl+a");
    desktop.enter("pond.toml");
    CHECK(eventually([&] { return desktop.title() == "pond - Springwater"; }));
}

TEST_CASE("the presets have thumbnails, and can lend their look or be opened") {
    const Sandbox sandbox;
    sandbox.write("pond.toml", still_pond);
    Desktop desktop(sandbox, {"pond.toml"});
    const PoolDef own = desktop.saved_scene().pools[0];
    desktop.click("Presets");
    // The air over lava is far more red than blue.
    const Pixel air = desktop.control("lava/open").at(0.5, 0.55);
    REQUIRE(eventually([&] {
        const Color seen = desktop.screen().at(air.x, air.y);
        return seen.r > seen.b + 100;
    }));
    desktop.click("lava/Give your pool this liquid's look, and keep its place and motion");
    REQUIRE(eventually([&] { return desktop.title() == "pond* - Springwater"; }));
    const PoolDef dressed = desktop.saved_scene().pools[0];
    CHECK(dressed.material == Material::lava);
    CHECK((dressed.bottom == own.bottom && dressed.springs == own.springs));

    desktop.click("Presets");
    desktop.click("lava/open");
    CHECK(eventually([&] { return desktop.title() == "lava - Springwater"; }));
}

TEST_CASE("on a HiDPI screen everything is twice the size") {
    const auto measure = [](int dots_per_inch) {
        const Sandbox own;
        Desktop desktop(own, {"tutorial"}, dots_per_inch);
        return std::pair(desktop.size(), desktop.control("spread/slider").size.x);
    };
    const auto [size, length] = measure(192);
    CHECK(size == Size{2560, 1440});
    CHECK(length == near(2 * measure(96).second, 6));
}

}  // namespace springwater::test
