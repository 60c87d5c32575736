#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A bank, an overhang, an island, and a thin wall with dry ground beyond it.
constexpr const char* cove = R"(
    camera = {center = [0, -0.5], width = 8}
    body = [{shape = "polygon", position = [0, 0], points = [[-5, 1], [-5, -3], [-1, -3], [-1.5, -1.8], [-3, -1], [-2.4, -0.4]]},
            {shape = "circle", position = [0, -1], radius = 0.4},
            {position = [1.2, 0], size = [0.7, 0.8], angle = 20},
            {position = [2.6, -1], size = [0.04, 4], angle = 6}]
    [[pool]]
    left = -5
    width = 10
    bottom = -2.5
    fill_from = [-1, -1]
)";

Scene cove_with(std::vector<std::string> overrides) {
    overrides.insert(overrides.end(), {"body.fixed=true", "body.blocks_water=true"});
    return scene_from(cove, white_on_black(overrides));
}

}  // namespace

TEST_CASE("a pool is drawn only where it is wet, and leaves no gap at the ground") {
    const std::string style = GENERATE("smooth", "toon", "pixel");
    const std::string flow = GENERATE("false", "true");
    CAPTURE(style, flow);
    Stage stage(cove_with({"style.mode=" + style, "style.resolution=480", "pool.flow=" + flow}),
                {480, 270});
    stage.picture_at(0.1);
    const Camera camera{{0, -0.5}, 8};
    const Image liquid = stage.picture(camera, {.transparent = true, .part = Part::liquid});
    const Image ground = stage.picture(camera, {.transparent = true, .part = Part::bodies});
    const Image both = stage.picture(camera, {.transparent = true});

    const auto deep_in_ground = [&](int x, int y) {
        return std::min({ground.at(x - 3, y).a, ground.at(x + 3, y).a, ground.at(x, y - 3).a,
                         ground.at(x, y + 3).a, ground.at(x, y).a}) == 255;
    };
    int gaps = 0;
    int strays = 0;
    for (int y = 3; y < 267; ++y) {
        for (int x = 3; x < 477; ++x) {
            const Vec2 at = stage.centre_of(x, y);
            const double past_wall = at.x - 2.6 + std::tan(radians(6)) * (at.y + 1);
            if (past_wall < -0.01 && at.y < -0.06 && at.y > -2.45 && both.at(x, y).a < 250) ++gaps;
            if ((past_wall > 0.04 || at.y > 0.1 || deep_in_ground(x, y)) && liquid.at(x, y).a > 0)
                ++strays;
        }
    }
    CHECK(gaps == 0);
    CHECK(strays == 0);
}

TEST_CASE("the liquid under a wall has no gap, however thick the wall and wherever it stands") {
    const Scene first = scene_from(R"(
        camera = {center = [0, -1], width = 2}
        pool = [{left = -1, width = 2}]
        body = [{position = [0, 0], fixed = true, blocks_water = true}]
    )",
                                   white_on_black());
    const int pixels = GENERATE(200, 333, 400, 517);
    Stage stage(first, {pixels, 4});
    for (int hundredths = 1; hundredths <= 40; ++hundredths) {
        for (const double x : {0.0, 0.013, 0.026, 0.039}) {
            CAPTURE(pixels, hundredths, x);
            Scene scene = first;
            scene.bodies[0].position.x = x;
            scene.bodies[0].size = Vec2(hundredths / 100.0, 0.8);
            stage.player.start(scene);
            REQUIRE(std::ranges::all_of(stage.picture().pixels,
                                        [](Color pixel) { return pixel.g == 255; }));
        }
    }
}

TEST_CASE("the rings that rain makes are not drawn over ground") {
    Stage stage(scene_from(R"(
        camera = {center = [0, 0], width = 3}
        pool = [{left = -1.5, width = 3, droplets = {rule = "crown"}}]
        drip = [{position = [0.66, 1], period = 0.3, size = 0.12}]
        body = [{shape = "circle", position = [0, -0.2], radius = 0.6, fixed = true, blocks_water = true}]
    )"));
    int strays = 0;
    int rings = 0;
    for (const double time : {0.6, 0.7, 0.9, 1.0}) {
        stage.player.seek(time);
        for (const LiveBurst& live : stage.renderer.droplets().bursts())
            rings += live.burst.ring > 0 ? 1 : 0;
        const Image all = stage.picture({{0, 0}, 3}, {.transparent = true});
        const Image rock = stage.picture({{0, 0}, 3}, {.transparent = true, .part = Part::bodies});
        for (int y = 0; y < all.size.height; ++y) {
            for (int x = 0; x < all.size.width; ++x) {
                if (length(stage.centre_of(x, y) - Vec2(0, -0.2)) < 0.5)
                    strays += difference(all.at(x, y), rock.at(x, y)) > 2 ? 1 : 0;
            }
        }
    }
    CHECK(rings > 0);
    CHECK(strays == 0);
}

TEST_CASE("the liquid in a container that is on the move stays inside it, between ticks too") {
    Stage stage(scene_from(R"(
        camera = {center = [0, 0], width = 6}
        pool = [{container = "jar", volume = 0.5}]
        keyframe = [{key = "body.jar.position", time = 1, value = [2, 0.5]}, {key = "body.jar.angle", time = 1, value = 40}]
        [[body]]
        name = "jar"
        position = [-2, 0]
        shape = "polygon"
        points = [[-0.55, -0.55], [0.55, -0.55], [0.55, 1.5], [0.5, 1.5], [0.5, -0.5], [-0.5, -0.5], [-0.5, 1.5], [-0.55, 1.5]]
    )",
                           white_on_black()));
    for (const double time : {0.31, 0.47, 0.65}) {
        CAPTURE(time);
        stage.picture_at(time);
        const Pose pose = stage.player.frame().bodies[0].pose;
        const Image liquid =
            stage.picture({{0, 0}, 6}, {.transparent = true, .part = Part::liquid});
        double area = 0;
        int strays = 0;
        for (int y = 0; y < liquid.size.height; ++y) {
            for (int x = 0; x < liquid.size.width; ++x) {
                const Vec2 own = pose.to_own(stage.centre_of(x, y));
                if (std::abs(own.x) < 0.5 && own.y > -0.5) area += liquid.at(x, y).a / 255.0;
                if (liquid.at(x, y).a > 0 && (std::abs(own.x) > 0.56 || own.y < -0.56)) ++strays;
            }
        }
        CHECK(strays == 0);
        CHECK(area * std::pow(6.0 / 320, 2) == Approx(0.5).epsilon(0.06));
    }
}

TEST_CASE("a ribbon is unbroken from its lip to the pool, and thins as it speeds up") {
    Stage stage(scene_from(R"(
        camera = {center = [0, 1.5], width = 8}
        waterfall = [{position = [0, 3], width = 0.6, velocity = [0, -2], form = "ribbon", ripple = 0, spray = 0}]
    )",
                           white_on_black()));
    const Image picture = stage.picture_at(1.51);
    for (int y = static_cast<int>(stage.to_pixels({0, 2.8}).y); y < stage.to_pixels({0, 0.2}).y;
         ++y) {
        const double fallen = 3 - stage.centre_of(0, y).y;
        double width = 0;
        for (int x = 0; x < picture.size.width; ++x)
            width += picture.at(x, y).r > 187 ? 8.0 / 320 : 0;
        CAPTURE(fallen);
        CHECK(width == near(0.6 * 2 / std::sqrt(4 + 2 * 9.81 * fallen), 0.07));
    }
}

}  // namespace springwater::test
