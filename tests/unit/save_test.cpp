#include "scene/save.h"

#include "core/error.h"
#include "scene/edit.h"
#include "scene/load.h"
#include "scene/schema.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Value random_value(const Parameter& parameter, const Picture& picture, std::mt19937& random) {
    if (parameter.field.optional && random() % 4 == 0) return Automatic{};
    const auto number = [&] { return random_in(parameter.range, random); };
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    switch (parameter.field.kind) {
        case Kind::flag: return random() % 2 == 0;
        case Kind::whole: return std::floor(number());
        case Kind::number: return number();
        case Kind::point: return Vec2{number(), number()};
        case Kind::points:
            return Loop{{number(), number()}, {number(), number()}, {number(), number()}};
        case Kind::color: return Color{byte(), byte(), byte(), byte()};
        case Kind::colors:
            return std::vector{Color{byte(), byte(), byte()}, Color{byte(), byte(), byte()}};
        case Kind::choice: return Choice{random() % parameter.choices.size()};
        case Kind::text: return "\"é\\\n# " + std::to_string(random());
        case Kind::picture: return picture;
        case Kind::blend: return number();
    }
    return {};
}

/// Gives each parameter of each thing a random value, except where that would be a conflict.
int randomise(Scene& scene, const Picture& picture, std::mt19937& random) {
    int changed = 0;
    for (const Section& part : sections()) {
        for (Item item{&part}; item.index < part.size(scene); ++item.index) {
            for (const Parameter& parameter : part.parameters) {
                try {
                    scene = with_value(scene, item, parameter,
                                       random_value(parameter, picture, random));
                    ++changed;
                } catch (const InputError&) {
                    continue;
                }
            }
        }
    }
    return changed;
}

}  // namespace

TEST_CASE("saving and loading loses nothing, for any parameter") {
    const Sandbox sandbox;
    const Image image({2, 2}, rgb(0xffffff));
    save_png(image, sandbox / "art/tile.png");
    const Picture picture = load_picture(sandbox / "art/tile.png");
    std::mt19937 random(5);
    for (int trial = 0; trial < 30; ++trial) {
        Scene scene;
        for (const Section& part : sections()) {
            if (part.list) scene = with_new_item(scene, part);
        }
        CHECK(randomise(scene, picture, random) > 60);
        CHECK_FALSE(save_scene(scene, sandbox / "scenes/a.toml"));
        CAPTURE(sandbox.read("scenes/a.toml"));
        REQUIRE(parse_scene(read_scene_file(sandbox / "scenes/a.toml")) == scene);
    }
    CHECK(contains(sandbox.read("scenes/a.toml"), "\"../art/tile.png\""));
    CHECK(scene_from(to_toml(scene_from("pool = []"))).pools.empty());
}

TEST_CASE("saving over a hand-written scene keeps the original beside it, once") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "# Mine.\nseed = 4\n");
    CHECK(save_scene({}, sandbox / "a.toml") == sandbox / "a.toml.bak");
    CHECK_FALSE(save_scene({.seed = 9}, sandbox / "a.toml"));
    CHECK(sandbox.read("a.toml.bak") == "# Mine.\nseed = 4\n");
    CHECK(sandbox.list() == std::vector<std::string>{"a.toml", "a.toml.bak"});
}

TEST_CASE("every default is allowed, and every parameter has help and a sound slider") {
    for (const Section& part : sections()) {
        const Scene scene = part.list ? with_new_item({}, part) : Scene{};
        for (const Parameter& parameter : part.parameters) {
            CAPTURE(parameter.key);
            CHECK(parameter.allows(default_value(scene, {&part}, parameter)));
            CHECK(parameter.help.ends_with('.'));
            if (parameter.scale == Scale::logarithmic) {
                CHECK(parameter.slider.value_or(parameter.range).min > 0);
            }
        }
    }
}

TEST_CASE("renaming or deleting a pool never retargets a splash") {
    const Scene scene = scene_from(
        "pool = [{name = 'a'}, {name = 'b'}]\nsplash = [{pool = 'a'}, {pool = 'b'}, {}]");
    const Item first{&section("pool"), 0};
    const Parameter& name = first.section->at("name");
    CHECK(with_value(scene, first, name, std::string("c")).splashes[0].pool == "c");
    CHECK_THROWS_AS(with_value(scene, first, name, std::string("b")), InputError);
    CHECK_THROWS_AS(with_value(scene, first, name, std::string()), InputError);
    CHECK(without_item(scene, first).splashes == std::vector{scene.splashes[1], scene.splashes[2]});
}

}  // namespace springwater::test
