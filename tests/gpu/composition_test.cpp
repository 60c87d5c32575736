#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

#include "gpu/stage.h"
#include "scene/file/load.h"
#include "support/art.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr Size composed_size{128, 72};

/// Makes up things for a scene, as TOML, and the pictures that they use.
class Composer {
public:
    explicit Composer(unsigned seed) : random_(seed) {
        save_png(pixel_art({9, 7}, seed), sandbox_ / "0.png");
        save_png(Image({40, 12}, color()), sandbox_ / "1.png");
        save_png(soft_ellipse({48, 32}, color()), sandbox_ / "2.png");
        save_png(soft_ellipse({10, 30}, color()), sandbox_ / "3.png");
    }

    int below(int end) { return static_cast<int>(random_() % end); }
    double between(double low, double high) { return std::lerp(low, high, below(1001) / 1000.0); }
    Color color() { return rgb(below(0x1000000)); }
    std::string one_of(std::initializer_list<const char*> words) {
        return std::data(words)[below(static_cast<int>(words.size()))];
    }

    /// A `still` one neither touches the others nor shows them through itself.
    std::string thing(int z, bool still) {
        switch (below(7)) {
            case 0:
            case 1: return layer(z);
            case 2: return pool(z, still);
            case 3:
            case 4: return body(z, still) + sprite();
            default: return body(z, still) + plain_shape();
        }
    }

    Scene scene(const std::string& top, const std::string& things) const {
        return parse_scene({.text = "camera = {center = [0, 0], width = 16}\n" + top +
                                    (contains(things, "[[pool]]") ? "\n" : "\npool = []\n") +
                                    things,
                            .file = sandbox_ / "a.toml"});
    }

private:
    // Each value is drawn in a statement of its own, so that every compiler makes the same scenes.
    std::string line(std::string_view key, double low, double high) {
        return fmt::format("{} = {}\n", key, between(low, high));
    }
    std::string pair(std::string_view key, Range x, Range y) {
        const double across = between(x.min, x.max);
        return fmt::format("{} = [{}, {}]\n", key, across, between(y.min, y.max));
    }
    std::string word(std::string_view key, std::initializer_list<const char*> words) {
        return fmt::format("{} = '{}'\n", key, one_of(words));
    }

    std::string layer(int z) {
        std::string text = fmt::format("[[layer]]\nz = {}\nimage = '{}.png'\n", z, below(4));
        text += pair("position", {-6, 6}, {-3, 3});
        text += line("pixels_per_unit", 3, 12);
        text += word("opacity", {"1", "1", "0.6"});
        return text + word("smooth", {"true", "false"});
    }
    std::string body(int z, bool still) {
        std::string text = fmt::format("[[body]]\nz = {}\nfixed = {}\n", z, still || below(3) == 0);
        text += pair("position", {-7, 7}, {-3, 4});
        text += pair("size", {1, 4}, {1, 3});
        return text + line("angle", -180, 180);
    }
    std::string sprite() {
        std::string text = fmt::format("shape = 'sprite'\nsprite = '{}.png'\n", below(4));
        text += word("smooth", {"true", "false"});
        return text + word("mirror", {"true", "false"});
    }
    std::string plain_shape() {
        std::string text = fmt::format("color = '{}'\n", to_string(color()));
        text += word("shape", {"box", "circle", "polygon"});
        text += word("finish", {"flat", "wood", "stone"});
        text += line("radius", 0.5, 1.5);
        return text +
               fmt::format("points = [[-1, -1], [{}, -1], [0, 0], [1, 1.5]]\n", between(1, 2));
    }
    std::string pool(int z, bool still) {
        std::string text = fmt::format("[[pool]]\nz = {}\nbottom = -4\nwind = 5\n", z);
        text += line("left", -8, 3);
        text += line("width", 3, 6);
        text += line("top", -2, 1);
        if (!still) return text + word("material", {"water", "lava", "plain"});
        text += fmt::format("material = 'plain'\nlook.color = '{}'\n", to_string(color()));
        return text + word("look.opacity", {"1", "0.5"});
    }

    std::mt19937 random_;
    Sandbox sandbox_;
};

/// One thing by itself, on black and on white.
struct Alone {
    Image on_black;
    Image on_white;

    bool clear_at(std::size_t i) const {
        return on_black.pixels[i] == rgb(0) && on_white.pixels[i] == rgb(0xffffff);
    }
    bool opaque_at(std::size_t i) const { return on_black.pixels[i] == on_white.pixels[i]; }
};

/// What a pixel must be on black, if a single thing decides it: the nearest there is opaque, or is
/// the only one.
std::optional<Color> decided_at(std::span<const Alone> near_to_far, std::size_t i) {
    const auto there = [i](const Alone& thing) { return !thing.clear_at(i); };
    const auto nearest = std::ranges::find_if(near_to_far, there);
    if (nearest == near_to_far.end()) return rgb(0);
    if (!nearest->opaque_at(i) && std::ranges::count_if(near_to_far, there) > 1)
        return std::nullopt;
    return nearest->on_black.pixels[i];
}

}  // namespace

TEST_CASE("in a scene of many things, each shows as it does alone") {
    const unsigned seed = GENERATE(range(1U, 13U));
    Composer composer(seed);
    const std::string style = composer.one_of(
        {"", "", "style.mode = 'toon'", "style = {mode = 'pixel', resolution = 64}"});
    Stage stage(Scene(), composed_size);
    const auto picture_of = [&](const std::string& things, const std::string& ground) {
        stage.player.start(composer.scene(style + "\nbackground.color = '" + ground + "'", things));
        return stage.picture_at(0.1);
    };
    std::vector<Alone> alone;
    std::vector<std::string> in_file;
    for (int z = 0; z < 9; ++z) {
        const std::string thing = composer.thing(z, true);
        alone.push_back({picture_of(thing, "#000"), picture_of(thing, "#fff")});
        in_file.insert(in_file.begin() + composer.below(z + 1), thing);
    }
    const std::string things = fmt::format("{}", fmt::join(in_file, ""));
    const Image all = picture_of(things, "#000");

    CAPTURE(seed, style, things);
    int covered = 0;
    for (std::size_t i = 0; i < all.pixels.size(); ++i) {
        const std::optional<Color> expected = decided_at(alone, i);
        covered += expected && expected != rgb(0) ? 1 : 0;
        if (expected && difference(all.pixels[i], *expected) > 2)
            FAIL("pixel " << i << " is " << all.pixels[i] << ", and alone it is " << *expected);
    }
    CHECK(covered > 1000);
}

TEST_CASE("in a scene of many things, a frame of a sequence equals that frame alone") {
    const unsigned seed = GENERATE(range(1U, 7U));
    Composer composer(seed);
    std::string things = "[[pool]]\nwind = 3\n[[rain]]\n[[splash]]\nx = 1\n";
    for (int count = 0; count < 9; ++count) things += composer.thing(composer.below(5) - 3, false);
    if (seed % 2 == 0) things.insert(things.find("wind"), "droplets.rule = 'crown'\n");
    things += "[[keyframe]]\nkey = 'camera.width'\ntime = 1\nvalue = 9\n";
    const Scene scene =
        composer.scene(composer.one_of({"background.scenery = 'cave'", "style.mode = 'toon'",
                                        "style = {mode = 'pixel', resolution = 64}"}),
                       things);
    CAPTURE(seed, things);
    Stage sequence(scene, composed_size);
    Image before;
    for (int frame = 0; frame < 12; ++frame) {
        // Most are not read, so that the driver has several frames queued.
        sequence.player.seek(frame / 12.0);
        sequence.draw(sequence.canvas);
        if (frame % 5 != 1) continue;
        const Image image = sequence.canvas.read();
        CAPTURE(frame);
        CHECK(difference(image, Stage(scene, composed_size).picture_at(frame / 12.0)) == 0);
        CHECK(image != std::exchange(before, image));
    }
}

TEST_CASE("light that slants in from outside the picture owes nothing to an earlier frame") {
    const Scene scene = scene_from(R"(camera = {center = [0, -14], width = 6}
        [[pool]]
        left = -60
        width = 120
        bottom = -20
        wind = 9
        look = {light_angle = -60, scale = 8, shafts = 2, caustics = 2})");
    Stage stage(scene, composed_size);
    stage.player.seek(1);
    stage.picture({{0, 0}, 70});
    CHECK(difference(stage.picture(), Stage(scene, composed_size).picture_at(1)) == 0);
}

}  // namespace springwater::test
