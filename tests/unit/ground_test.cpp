#include <fmt/format.h>

#include "image/silhouette.h"
#include "playback/player.h"
#include "scene/edit/checks.h"
#include "scene/edit/edit.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr const char* cup_on_a_hill = R"(
    [[pool]]
    name = "lake"
    left = -4
    width = 8
    flow = true
    [[pool]]
    container = "cup"
    volume = 0.6
    [[body]]
    name = "cup"
    position = [1, 2]
    shape = "polygon"
    points = [[-0.6, -0.6], [0.6, -0.6], [0.6, 0.6], [0.5, 0.6], [0.5, -0.5], [-0.5, -0.5], [-0.5, 0.6], [-0.6, 0.6]]
    fixed = true
    [[body]]
    name = "hill"
    position = [-3, -1]
    size = [3, 4]
    fixed = true
    blocks_water = true
)";

}  // namespace

TEST_CASE("a pool that cannot be filled is refused by name") {
    const auto refusal = [](const std::vector<std::string>& overrides) {
        return refusal_of(cup_on_a_hill, overrides);
    };
    CHECK(refusal({}) == "accepted");
    CHECK(contains(refusal({"pool.lake.fill_from=-3,-1"}),
                   "pool \"lake\" is filled from [-3, -1], which is inside ground"));
    CHECK(contains(refusal({"pool.lake.fill_from=9,-1"}), "outside it"));
    CHECK(contains(refusal({"body.hill.size=30,4"}), "pool \"lake\" has no room"));
    CHECK(refusal({"body.hill.size=30,4", "pool.lake.volume=0"}) == "accepted");
    CHECK(contains(refusal({"pool.1.container=cop"}), "did you mean \"cup\"?"));
    CHECK(contains(refusal({"pool.1.container=hill"}), "\"hill\", which has no hollow"));
    CHECK(contains(refusal({"pool.container=cup"}), "holds another pool"));
}

TEST_CASE("keys of flow that do nothing get a warning") {
    const auto warning = [](const std::string& toml) {
        return warnings_for(scene_from(toml)).at(0);
    };
    CHECK(contains(warning("pool = [{volume = 3}]"), "no effect unless flow = true"));
    CHECK(contains(warning("pool = [{flow = true, ends = 'wrapping'}]"), "only its waves wrap"));
    CHECK(contains(warning("drain = [{}]"), "drain 0 is under no pool that flows"));
}

TEST_CASE("a volume that does not fit gets a warning, which says how much does") {
    // The cup's hollow is 1 by 1.1.
    CHECK(warnings_for(scene_from(cup_on_a_hill, {"pool.1.volume=1.1"})).empty());
    CHECK(warnings_for(scene_from(cup_on_a_hill, {"pool.1.volume=1.2"})) ==
          std::vector<std::string>{"pool 1 has a volume of 1.2, but there is room for only 1.1"});

    // A pool under the sky has room for any. One in a cave, 4 by 1, does not.
    const std::string pool =
        "pool = [{left = -2, width = 4, bottom = -3, flow = true, "
        "volume = 30, fill_from = [0, -2.5]}]\n";
    CHECK(warnings_for(scene_from(pool)).empty());
    const Scene cave = scene_from(
        pool + "body = [{position = [0, -1], size = [6, 2], fixed = true, blocks_water = true}]");
    CHECK(warnings_for(cave) ==
          std::vector<std::string>{"pool 0 has a volume of 30, but there is room for only 4"});
    CHECK(Simulation(cave).pools()[0].volume() == near(4, 1e-9));
}

TEST_CASE("a container keeps its pool through a new name and a save, and takes it when it goes") {
    const Item cup = item_of(ItemKind::body);
    const Scene scene =
        with_value(scene_from(cup_on_a_hill), cup, cup.section->at(Role::name), std::string("mug"));
    CHECK(scene.pools[1].container == "mug");
    CHECK(scene.pools[1].left == Approx(0.4));
    CHECK(scene_from(to_toml(scene, {})) == scene);
    CHECK(without_item(scene, cup).pools.size() == 1);
}

TEST_CASE("a keyframe on a flowing pool's top or volume adds its change, and cancels no pour") {
    const bool by_top = GENERATE(false, true);
    Simulation simulation(scene_from(fmt::format(
        "waterfall = [{{position = [0, 2], form = 'ribbon', discharge = 1, duration = 1}}]\n"
        "keyframe = [{{key = 'pool.{}', time = 3, value = {}}}]\n"
        "pool = [{{left = -2, width = 4, bottom = -1, flow = true{}}}]",
        by_top ? "top" : "volume", by_top ? 0.5 : 6, by_top ? "" : ", volume = 4")));
    run_for(simulation, 160);
    CHECK(simulation.pools()[0].volume() == near(4 + 1 + 2, 1e-6));
}

TEST_CASE("a seek through a pour, a tip and a spill equals playing") {
    const Scene scene = scene_from(std::string(cup_on_a_hill) + R"(
        [[body]]
        position = [2.5, 0.5]
        [[waterfall]]
        position = [-3, 2]
        width = 0.3
        form = "ribbon"
        spray = 0
        [[keyframe]]
        key = "body.cup.angle"
        time = 4
        value = 120
    )",
                                   {"pool.droplets.amount=0"});
    Simulation played(scene);
    std::optional<Simulation::Checkpoint> checkpoint;
    while (played.now() < 200) {
        played.tick();
        if (played.now() == Simulation::checkpoint_interval) checkpoint = played.checkpoint();
    }
    const std::vector<double> state = state_of(played);
    const double falling = played.streams().volume();
    REQUIRE(falling > 0);
    played.restore(checkpoint.value());
    while (played.now() < 200) played.tick();
    CHECK(state_of(played) == state);
    CHECK(played.streams().volume() == falling);
}

TEST_CASE(
    "a loop closes on a river that has found its course, and says so of a pool that only fills") {
    const auto seam_of = [](const std::string& ends) {
        Player player(
            scene_from(
                "duration = 1\nwaterfall = [{position = [0, 1], width = 0.2, form = 'ribbon'}]\n"
                "pool = [{left = -1, width = 2, bottom = -0.3, flow = true, viscosity = 2}]",
                {"pool.ends=" + ends, "pool.material=plain", "pool.droplets.amount=0"}),
            {.loops = true});
        player.seek(0);
        return player.seam();
    };
    CHECK_FALSE(seam_of("absorbing"));
    CHECK(contains(seam_of("reflecting").value().cause, "gains 0.2 square units in each lap"));
}

TEST_CASE(
    "dragging a fixed container about sloshes it, and spills nothing that stays under its rim") {
    Scene scene = scene_from(cup_on_a_hill, {"pool.1.volume=0.3"});
    Player player(scene);
    player.advance(0.1);
    double lean = 0;
    for (int frame = 1; frame <= 30; ++frame) {
        scene.bodies[0].position.x = 1 + 0.3 * ramp(0, 25, frame);
        player.edit(checked(scene));
        player.advance(1.0 / 60);
        const Pool& pool = player.simulation().pools()[1];
        const double x = scene.bodies[0].position.x;
        lean = std::max(lean, pool.level_at(x - 0.4) - pool.level_at(x + 0.4));
    }
    CHECK(lean > 0.1);
    CHECK(player.simulation().pools()[1].volume() == near(0.3, 1e-9));
}

TEST_CASE("ground is traced to within a pixel, and pixel art keeps its corners") {
    Image disc({600, 600});
    for (int y = 0; y < 600; ++y) {
        for (int x = 0; x < 600; ++x)
            disc.at(x, y).a = std::hypot(x - 299.5, y - 299.5) < 250 ? 255 : 0;
    }
    const std::vector<Contour> traced = trace_silhouette(disc, Tracing::fine);
    for_sides(traced.at(0),
              [](Vec2 from, Vec2 to) { CHECK(length(from + to) * 300 == near(250, 1.2)); });

    CHECK(moments_of(trace_silhouette(Image({90, 40}, rgb(0)), Tracing::fine)).area == Approx(1));

    Image block({4, 4}, {0, 0, 0, 0});
    block.at(1, 1).a = block.at(1, 2).a = block.at(2, 2).a = 255;
    CHECK(moments_of(trace_silhouette(block, Tracing::blocky)).area == near(3.0 / 16, 5e-4));
}

}  // namespace springwater::test
