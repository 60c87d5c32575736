#include <fmt/format.h>

#include <set>

#include "scene/edit/edit.h"
#include "scene/file/load.h"
#include "sim/water/feel.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("foam gathers where the water is churned, at any node density, and then fades") {
    Simulation coarse(scene_from("splash = [{x = -5}]"));
    Simulation fine(scene_from("splash = [{x = -5}]", {"pool.node_density=80"}));
    Simulation plain(scene_from("splash = [{x = -5}]", {"pool.material=plain"}));
    for (Simulation* simulation : {&coarse, &fine, &plain}) run_for(*simulation, 15);
    const Foam& foam = coarse.pools()[0].foam();
    CHECK(foam.at(5) > 0.6);
    CHECK(foam.at(15) == 0);
    CHECK(fine.pools()[0].foam().at(5) == near(foam.at(5), 0.05));
    CHECK(plain.pools()[0].foam().at(5) == 0);
    run_for(coarse, 1000);
    CHECK(foam.at(5) == 0);
}

TEST_CASE("a look has no say in the motion, and borrowing one leaves the pool's place") {
    const Scene own = scene_from(
        "pool = [{left = -7, top = 0.5, material = 'plain'}]\nrain = [{}]\nbody = [{density = 3}]");
    const PoolDef acid = parse_scene(find_scene("acid")).pools[0];
    const Scene dressed = with_look_of(own, 0, acid);
    CHECK(dressed.pools[0].look == acid.look);
    CHECK(dressed.pools[0].droplets.color == acid.droplets.color);
    CHECK(with_look_of(dressed, 0, own.pools[0]) == own);

    Simulation before(own);
    Simulation after(dressed);
    run_for(before, 150);
    run_for(after, 150);
    CHECK(largest_difference(before.pools()[0].heights(), after.pools()[0].heights()) == 0);
}

TEST_CASE("every preset moves in its first second, and has a feel of its own") {
    CHECK(preset_names().size() == 20);
    std::set<std::pair<double, double>> feels;
    for (const std::string_view name : preset_names()) {
        CAPTURE(name);
        Simulation simulation(parse_scene(find_scene(name)));
        const std::span<const float> heights = simulation.pools()[0].heights();
        const std::vector<float> start(heights.begin(), heights.end());
        run_for(simulation, 40);
        CHECK(largest_difference(simulation.pools()[0].heights(), start) > 0.03);
        const Feel feel = feel_of(simulation.pools()[0].desc().springs, 50);
        CHECK(feels.insert({feel.wave_speed, feel.half_life.value()}).second);
    }
}

TEST_CASE("a palette is the same typed in, or from a .gpl, a .hex or a PNG") {
    const Sandbox sandbox;
    sandbox.write("a.gpl",
                  "GIMP Palette\r\nName: Test\r\nColumns: 2\r\n# A comment\r\n255   0 0\tRed\r\n  "
                  "1 2 3 Almost black\r\n");
    sandbox.write("a.HEX",
                  "\xef\xbb\xbf"
                  "FF0000\n\n010203");
    Image swatches({4, 2}, rgb(0x010203));
    swatches.at(0, 0) = rgb(0xff0000);
    swatches.at(3, 1) = {9, 9, 9, 0};
    save_png(swatches, sandbox / "a.png");
    const std::vector expected{rgb(0xff0000), rgb(0x010203)};
    CHECK(scene_from("style.palette = ['#f00', '010203']").style.palette == expected);
    for (const char* file : {"a.gpl", "a.HEX", "a.png"}) {
        const Scene scene = scene_from("", {"style.palette_file=" + to_utf8(sandbox / file)});
        CHECK(std::ranges::equal(scene.style.colors(), expected));
    }

    sandbox.write("bad.gpl", "GIMP Palette\n1 2 300\n");
    CHECK(contains(refusal_of("", {"style.palette_file=" + to_utf8(sandbox / "bad.gpl")}),
                   "bad.gpl:2: \"1 2 300\" is not a colour"));
    Image photo({300, 1});
    for (int x = 0; x < 300; ++x) photo.at(x, 0) = rgb(x);
    save_png(photo, sandbox / "photo.png");
    CHECK(contains(refusal_of("", {"style.palette_file=" + to_utf8(sandbox / "photo.png")}),
                   "photo.png has more"));
}

TEST_CASE("a JPEG loads, and a missing or damaged image is named") {
    const Sandbox sandbox;
    save_png(Image({64, 48}, rgb(0x3080c0)), sandbox / "a.png");
    REQUIRE(run({"ffmpeg", "-v", "error", "-i", to_utf8(sandbox / "a.png"), "-q:v", "1",
                 to_utf8(sandbox / "a.jpg")})
                .status == 0);
    CHECK(difference(load_image(sandbox / "a.jpg"), load_image(sandbox / "a.png")) <= 3);

    sandbox.write("cut.jpg", sandbox.read("a.jpg").substr(0, sandbox.read("a.jpg").size() - 20));
    sandbox.write("cut.png", sandbox.read("a.png").substr(0, 80));
    sandbox.write("text.png", "not a picture");
    for (const char* file : {"cut.jpg", "cut.png", "text.png", "gone.jpg"}) {
        const std::string refusal =
            refusal_of(fmt::format("[[layer]]\nimage = '{}'", to_utf8(sandbox / file)));
        CHECK(refusal.starts_with("test.toml:2: "));
        CHECK(contains(refusal, file));
    }
}

}  // namespace springwater::test
