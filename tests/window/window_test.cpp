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
    desktop.click({middle.x + 2 * unit, middle.y + 20});
    for (int tick = 0; tick < 4; ++tick) desktop.key("Right");
    const Image splashed = desktop.screenshot();
    CHECK(deepest_column(splashed) == near(240, 5));
    CHECK(covered_pixels(splashed, 240) < 75);
    CHECK(covered_pixels(splashed, 80) == near(90, 0.1));

    // Each slider sets its own constant, on its own scale.
    const std::vector<SliderOnScreen> sliders = desktop.sliders();
    REQUIRE(sliders.size() == 4);
    SpringSettings expected = desktop.saved_scene().pools[0].springs;
    const std::array constants{&SpringSettings::springconstant, &SpringSettings::damping,
                               &SpringSettings::spread, &SpringSettings::node_density};
    const std::array halfway{0.125, 0.125, 0.125, 10.0};
    for (std::size_t i = 0; i < 4; ++i) {
        desktop.drag(sliders[i].at(0.38), sliders[i].at(0.5));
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
    desktop.click({sliders[1].right - 20, sliders[1].y - 22});
    desktop.enter("0.0123");
    desktop.click({sliders[2].right + 14, sliders[2].y});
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

    desktop.drag(middle, {middle.x, middle.y + unit}, 2);
    CHECK(covered_pixels(desktop.screenshot(), 160) == near(50, 1));
    // Zooming in about the middle carries the surface, a unit below it, further down.
    desktop.click(middle, 4);
    CHECK(covered_pixels(desktop.screenshot(), 160) == near(90 - 40 / 0.87, 1));
    desktop.key("f");
    CHECK(difference(desktop.screenshot(), calm) == 0);

    // This press is below the pool, and splashes nothing; the drag then comes up through it.
    desktop.xdotool({"mousemove", "--window", "$W", "300", "525", "mousedown", "1"});
    CHECK(difference(desktop.screenshot(), calm) == 0);
    int x = 300;
    CHECK(eventually([&] {
        x = 1000 - x;
        desktop.xdotool({"mousemove", "--window", "$W", std::to_string(x), "300"});
        return difference(desktop.screenshot(), calm) > 100;
    }));
    desktop.xdotool({"mouseup", "1"});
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
    const Pixel left{middle.x - 2 * unit, middle.y - 3 * unit / 2};
    const Pixel right{middle.x + 2 * unit, left.y};

    desktop.key("2");
    desktop.click(left);
    CHECK(body_at(80));

    desktop.key("3");
    desktop.xdotool({"mousedown", "1", "mousemove", "--window", "$W", std::to_string(right.x),
                     std::to_string(right.y)});
    int still = 0;
    CHECK(eventually([&] { return (still = body_at(240) ? still + 1 : 0) > 5; }));
    CHECK_FALSE(body_at(80));
    desktop.key("space");
    desktop.xdotool({"mouseup", "1"});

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
    const auto dialog_is_up = [&] { return test::dialog_is_up(desktop); };

    const SliderOnScreen spread = desktop.sliders().at(2);
    desktop.click(spread.at(0.9));
    CHECK(eventually([&] { return desktop.title() == "tutorial* - Springwater"; }));
    desktop.key("ctrl+q");
    REQUIRE(eventually(dialog_is_up));
    desktop.key("Escape");
    REQUIRE(eventually([&] { return !dialog_is_up(); }));

    desktop.key("ctrl+s");
    REQUIRE(eventually(dialog_is_up));
    CHECK(desktop.announced([&] { desktop.enter("my pool"); }) == sandbox / "my pool.toml");
    CHECK(parse_scene(read_scene_file(sandbox / "my pool.toml")).pools[0].springs.spread > 0.6);
    REQUIRE(eventually([&] { return !dialog_is_up(); }));

    desktop.key("ctrl+o");
    REQUIRE(eventually(dialog_is_up));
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
    // Lava is second in the second row, and the air over it is far more red than blue.
    const Pixel lava{490, 250};
    const auto open_gallery = [&] {
        desktop.click({200, 19});
        REQUIRE(eventually([&] {
            const Color seen = desktop.screen().at(lava.x, lava.y);
            return seen.r > seen.b + 100;
        }));
    };
    open_gallery();
    desktop.click({565, 313});
    REQUIRE(eventually([&] { return desktop.title() == "pond* - Springwater"; }));
    const PoolDef dressed = desktop.saved_scene().pools[0];
    CHECK(dressed.material == Material::lava);
    CHECK((dressed.bottom == own.bottom && dressed.springs == own.springs));

    open_gallery();
    desktop.click(lava);
    CHECK(eventually([&] { return desktop.title() == "lava - Springwater"; }));
}

TEST_CASE("on a HiDPI screen everything is twice the size") {
    const auto measure = [](int dots_per_inch) {
        const Sandbox own;
        const Desktop desktop(own, {"tutorial"}, dots_per_inch);
        const SliderOnScreen slider = desktop.sliders().at(0);
        return std::pair(desktop.size(), slider.right - slider.left);
    };
    const auto [size, length] = measure(192);
    CHECK(size == Size{2560, 1440});
    CHECK(length == near(2 * measure(96).second, 6));
}

}  // namespace springwater::test
