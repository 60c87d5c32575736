#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Image preset_picture(std::string_view name, Size size, double time) {
    return Stage(parse_scene(find_scene(name)), size).picture_at(time);
}

/// How many separate white shapes a picture has.
int count_shapes(Image image) {
    int shapes = 0;
    std::vector<glm::ivec2> open;
    const auto take = [&](glm::ivec2 at) {
        if (at.x < 0 || at.y < 0 || at.x >= image.size.width || at.y >= image.size.height ||
            image.at(at.x, at.y).g < 128)
            return;
        image.at(at.x, at.y) = {};
        open.push_back(at);
    };
    for (int index = 0; index < std::ssize(image.pixels); ++index) {
        take({index % image.size.width, index / image.size.width});
        shapes += open.empty() ? 0 : 1;
        while (!open.empty()) {
            const glm::ivec2 at = open.back();
            open.pop_back();
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
                take(at + step);
        }
    }
    return shapes;
}

}  // namespace

TEST_CASE("the pixel preset holds only its palette's colours, in whole blocks") {
    const std::vector<Color> palette = parse_scene(find_scene("pixel")).style.palette;
    for (const double time : {0.0, 0.93, 3.41}) {
        const Image native = preset_picture("pixel", {320, 180}, time);
        int in_palette = 0;
        int used = 0;
        for (const Color color : palette) {
            in_palette += count_pixels(native, color);
            used += count_pixels(native, color) > 0 ? 1 : 0;
        }
        CHECK(in_palette == 320 * 180);
        CHECK(used >= 14);

        Image enlarged({1280, 720});
        for (int y = 0; y < 720; ++y) {
            for (int x = 0; x < 1280; ++x) enlarged.at(x, y) = native.at(x / 4, y / 4);
        }
        CHECK(difference(preset_picture("pixel", {1280, 720}, time), enlarged) == 0);
    }
}

TEST_CASE("in pixel art, alpha is hard and the thinnest line or droplet is a pixel wide") {
    const double top = GENERATE(0, 0.05, 0.1, 0.13);
    Stage stage(scene_from(fmt::format(R"(camera = {{center = [0, 0], width = 12.8}}
        style = {{mode = "pixel", resolution = 64}}
        pool = [{{top = {}}}]
        drip = [{{size = 0.001, position = [0.03, 3], stretch = 0, color = "#fff"}}])",
                                       top),
                           white_on_black({"pool.look.opacity=0", "pool.look.line_width=0.001",
                                           "background.color=#00000000"})),
                {64, 36});
    for (const double time : {0.1, 0.23, 0.37, 0.5}) {
        const Image image = stage.picture_at(time);
        const int white = count_pixels(image, rgb(0xffffff));
        CHECK(white + count_pixels(image, {0, 0, 0, 0}) == 64 * 36);
        CHECK(covered_pixels(image, 5) == 1);
        CHECK(Range{65, 68}.contains(white));
    }
}

TEST_CASE("a 1920x1080 render scaled to half matches a 960x540 one") {
    const std::string name = GENERATE("lake", "lava", "toon");
    CAPTURE(name);
    const Image large = preset_picture(name, {1920, 1080}, 0.9);
    const Image small = preset_picture(name, {960, 540}, 0.9);
    double total = 0;
    int far_off = 0;
    for (int y = 0; y < 540; ++y) {
        for (int x = 0; x < 960; ++x) {
            glm::vec4 light(0);
            for (int i = 0; i < 4; ++i)
                light += to_light(large.at(2 * x + i % 2, 2 * y + i / 2)) / 4.0F;
            const int error = difference(to_color(light), small.at(x, y));
            total += error;
            far_off += error > 16 ? 1 : 0;
        }
    }
    CHECK(total / (960 * 540) < 1);
    CHECK(far_off < 960 * 540 / 200);
}

TEST_CASE("a lit pool shows no seam where another begins, and hardly depends on node density") {
    const std::string scenery =
        "camera = {center = [0, -0.5], width = 8}\nbackground.scenery = 'hills'\n";
    const std::string material = GENERATE("water", "slime", "lava", "acid");
    const auto picture = [&](const std::string& toml, double density) {
        return Stage(scene_from(scenery + toml, {"pool.material=" + material,
                                                 fmt::format("pool.node_density={}", density)}))
            .picture_at(0.5);
    };
    const Image whole = picture("[[pool]]", 5);
    CHECK(difference(picture("pool = [{width = 11.01}, {left = 1.01}]", 5), whole) <= 3);
    CHECK(difference(picture("[[pool]]", 137), whole) <= 3);
}

TEST_CASE("still water is a still picture, and the light moves when the water does") {
    Stage calm(scene_from(""));
    CHECK(difference(calm.picture_at(1), calm.picture_at(3)) == 0);
    // This wave keeps its shape, so only the light can change.
    Stage wavy(scene_from("wave = [{speed = 0}]"));
    CHECK(difference(wavy.picture_at(1), wavy.picture_at(3)) > 10);
}

TEST_CASE("a slow gradient is dithered, so that it shows no bands") {
    const Image image =
        Stage(scene_from("pool = []\nbackground = {color = '#202020', top_color = '#242424'}"),
              {256, 200})
            .picture();
    double previous = 0x24;
    for (int y = 0; y < 200; ++y) {
        double mean = 0;
        for (int x = 0; x < 256; ++x) mean += image.at(x, y).g / 256.0;
        REQUIRE(mean == near(previous, 0.3));
        previous = mean;
    }
    CHECK(previous == near(0x20, 0.1));
}

TEST_CASE("refraction is driven by the waves: calm water bends nothing") {
    const auto bending = [](double amplitude) {
        const std::string toml = fmt::format(
            "wave = [{{amplitude = {}}}]\nbody = [{{fixed = true, position = [0.3, -1], size = [3, "
            "1.5]}}]",
            amplitude);
        return difference(Stage(scene_from(toml)).picture(),
                          Stage(scene_from(toml, {"pool.look.refraction=0"})).picture());
    };
    CHECK(bending(0) <= 1);
    CHECK(bending(0.2) > 20);
}

TEST_CASE("a reflection is of what stands above, under it") {
    Stage stage(
        scene_from("camera.width = 10\nbody = [{fixed = true, position = [2, 0.8], size = [2, "
                   "1.4], color = '#f00'}]",
                   white_on_black({"pool.look.color=#00f", "pool.look.deep_color=#00f",
                                   "pool.look.reflection=1"})));
    const Image image = stage.picture();
    CHECK(stage.color_at(image, {2, -0.4}).r > 100);
    CHECK(stage.color_at(image, {-2, -0.4}).r == 0);
}

TEST_CASE("merged droplets rise as one body with the surface, and then break into drops") {
    const auto shapes = [](double merge, double time) {
        return count_shapes(
            Stage(scene_from(
                      "camera = {center = [0, 1], width = 8}\nsplash = [{velocity = -0.3, width = "
                      "0.5, droplets = 300}]",
                      white_on_black({fmt::format("pool.look.merge={}", merge),
                                      "pool.droplets.color=#fff", "pool.droplets.size=0.055"})),
                  {640, 360})
                .picture_at(time));
    };
    CHECK(shapes(1, 0.16) <= 3);
    CHECK(shapes(0, 0.16) > 10);
    CHECK(shapes(1, 0.6) > 20);
}

TEST_CASE("picture layers are placed in world units, ordered by z, and can fit the camera") {
    Image art({40, 20}, rgb(0xff0000));
    for (int x = 0; x < 40; ++x) art.at(x, 0) = rgb(0x00ff00);
    const Sandbox sandbox;
    save_png(art, sandbox / "art.png");
    const std::string toml = fmt::format(
        "[[layer]]\nimage = '{}'\nposition = [2, 0]\npixels_per_unit = 5\nsmooth = false\n",
        to_utf8(sandbox / "art.png"));

    Stage behind(scene_from(toml, white_on_black()));
    const Image image = behind.picture();
    CHECK(behind.color_at(image, {-1.9, 1.9}) == rgb(0x00ff00));
    CHECK(behind.color_at(image, {5.9, 1.7}) == rgb(0xff0000));
    CHECK(behind.color_at(image, {6.1, 1}) == rgb(0));
    CHECK(behind.color_at(image, {2, 2.1}) == rgb(0));
    CHECK(behind.color_at(image, {2, -1}) == rgb(0xffffff));

    Stage fitted(scene_from(toml + "z = -2\nfit_camera = true", white_on_black()), {40, 20});
    CHECK(difference(fitted.picture(), art) == 0);
}

TEST_CASE("stars are dots, with no lines between them") {
    const Image sky = Stage(scene_from(R"(
        camera = {center = [0, 30], width = 6}
        [background]
        scenery = "hills"
        color = "#000000"
        top_color = "#000000"
        sun_color = "#00000000"
        clouds = 0)"))
                          .picture_at(0);
    const double across = 2 * 0.016 * sky.size.width / 6 + 2;  // A star's, in pixels.
    int lit = 0;
    for (int y = 0; y < sky.size.height; ++y) {
        for (int x = 0, run = 0; x < sky.size.width; ++x) {
            run = sky.at(x, y).g > 2 ? run + 1 : 0;
            lit += run == 1 ? 1 : 0;
            if (run > across) FAIL("a line at " << x << ", " << y);
        }
    }
    CHECK(lit > 50);
}

}  // namespace springwater::test
