#include <random>

#include "editor/toys.h"
#include "playback/settling.h"
#include "playback/take.h"
#include "scene/file/presets.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

std::vector<double> state_of(const World& world) {
    std::vector<double> state;
    for (const Pool& pool : world.pools())
        state.insert(state.end(), pool.heights().begin(), pool.heights().end());
    for (const Body& body : world.bodies())
        state.insert(state.end(),
                     {body.pose().position.x, body.pose().position.y, body.pose().angle});
    return state;
}

/// Does something at random, as an artist might between two ticks.
void perform(Take& take, const World& world, std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const Vec2 cursor(between(-6, 6), between(-1, 2));
    const Item pool{&section("pool")};
    switch (random() % 40) {
        case 0: take.splash(0, {.x = cursor.x, .velocity = -0.4}); break;
        case 1:
            REQUIRE(take.drop(
                make_toy(static_cast<Toy>(random() % 5), cursor, RandomKey().with(random()))));
            break;
        case 2: take.drag(GestureKind::stir, cursor, 0.4); break;
        case 3:
            if (!world.bodies().empty())
                take.drag(GestureKind::grab, world.bodies().back().pose().position, 0.4);
            break;
        case 4:
            if (!world.bodies().empty())
                take.drag(GestureKind::remove, world.bodies().front().pose().position, 0.4);
            break;
        case 5:
        case 6: take.release(); break;
        case 7: take.set(pool, pool.section->at("spread"), between(0.01, 0.2)); break;
        case 8: take.set(pool, pool.section->at("wind"), between(0, 8)); break;
        case 9: take.set(pool, pool.section->at("top"), between(-0.1, 0.1)); break;
        default: break;
    }
}

Settling settled(World& world) {
    Settling settling(world);
    while (!settling.first_lap()) {
        world.tick();
        settling.follow(world);
    }
    return settling;
}

}  // namespace

TEST_CASE("a take, saved and reloaded, replays the same heights and poses") {
    for (const unsigned seed : {1U, 2U, 3U}) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const Scene scene = parse_scene(find_scene("lake"));
        World live(scene);
        run_for(live, 40);
        Take take(scene, live);
        std::vector<std::vector<double>> performed;
        for (int tick = 0; tick < 500; ++tick) {
            for (int turn = 0; turn < 2; ++turn) perform(take, live, random);
            take.feed(live);
            live.tick();
            performed.push_back(state_of(live));
        }
        const Scene kept = scene_from(to_toml(take.scene()));
        CHECK(kept.gestures.size() > 5);
        CHECK(kept.keyframes.size() > 5);
        CHECK(kept.duration == near(10.8, 1e-9));
        World replayed(kept);
        run_for(replayed, 40);
        for (const std::vector<double>& expected : performed) {
            replayed.tick();
            CAPTURE(replayed.now());
            REQUIRE((state_of(replayed) == expected));
        }
    }
}

TEST_CASE("a take refuses what no keyframe could replay") {
    const Scene scene = scene_from("keyframe = [{key = 'pool.wind', time = 2, value = 5}]");
    World world(scene);
    run_for(world, 30);
    Take take(scene, world);
    const Item pool{&section("pool")};
    CHECK_THROWS_WITH(take.set(pool, pool.section->at("node_density"), 9.0),
                      "pool.0.node_density cannot change during a take; stop the take first");
    CHECK_THROWS_WITH(take.set(pool, pool.section->at("wind"), 9.0),
                      "pool.0.wind is easing toward a keyframe, so a take cannot move it");
    CHECK(take.scene() == scene);
}

TEST_CASE("a world plays on from a checkpoint exactly as it did") {
    Scene scene = parse_scene(find_scene("storm"));
    for (int box = 0; box < 8; ++box)
        scene.bodies.push_back({.time = 0.7 * box, .position = {0.1 * box, 2}, .density = 3});
    scene.keyframes.push_back({.key = "rain.rate", .time = 12, .value = 100.0});
    World world(scene);
    world.make_checkpoints();
    std::vector<World::Checkpoint> checkpoints;
    while (world.now() < 700) {
        world.tick();
        if (auto made = world.take_checkpoint()) checkpoints.push_back(std::move(*made));
    }
    const std::vector<double> expected = state_of(world);
    REQUIRE(checkpoints.size() == 5);
    for (const World::Checkpoint& checkpoint : checkpoints) {
        world.splash(0, {});
        world.restore(checkpoint);
        run_for(world, 700 - checkpoint.tick());
        CHECK((state_of(world) == expected));
    }
    World plain(scene);
    run_for(plain, 700);
    CHECK((state_of(plain) == expected));
}

TEST_CASE("a loop settles until each lap repeats the last") {
    World world(scene_from(R"(duration = 1.5
pool = [{wind = 4, droplets.ripple = 1}]
splash = [{time = 1.4, x = 2}]
rain = [{rate = 33.3}]
drip = [{period = 0.7, time = 0.2}]
body = [{time = 1, density = 3, lifetime = 1.2}])"),
                {.loops = true});
    CHECK_FALSE(settled(world).seam());
    const std::vector<float> start(world.pools()[0].heights().begin(),
                                   world.pools()[0].heights().end());
    run_for(world, 30);
    CHECK(largest_difference(world.pools()[0].heights(), start) > 0.1);
    run_for(world, 45);
    CHECK(largest_difference(world.pools()[0].heights(), start) < 2e-5);
}

TEST_CASE("a loop that cannot close says why, and by how much") {
    const auto seam_of = [](const std::string& toml) {
        World world(scene_from(toml), {.loops = true});
        return settled(world).seam().value_or(Seam());
    };
    const Seam undamped = seam_of("pool = [{integrator = 'verlet', damping = 0}]\nsplash = [{}]");
    CHECK(contains(undamped.cause, "pool 0 has too little damping"));
    CHECK(undamped.size > 0.01);
    const Seam adrift = seam_of(
        "pool = [{left = -200, width = 400, current = 0.5}]\nbody = [{name = 'raft', position = "
        "[0, 0]}]");
    CHECK(contains(adrift.cause, "body \"raft\" drifts"));
    CHECK(adrift.size == near(2, 0.05));
    const std::vector<std::string> jumps =
        jumps_in_loop(scene_from("keyframe = [{key = 'pool.material', time = 1, value = 'lava'}]"));
    CHECK((jumps.size() == 1 && jumps[0].starts_with("pool.material jumps")));
}

TEST_CASE("a floating body that only creeps does not keep a loop from closing") {
    World world(parse_scene(find_scene("lake")), {.loops = true});
    CHECK_FALSE(settled(world).seam());
    const Pose start = world.bodies().front().pose();
    double sway = 0;
    for (Tick tick = 0; tick < world.clock().lap; ++tick) {
        world.tick();
        sway = std::max(sway, length(world.bodies().front().pose().position - start.position));
    }
    CHECK(sway > 0.05);
    CHECK(length(world.bodies().front().pose().position - start.position) < 1e-4);
}

}  // namespace springwater::test
