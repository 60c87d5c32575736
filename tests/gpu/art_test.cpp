#include "support/art.h"

#include <fmt/format.h>

#include "gpu/stage.h"
#include "image/palette.h"
#include "scene/file/load.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A scene's text, in a folder that holds `picture` as a.png. A unit is one pixel of the picture.
Image shown_with(const Image& picture, const std::string& toml, Size size, double time = 0) {
    const Sandbox sandbox;
    save_png(picture, sandbox / "a.png");
    const std::string camera =
        contains(toml, "camera")
            ? ""
            : fmt::format("camera = {{center = [0, 0], width = {}}}\n", size.width);
    sandbox.write("a.toml", camera + (contains(toml, "[[pool]]") ? "" : "pool = []\n") + toml);
    return Stage(parse_scene(read_scene_file(sandbox / "a.toml")), size).picture_at(time);
}

constexpr const char* as_layer = "layer = [{image = 'a.png', pixels_per_unit = 1}]\n";

std::string as_sprite(Size size, std::string_view more = "") {
    return fmt::format(
        "[[body]]\nsprite = 'a.png'\nfixed = true\nposition = [0, 0]\nsize = [{}, {}]\n{}\n",
        size.width, size.height, more);
}

/// Every alpha across, and colours down.
Image alpha_ramp() {
    Image image({256, 32});
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 256; ++x) {
            image.at(x, y) = rgb(y == 1 ? 0xffffff : y * 0x3d9f57 % 0x1000000);
            image.at(x, y).a = static_cast<std::uint8_t>(x);
        }
    }
    return image;
}

Image over_flat(Image front, Color back) {
    for (Color& pixel : front.pixels) pixel = painted_over(pixel, back);
    return front;
}

/// Whether it has some of the art, and nothing but that and the black behind it.
bool only_art_colors(const Image& image) {
    const std::vector<Color> colors = distinct_colors(image, 10);
    return colors.size() >= art_colors.size() && std::ranges::all_of(colors, [](Color color) {
               return color == rgb(0) || std::ranges::count(art_colors, color) == 1;
           });
}

}  // namespace

TEST_CASE("every level of an opaque pixel comes out exactly, even beside half-clear ones") {
    Image levels({256, 8});
    for (int i = 0; i < 256 * 8; ++i)
        levels.pixels[i] = rgb(i % 256 * 0x010000 + (255 - i % 256) * 0x0101);
    for (const std::uint8_t corner : {std::uint8_t{255}, std::uint8_t{254}}) {
        levels.at(0, 0).a = corner;
        for (const std::string& use : {std::string(as_layer), as_sprite(levels.size)}) {
            CAPTURE(int{corner}, use);
            Image shown = shown_with(levels, use, levels.size);
            shown.at(0, 0) = levels.at(0, 0);
            CHECK(difference(shown, levels) == 0);
        }
    }
}

TEST_CASE("half-clear art blends as it does in a paint program") {
    const Image art = alpha_ramp();
    const Color back = GENERATE(rgb(0xffffff), rgb(0x000000), rgb(0x3080c0));
    const std::string behind = fmt::format("background.color = '{}'\n", to_string(back));
    const Image once = over_flat(art, back);
    CHECK(difference(shown_with(art, behind + as_layer, art.size), once) <= 1);
    CHECK(difference(shown_with(art, behind + as_sprite(art.size), art.size), once) <= 1);

    Image twice = art;
    std::ranges::transform(art.pixels, once.pixels, twice.pixels.begin(), painted_over);
    for (const std::string& first : {std::string(as_layer), as_sprite(art.size)})
        CHECK(difference(shown_with(art, behind + first + as_sprite(art.size), art.size), twice) <=
              2);

    const Image black({8, 8}, rgb(0));
    const Color shaded = painted_over({0, 0, 0, 102}, back);
    for (const std::string& faded :
         {std::string("layer = [{image = 'a.png', pixels_per_unit = 1, opacity = 0.4}]"),
          as_sprite(black.size, "color = '#ffffff66'")})
        CHECK(difference(shown_with(black, behind + faded, black.size).at(4, 4), shaded) <= 1);
}

TEST_CASE("so does a half-clear texture in a pool, and a half-clear droplet") {
    const Color ink = GENERATE(Color{0, 0, 0, 128}, Color{255, 200, 0, 90});
    const Color back = rgb(0xc0d0ff);
    const Image shown = shown_with(Image({8, 8}, ink), R"(background.color = '#c0d0ff'
        camera = {center = [0, 0], width = 8}
        splash = [{droplets = 1}]
        [[pool]]
        material = 'plain'
        look = {texture = 'a.png', line_width = 0}
        droplets = {sprite = 'a.png', size = 1})",
                                   {128, 128}, 0.3);
    CHECK(difference(shown.at(10, 90), painted_over(ink, back)) <= 1);
    Image air({128, 56});
    std::copy_n(shown.pixels.begin(), air.pixels.size(), air.pixels.begin());
    CHECK(count_pixels(air, painted_over(ink, back), 1) > 40);
}

TEST_CASE("a half-clear sprite alone keeps its own colour and alpha in a transparent picture") {
    const Sandbox sandbox;
    const Color ink{200, 60, 20, 128};
    save_png(Image({8, 8}, ink), sandbox / "a.png");
    Stage stage(scene_from("pool = []\nbody = [{position = [0, 0], size = [900, 900]}]",
                           {"body.sprite=" + to_utf8(sandbox / "a.png")}));
    CHECK(difference(stage.picture({}, {.transparent = true}).at(50, 50), ink) <= 1);
}

TEST_CASE("pixel art gains no colour when it is moved, turned or resized") {
    const Image art = pixel_art({16, 16});
    // In the pixel style that needs no key.
    const bool pixel_style = GENERATE(false, true);
    const std::string style = std::string("background.color = '#000'\n") +
                              (pixel_style ? "style = {mode = 'pixel', resolution = 48}\n" : "");
    const std::string crisp = pixel_style ? "" : ", smooth = false";
    for (const char* const shape :
         {"'circle', radius = 20", "'polygon', points = [[-20, -20], [25, -9], [0, 30]]"}) {
        CHECK(only_art_colors(shown_with(
            art, style + fmt::format("body = [{{sprite = 'a.png', shape = {}{}}}]", shape, crisp),
            {96, 96})));
    }
    for (const double side : {16.0, 32.0, 37.3, 90.0, 11.0}) {
        for (const double angle : {0.0, 31.0, 90.0}) {
            CAPTURE(pixel_style, side, angle);
            CHECK(only_art_colors(shown_with(
                art,
                style +
                    fmt::format("body = [{{shape = 'sprite', sprite = 'a.png', position = [0.5, "
                                "1.37], size = [{0}, {0}], angle = {1}{2}}}]",
                                side, angle, crisp),
                {96, 96})));
        }
        CHECK(only_art_colors(shown_with(
            art,
            style + fmt::format("layer = [{{image = 'a.png', position = [0.24, 1], pixels_per_unit "
                                "= {}{}}}]",
                                16 / side, crisp),
            {96, 96})));
    }
}

TEST_CASE("the pixel style keeps a pool's texture and a droplet's sprite crisp too") {
    const std::string mapping = GENERATE("tile", "quad");
    CHECK(only_art_colors(shown_with(pixel_art({8, 8}),
                                     R"(background.color = '#000'
        camera = {center = [0.013, 0.021], width = 8}
        style = {mode = 'pixel', resolution = 64}
        splash = [{droplets = 5}]
        [[pool]]
        material = 'plain'
        droplets = {sprite = 'a.png', size = 0.9}
        look = {texture = 'a.png', line_width = 0, texture_mapping = ')" +
                                         mapping + "'}",
                                     {64, 64}, 0.3)));
}

TEST_CASE("the pixel style averages a painting that it reduces, which would otherwise sparkle") {
    Image hatching({256, 256});
    for (int i = 0; i < 256 * 256; ++i)
        hatching.pixels[i] =
            rgb(i % 2 == 0 ? 0xffffff : i / 2 % 8 * 0x10000 + i / 16 % 8 * 0x100 + i / 128 % 8);
    const Image shown = shown_with(hatching,
                                   "style = {mode = 'pixel', resolution = 32}\nlayer = [{image = "
                                   "'a.png', pixels_per_unit = 7.3}]",
                                   {32, 32});
    CHECK(count_pixels(shown, rgb(0xbcbcbc), 3) == 32 * 32);
}

TEST_CASE("pixel art that is moved by half a pixel loses no row and doubles none") {
    const Image art = pixel_art({301, 75});
    const Image shown = shown_with(
        art, "layer = [{image = 'a.png', pixels_per_unit = 1, smooth = false}]", {302, 76});
    int wrong = 0;
    for (int y = 0; y < 75; ++y) {
        for (int x = 0; x < 301; ++x) wrong += shown.at(x, y) != art.at(x, y) ? 1 : 0;
    }
    CHECK(wrong == 0);
}

TEST_CASE("a mirrored sprite is flipped left to right") {
    const Image art = pixel_art({12, 8});
    Image flipped = art;
    for (int y = 0; y < 8; ++y) std::ranges::reverse(std::span(&flipped.at(0, y), 12));
    CHECK(shown_with(art, as_sprite(art.size, "mirror = true"), art.size) == flipped);
}

TEST_CASE("a clear colour in a palette is not taken for black") {
    const Image shown = shown_with(Image({1, 1}), R"(background.color = '#101010'
        style = {mode = 'pixel', palette = ['#00000000', '#283c78']})",
                                   {8, 8});
    CHECK(shown.at(4, 4) == rgb(0x283c78));
}

}  // namespace springwater::test
