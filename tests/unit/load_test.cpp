#include "scene/file/load.h"

#include "scene/edit/checks.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("an empty file is one still pool with the article's numbers") {
    const Scene scene = scene_from("");
    CHECK(scene == scene_from(R"(format = 1
        seed = 1
        tick_rate = 50
        duration = 4.0
        [[pool]]
        left = -10.0
        width = 20.0
        top = 0.0
        bottom = -3.0
        z = -1.0
        springconstant = 0.02
        damping = 0.04
        spread = 0.05
        passes = 8
        node_density = 5.0
        reference_density = 5.0
        integrator = "euler"
        impact = "add"
        material = "water")"));
    CHECK(camera_of(scene, 16.0 / 9) == Camera{{0, 1.5}, 22});
    CHECK(scene_from("pool = []").pools.empty());
}

TEST_CASE("a refusal names the file, the line, the key and what is allowed") {
    const auto refuses = [](const std::string& toml, std::string_view message) {
        CHECK(refusal_of(toml) == "test.toml:" + std::string(message));
    };
    refuses("[[pool]]\n\nsprad = 1",
            R"(3: unknown key "sprad" in [[pool]]; did you mean "spread"?)");
    refuses("[[pool]]\ncolor = '#fff'",
            R"(2: unknown key "color" in [[pool]]; it belongs in [pool.look])");
    refuses("damping = 1", R"(1: unknown key "damping" at the top level; it belongs in [[pool]])");
    refuses("[[pol]]", R"(1: unknown key "pol" at the top level; did you mean "pool"?)");
    refuses("[[pool]]\nspread = 2", "2: spread must be a number from 0 to 1, not 2");
    refuses("[[pool]]\nspread = nan", "2: spread must be a number from 0 to 1, not nan");
    refuses("[[pool]]\nspread = true", "2: spread must be a number from 0 to 1, not true");
    refuses("[[pool]]\npasses = 2.5", "2: passes must be a whole number from 1 to 32, not 2.5");
    refuses("[[pool]]\nimpact = 'hard'", R"(2: impact must be add, set or momentum, not "hard")");
    refuses("[background]\ncolor = 'blue'",
            R"(2: color must be a colour such as "#3fa7e0", not "blue")");
    refuses("[[pool]]\n[[pool]]\nbottom = 1", "3: bottom (1) must be below top (0)");
    refuses("pool = [{name = 'moat'}]\n[[splash]]\npool = 'mote'",
            R"(3: no pool has the name "mote"; did you mean "moat"?)");
    refuses("[[pool]]\nname = 'a'\n[[pool]]\nname = 'a'",
            R"(4: another pool has the name "a"; give each its own)");
    refuses("[[pool]]\nspread = 1\nSpread = 0",
            "2: spread is given twice, in two spellings; keep one");
    refuses("a_later_key = 1\nformat = 2",
            "2: format 2 is from a later release, and this one reads format 1; update Springwater");
    CHECK(refusal_of("seed = 1\nduration = = 2")
              .starts_with(R"(test.toml:2: "duration = = 2" is not valid TOML)"));
    CHECK(contains(refusal_of("[background]\ncolor = 0x000123"), "put it in quotes"));
}

TEST_CASE("each limit is refused by name") {
    std::string pools;
    for (int pool = 0; pool < 64; ++pool) pools += "[[pool]]\n";
    CHECK(refusal_of(pools) == "accepted");
    CHECK(contains(refusal_of(pools + "[[pool]]"), ":65: too many [[pool]]; the limit is 64"));
    CHECK(contains(refusal_of("pool = [{width = 5000, node_density = 200}]"),
                   "1000001 nodes, and the limit is 1000000"));
    CHECK(contains(refusal_of("splash = [{droplets = 4000001}]"),
                   "droplets must be a whole number from 0 to 4000000"));
    std::string deep;
    for (int level = 0; level < 100'000; ++level) deep += "a.','.";
    CHECK(contains(refusal_of(deep + "b = 1"), "nests too deeply"));
    CHECK(refusal_of("# ....................\npool = [{name = '....................'}]") ==
          "accepted");
    CHECK(contains(refusal_of("duration = 3601"), "duration must be a number from 0.001 to 3600"));
}

TEST_CASE("common ways of typing a scene mean the same") {
    CHECK(scene_from("[Pool]\nSpring-Constant = '0.5'\npasses = 4.0\nintegrator = "
                     "'Verlet'\nlook.color = 'F80'") ==
          scene_from("[[pool]]\nspringconstant = 0.5\npasses = 4\nintegrator = "
                     "'verlet'\nlook.color = '#ff8800'"));
}

TEST_CASE("a --set reaches every pool, or one by number or name") {
    const Scene scene =
        scene_from("pool = [{}, {}, {name = 'a.b'}]",
                   {"seed=3", "pool.spread=0.1", "pool.1.look.color=#ff0000", "pool.a.b.top=2",
                    "camera.center=[1, 2]", "pool.0.integrator=\"verlet\""});
    CHECK(scene.seed == 3);
    for (const PoolDef& pool : scene.pools) CHECK(pool.springs.spread == 0.1);
    CHECK(scene.pools[0].look.color == PoolDef().look.color);
    CHECK(scene.pools[1].look.color == rgb(0xff0000));
    CHECK(scene.pools[2].top == 2);
    CHECK(scene.pools[0].springs.integrator == Integrator::verlet);
    CHECK(scene.camera.center == Vec2(1, 2));
}

TEST_CASE("a bad --set is blamed, not the file") {
    CHECK(refusal_of("", {"pool.0.sprad=1"}) ==
          R"(--set "pool.0.sprad=1": unknown key "pool.0.sprad"; did you mean "pool.spread"?)");
    CHECK(contains(refusal_of("", {"damping=1"}), R"(did you mean "pool.damping"?)"));
    CHECK(contains(refusal_of("", {"pool.1.top=1"}), R"(there is no pool "1")"));
    CHECK(contains(refusal_of("", {"splash.x=1"}), "the scene has no [[splash]]"));
    CHECK(contains(refusal_of("", {"seed"}), "KEY=VALUE"));
    CHECK(refusal_of("[[pool]]\ntop = 0", {"pool.bottom=4"})
              .starts_with(R"(--set "pool.bottom=4": bottom)"));
    CHECK(refusal_of("[[pool]]\nbottom = 4", {"pool.top=5"}) == "accepted");
}

TEST_CASE("a look overrides its material, whichever is given first") {
    const PoolDef pool =
        scene_from("[[pool]]\nlook.opacity = 0.85", {"pool.material=plain"}).pools[0];
    CHECK(pool.look.opacity == 0.85);
    CHECK(pool.look.sheen == 0);
}

TEST_CASE("what can have no effect gets a warning") {
    const auto warning = [](const std::string& toml) {
        return warnings_for(scene_from(toml)).at(0);
    };
    CHECK(warning("splash = [{}, {x = 11}]").starts_with("splash 1 is outside the water"));
    CHECK(warning("bubbles = [{position = [0, 1]}]").starts_with("bubbles 0 is outside the water"));
    CHECK(warning("fountain = [{position = [0, -2.5], speed = 6}]")
              .starts_with("fountain 0 is too deep"));
    CHECK(warning("body = [{radius = 3}]") == R"(body 0: radius has no effect with shape = "box")");
}

TEST_CASE("every preset loads with no warning") {
    for (const std::string_view name : preset_names()) {
        CAPTURE(name);
        CHECK(warnings_for(parse_scene(find_scene(name))).empty());
    }
    const PoolDef tutorial = parse_scene(find_scene("tutorial")).pools.at(0);
    CHECK(tutorial.springs == SpringSettings{.impact = Impact::set});
    CHECK(tutorial.droplets.rule == DropletRule::article);
    CHECK(parse_scene(find_scene(opening_preset)).pools.at(0).springs.integrator ==
          Integrator::verlet);
}

}  // namespace springwater::test
