#include <cstdlib>

#include "gpu/stage.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Plain liquid, a post that stands in it, a stone going down and a splash just after its peak.
constexpr const char* golden_scene = R"(
    camera = {center = [0, 0], width = 6}
    background.color = "#506070"
    wave = [{amplitude = 0.1, wavelength = 2.6}]
    splash = [{time = 0.3, x = 0.6, velocity = -0.22, width = 0.5}]
    body = [{fixed = true, position = [-2.2, 0], size = [0.5, 2.6], color = "#f0c060"},
            {position = [-1.2, -0.3], velocity = [0, -2], size = [0.5, 0.3], density = 1.6, color = "#202020"}]
    [[pool]]
    bottom = -2
    node_density = 20
    material = "plain"
    look.opacity = 0.6
    droplets = {amount = 2, size = 0.1}
)";

struct Effect {
    std::string name;
    std::string switch_on;
    std::vector<std::string> setting;
};

std::vector<Effect> effects() {
    std::vector<Effect> all{
        {"crust", "pool.look.crust=0.9", {"pool.look.opacity=1"}},
        {"band", "pool.look.band=0.5"},
        {"band-reflection", "pool.look.band=0.5", {"pool.look.reflection=0.4"}},
        {"reflection", "pool.look.reflection=0.8"},
        {"crown", "pool.droplets.rule=crown", {"pool.material=water"}},
        {"crown-toon", "pool.droplets.rule=crown", {"style.mode=toon", "pool.crown.thickness=2"}},
        {"mist", "pool.look.mist=0.7"},
        {"sprite", "pool.droplets.sprite=" + to_utf8(source_folder() / "tests/data/arrow.png")},
        {"gradient", "background.top_color=#ffd0a0"},
        {"hills", "background.scenery=hills", {"background.scale=0.3"}},
        {"cave", "background.scenery=cave", {"background.scale=0.3"}},
        {"wood", "body.finish=wood"},
        {"stone", "body.finish=stone"},
        {"toon", "style.mode=toon", {"pool.material=water"}},
        {"pixel", "style.mode=pixel", {"pool.material=water", "style.resolution=64"}},
        {"palette",
         "style.palette=123 357 48a 7bd fff fc6",
         {"style.mode=pixel", "style.resolution=64"}},
        {"dither",
         "style.dither=1",
         {"style.mode=pixel", "style.resolution=64", "style.palette=123 357 48a 7bd fff fc6"}},
    };
    for (const std::string key :
         {"absorption", "refraction", "sheen", "shafts", "caustics", "highlight", "foam", "merge",
          "bubbles", "glow", "embers", "fumes"}) {
        all.push_back({key, "pool.look." + key + "=1"});
    }
    all.push_back({"motes", "pool.look.motes=6"});
    for (const std::string material : {"water", "acid", "lava", "slime"})
        all.push_back({material, "pool.material=" + material});
    return all;
}

/// Drivers round a little differently, so a golden allows 5/255 on all but 0.1% of the pixels.
bool matches(const Image& image, const Image& golden) {
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        wrong += difference(image.pixels[i], golden.pixels.at(i)) > 5 ? 1 : 0;
    return wrong * 1000 <= image.pixels.size();
}

Image golden_picture(const std::vector<std::string>& overrides) {
    return Stage(scene_from(golden_scene, overrides), {128, 72}).picture_at(0.61);
}

}  // namespace

TEST_CASE("each effect and style matches its golden image, and does not when it is off") {
    for (const Effect& effect : effects()) {
        CAPTURE(effect.name);
        std::vector<std::string> overrides = effect.setting;
        const Image off = golden_picture(overrides);
        overrides.push_back(effect.switch_on);
        const Image on = golden_picture(overrides);

        const Path file = source_folder() / "tests/data/golden" / (effect.name + ".png");
        const char* const remake = std::getenv("SPRINGWATER_REMAKE_GOLDENS");
        if (remake != nullptr && (remake == effect.name || remake == std::string("all")))
            save_png(on, file);
        const Image golden = load_image(file);
        CHECK(matches(on, golden));
        CHECK_FALSE(matches(off, golden));
    }
}

TEST_CASE(
    "which droplets are mist does not hang on the last bits of their size, which drivers round "
    "apart") {
    const auto with_size = [](const std::string& size) {
        return golden_picture({"pool.look.mist=0.5", "pool.droplets.size=" + size});
    };
    CHECK(difference(with_size("0.1"), with_size("0.1000001")) <= 1);
}

}  // namespace springwater::test
