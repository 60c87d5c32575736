#include <fmt/format.h>

#include <cmath>

#include "gpu/stage.h"
#include "sim/water/between_ticks.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// The floor is out of view, so a column's covered pixels give the height of the surface.
constexpr const char* wavy = R"(camera = {center = [0, 0], width = 8}
                                splash = [{x = -0.5, velocity = -1.2}])";

double distance_to_surface(const PoolFrame& pool, Vec2 point) {
    double nearest = 1e9;
    for (int step = -300; step <= 300; ++step) {
        const double x = point.x + step * 0.001;
        nearest = std::min(nearest, length(Vec2(x, pool.surface_at(x)) - point));
    }
    return nearest;
}

}  // namespace

TEST_CASE("the drawn surface lies where the solver says") {
    const double density = GENERATE(0.5, 5, 200);
    const double shift = GENERATE(0, 900'000);
    CAPTURE(density, shift);
    Stage stage(scene_from(wavy, white_on_black({fmt::format("pool.node_density={}", density),
                                                 fmt::format("pool.left={}", shift - 10),
                                                 fmt::format("splash.x={}", shift - 0.5),
                                                 fmt::format("camera.center={},0", shift)})));
    const Image image = stage.picture_at(0.14);
    const PoolFrame& pool = stage.player.frame().pools[0];
    REQUIRE(amplitude(pool.heights) > 0.4);
    for (int x = 0; x < image.size.width; ++x) {
        const double expected = stage.to_pixels({0, pool.surface_at(stage.centre_of(x, 0).x)}).y;
        REQUIRE(image.size.height - covered_pixels(image, x) == near(expected, 0.25));
    }
}

TEST_CASE("between ticks the surface lies between them") {
    Stage stage(scene_from(wavy, white_on_black()));
    const double before = covered_pixels(stage.picture_at(0.02), 140);
    const double between = covered_pixels(stage.picture_at(0.025), 140);
    const double after = covered_pixels(stage.picture_at(0.04), 140);
    REQUIRE(before - after > 4);
    // The ticks before those are the surface at rest.
    const double at_rest = covered_pixels(stage.picture_at(0), 140);
    const std::array<double, 4> weights = between_ticks(0.25);
    CHECK((between < before && between > after));
    CHECK(
        between ==
        near(weights[0] * after + weights[1] * before + (weights[2] + weights[3]) * at_rest, 0.25));
}

TEST_CASE("the line is equally thick on any slope, smooth-edged, and blended once at its joins") {
    const double density = GENERATE(1, 5, 200);
    CAPTURE(density);
    Stage stage(scene_from(wavy, white_on_black({fmt::format("pool.node_density={}", density),
                                                 "splash.velocity=-2", "pool.look.opacity=0",
                                                 "pool.look.line_width=0.3",
                                                 "pool.look.line_color=#ffffff80"})),
                {160, 120});
    const Image image = stage.picture_at(0.06);
    const PoolFrame& pool = stage.player.frame().pools[0];
    const double pixel = 8.0 / 160;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 50; x < 90; ++x) {
            const double away = distance_to_surface(pool, stage.centre_of(x, y));
            const double cover = std::clamp((0.15 - away) / pixel + 0.5, 0.0, 1.0);
            CAPTURE(x, y);
            REQUIRE(to_light(image.at(x, y)).g == near(cover * 128 / 255, 0.03));
        }
    }
}

TEST_CASE("line and fill never part, and no seam shows between quads or pools") {
    const double density = GENERATE(0.7, 5, 63, 200);
    const double line = GENERATE(0, 0.01, 0.2);
    CAPTURE(density, line);
    Stage stage(scene_from(R"(camera = {center = [0, 0], width = 8}
                              pool = [{left = -10, width = 13.013}, {left = 3.013}]
                              splash = [{x = -0.5, velocity = -2}])",
                           white_on_black({fmt::format("pool.node_density={}", density),
                                           fmt::format("pool.look.line_width={}", line)})));
    const Image image = stage.picture_at(0.09);
    for (int x = 0; x < image.size.width; ++x) {
        // Going down a column it only ever gets whiter, apart from the dither, and ends white.
        for (int y = 1; y < image.size.height; ++y) {
            CAPTURE(x, y);
            REQUIRE(image.at(x, y).g + 1 >= image.at(x, y - 1).g);
        }
        REQUIRE(image.at(x, image.size.height - 1) == rgb(0xffffff));
    }
}

TEST_CASE("flat colours are shown exactly") {
    Stage stage(scene_from("pool = [{material = 'plain'}]"), {64, 36});
    for (int level = 0; level < 256; ++level) {
        const auto byte = [&](int times) { return static_cast<std::uint8_t>(level * times); };
        Scene scene = stage.player.scene();
        scene.background.color = {byte(1), byte(3), byte(5)};
        scene.pools[0].look.color = scene.pools[0].look.deep_color = {byte(7), byte(1), byte(11)};
        stage.player.edit(scene);
        const Image image = stage.picture();
        for (int x = 8; x < 56; ++x) {
            REQUIRE(image.at(x, 5) == scene.background.color);
            REQUIRE(image.at(x, 27) == scene.pools[0].look.color);
        }
    }
}

TEST_CASE("the fill runs from its colour at the top to its deep colour at the floor") {
    Stage stage(
        scene_from("", white_on_black({"pool.look.color=#c86432", "pool.look.deep_color=#3264c8"})),
        {880, 495});
    const Image image = stage.picture();
    CHECK(difference(stage.color_at(image, {0, -0.04}), rgb(0xc86432)) <= 3);
    // Halfway is the mean of the square roots of their light.
    CHECK(difference(stage.color_at(image, {0, -1.5}), rgb(0x816481)) <= 2);
    CHECK(difference(stage.color_at(image, {0, -2.97}), rgb(0x3264c8)) <= 3);
    CHECK(stage.color_at(image, {0, -3.04}) == rgb(0));
    CHECK(stage.color_at(image, {10.04, -1}) == rgb(0));
}

TEST_CASE("a texture is whole on each quad, or tiled in world units") {
    const std::array colors{rgb(0xff0000), rgb(0x00ff00), rgb(0x0000ff), rgb(0xffff00)};
    Image quarters({32, 32});
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 32; ++x) quarters.at(x, y) = colors.at(y / 16 * 2 + x / 16);
    }
    const Sandbox sandbox;
    save_png(quarters, sandbox / "quarters.png");

    const bool tiled = GENERATE(false, true);
    Stage stage(
        scene_from("camera = {center = [0.3, -1], width = 8}",
                   {"pool.material=plain", "pool.node_density=0.5", "pool.look.texture_size=1",
                    "pool.look.texture=" + to_utf8(sandbox / "quarters.png"),
                    tiled ? "pool.look.texture_mapping=tile" : "pool.look.texture_mapping=quad"}));
    const Image image = stage.picture();
    const Vec2 cell = tiled ? Vec2(1, -1) : Vec2(2, -3);
    for (const double column : {-1.0, 0.0, 1.0}) {
        CHECK(stage.color_at(image, Vec2(column + 0.25, 0.25) * cell) == colors[0]);
        CHECK(stage.color_at(image, Vec2(column + 0.75, 0.25) * cell) == colors[1]);
        CHECK(stage.color_at(image, Vec2(column + 0.25, 0.75) * cell) == colors[2]);
        CHECK(stage.color_at(image, Vec2(column + 0.75, 0.75) * cell) == colors[3]);
    }
}

TEST_CASE("the pool with the smaller z is in front, and opacity blends light") {
    const std::string two = R"(pool = [{look = {color = "#f00", deep_color = "#f00"}},
                                       {look = {color = "#00f", deep_color = "#00f"}}])";
    const auto seen = [&](std::vector<std::string> overrides) {
        overrides.emplace_back("pool.material=plain");
        Stage stage(scene_from(two, overrides));
        return stage.color_at(stage.picture(), {0, -1});
    };
    CHECK(seen({"pool.0.z=-2"}) == rgb(0xff0000));
    CHECK(seen({"pool.0.z=2"}) == rgb(0x0000ff));
    CHECK(difference(seen({"pool.0.z=2", "pool.1.look.opacity=0.5"}), rgb(0xbc00bc)) <= 1);
}

}  // namespace springwater::test
