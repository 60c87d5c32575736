#include "scene/file/save.h"

#include <fmt/format.h>

#include "core/error.h"
#include "fuzz/scene_input.h"
#include "scene/edit/edit.h"
#include "scene/file/load.h"
#include "scene/table/schema.h"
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
    switch (parameter.field.type) {
        case ValueType::flag: return random() % 2 == 0;
        case ValueType::whole: return std::floor(number());
        case ValueType::number: return number();
        case ValueType::point: return Vec2{number(), number()};
        case ValueType::points:
            return Contour{{number(), number()}, {number(), number()}, {number(), number()}};
        case ValueType::color: return Color{byte(), byte(), byte(), byte()};
        case ValueType::colors:
            return std::vector{Color{byte(), byte(), byte()}, Color{byte(), byte(), byte()}};
        case ValueType::choice: return Choice{random() % parameter.choices.size()};
        case ValueType::text: return "\"é\\\n# " + std::to_string(random());
        case ValueType::picture: return picture;
        case ValueType::blend: return random_in({0.5, 2}, random);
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

/// In any case, with its words joined in any way.
std::string respelled(std::string_view key, std::mt19937& random) {
    std::string spelling;
    for (const char c : key) {
        if (c == '_') {
            spelling += std::array{"_", "-", ""}[random() % 3];
        } else {
            spelling += c >= 'a' && random() % 3 == 0 ? static_cast<char>(c - 'a' + 'A') : c;
        }
    }
    return spelling;
}

/// A file that gives one key of one thing, in one of the layouts that TOML has.
std::string file_with(const Section& part, const std::string& key, const std::string& value,
                      std::mt19937& random) {
    std::string line = fmt::format("{} = {}", key, value);
    if (part.key.empty()) return line;
    const std::string name = respelled(part.key, random);
    switch (random() % 4) {
        case 0: return fmt::format("{} = {{ {} }}", name, line);
        case 1: return fmt::format("{}.{}\n", name, line);
        case 2: return fmt::format("[{}] # é\r\n\t{}\r\n", name, line);
        default: return fmt::format("[[{}]]\n{}", name, line);
    }
}

/// The scene as `build` makes it, or nothing if it is refused.
std::optional<Scene> unless_refused(auto build) {
    try {
        return build();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Checks that a file and --set both give the value, or both refuse it. Says whether they gave it.
bool check_typed(const Section& part, const Parameter& parameter, const Value& value,
                 std::mt19937& random) {
    const std::string bare = part.list ? part.header() : "";
    const std::optional<Scene> expected = unless_refused([&] {
        Scene scene = scene_from(bare);
        Item{&part}.set(scene, parameter, value);
        if (find_conflict(scene)) throw InputError("it does not suit the rest");
        return scene;
    });

    const std::string key = respelled(parameter.key, random);
    const std::string text = parameter.spelled(value, "/");
    const bool quote = std::holds_alternative<double>(value) && random() % 2 == 0;
    const std::string toml = file_with(part, key, quote ? in_quotes(text) : text, random);
    CAPTURE(toml);
    CHECK(unless_refused([&] { return parse_scene({toml, "a", "/a.toml"}); }) == expected);

    // --set has no escapes, and its paths are from the current folder.
    const auto* const words = std::get_if<std::string>(&value);
    const std::string setting =
        fmt::format("{}{}{}={}", part.key, part.key.empty() ? "" : ".", key,
                    words != nullptr ? *words : parameter.spelled(value, full_path({})));
    CAPTURE(setting);
    CHECK(unless_refused([&] { return scene_from(bare, {setting}); }) == expected);
    return expected.has_value();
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

TEST_CASE("any key, however it is typed, sets its own value from a file or from --set") {
    const Sandbox sandbox;
    save_png(Image({2, 2}, rgb(0xffffff)), sandbox / "tile.png");
    const Picture picture = load_picture(sandbox / "tile.png");
    std::mt19937 random(11);
    for (const Section& part : sections()) {
        for (const Parameter& parameter : part.parameters) {
            int accepted = 0;
            for (int trial = 0; trial < 12; ++trial) {
                const Value value = random_value(parameter, picture, random);
                if (check_typed(part, parameter, value, random)) ++accepted;
            }
            // Random text names no pool and no key.
            CAPTURE(part.key, parameter.key);
            CHECK((accepted > 0 || parameter.field.type == ValueType::text));
        }
    }
}

TEST_CASE("every number is refused by name just outside its range, and when it is not finite") {
    std::mt19937 random(12);
    for (const Section& part : sections()) {
        for (const Parameter& parameter : part.parameters) {
            const ValueType type = parameter.field.type;
            if (type != ValueType::number && type != ValueType::whole && type != ValueType::point)
                continue;
            for (const std::string& number :
                 {decimal_text(std::nextafter(parameter.range.min, -HUGE_VAL)),
                  decimal_text(std::nextafter(parameter.range.max, HUGE_VAL)), std::string("nan"),
                  std::string("-inf")}) {
                const std::string toml = file_with(
                    part, respelled(parameter.key, random),
                    type == ValueType::point ? fmt::format("[{0}, {0}]", number) : number, random);
                const std::string refusal = refusal_of(toml);
                CAPTURE(toml, refusal);
                CHECK(contains(refusal, fmt::format(": {} ", parameter.key)));
            }
        }
    }
}

TEST_CASE("a preset with slips in it is refused in one line, or loads and saves") {
    std::mt19937 random(13);
    int accepted = 0;
    constexpr int trials = 100;
    for (const std::string_view name : preset_names()) {
        for (int trial = 0; trial < trials; ++trial) {
            std::string text = find_preset(name)->text;
            const std::size_t digit = text.find_first_of("0123456789", random() % text.size());
            if (digit < text.size()) text[digit] = static_cast<char>('0' + random() % 10);
            for (int slip = 0; slip < trial % 3; ++slip) {
                const std::string pasted = random() % 2 == 0
                                               ? text.substr(random() % text.size(), random() % 20)
                                               : std::string(1, static_cast<char>(random()));
                const std::size_t at = random() % text.size();
                text.replace(at, random() % 3, pasted);
            }
            CAPTURE(text);
            REQUIRE(broken_promise(text).value_or("none") == "none");
            accepted += refusal_of(text) == "accepted" ? 1 : 0;
        }
    }
    CHECK(accepted > trials);
}

TEST_CASE("saving over a hand-written scene keeps the original beside it, once") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "# Mine.\nseed = 4\n");
    CHECK(save_scene({}, sandbox / "a.toml") == sandbox / "a.toml.bak");
    Scene reseeded;
    reseeded.seed = 9;
    CHECK_FALSE(save_scene(reseeded, sandbox / "a.toml"));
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
            if (parameter.slider.scale == Scale::logarithmic) {
                CHECK(parameter.slider.range.min > 0);
            }
        }
    }
}

TEST_CASE("renaming or deleting a pool never retargets a splash") {
    const Scene scene = scene_from(
        "pool = [{name = 'a'}, {name = 'b'}]\nsplash = [{pool = 'a'}, {pool = 'b'}, {}]");
    const Item first = item_of(ItemKind::pool);
    const Parameter& name = parameter_of<&PoolDef::name>();
    CHECK(with_value(scene, first, name, std::string("c")).splashes[0].pool == "c");
    CHECK_THROWS_AS(with_value(scene, first, name, std::string("b")), InputError);
    CHECK_THROWS_AS(with_value(scene, first, name, std::string()), InputError);
    CHECK(without_item(scene, first).splashes == std::vector{scene.splashes[1], scene.splashes[2]});
}

TEST_CASE("keyframes keep to their things when a pool takes several with it") {
    const Scene scene = without_item(scene_from(R"(pool = [{name = 'a'}, {}]
        drip = [{pool = 'a'}, {}, {pool = 'a'}, {}]
        keyframe = [{key = 'drip.0.period'}, {key = 'drip.1.period'}, {key = 'drip.2.period'},
                    {key = 'drip.3.size'}, {key = 'pool.1.wind'}, {key = 'pool.a.wind'}])"),
                                     item_of(ItemKind::pool));
    std::vector<std::string> keys;
    keys.reserve(scene.keyframes.size());
    for (const KeyframeDef& keyframe : scene.keyframes) keys.push_back(keyframe.key);
    CHECK(keys == std::vector<std::string>{"drip.0.period", "drip.1.size", "pool.0.wind"});
    CHECK(scene.drips.size() == 2);
}

}  // namespace springwater::test
