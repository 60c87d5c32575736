#include <random>

#include "editor/mouse_tools.h"
#include "playback/settling.h"
#include "scene/file/load.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Something that an artist might do between two ticks, or more often nothing.
std::optional<Command> random_command(const Simulation& simulation, std::mt19937& random) {
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    const Vec2 cursor{between(-6, 6), between(-1, 2)};
    const auto& bodies = simulation.bodies();
    const Item pool = item_of(ItemKind::pool);
    switch (random() % 40) {
        case 0: return command::Strike{cursor, -0.4};
        case 1:
            return command::Drop{
                ui::make_toy(static_cast<Toy>(random() % 5), cursor, RandomKey().with(random()))};
        case 2: return command::Drag{GestureKind::stir, cursor};
        case 3:
            return command::Drag{GestureKind::grab,
                                 bodies.empty() ? cursor : bodies.back().pose().position};
        case 4:
            return command::Drag{GestureKind::remove,
                                 bodies.empty() ? cursor : bodies.front().pose().position};
        case 5:
        case 6: return command::Release{};
        case 7:
            return command::Set{pool, &parameter_of<&SpringSettings::spread>(), between(0.01, 0.2)};
        case 8: return command::Set{pool, &parameter_of<&PoolDef::wind>(), between(0, 8)};
        case 9: return command::Set{pool, &parameter_of<&PoolDef::top>(), between(-0.1, 0.1)};
        default: return std::nullopt;
    }
}

Settling settled(Simulation& simulation) {
    Settling settling(simulation);
    while (!settling.first_lap()) {
        simulation.tick();
        settling.follow(simulation);
    }
    return settling;
}

}  // namespace

TEST_CASE("a take, saved and reloaded, replays the same heights and poses") {
    for (const unsigned seed : {1U, 2U, 3U}) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        Scene scene = parse_scene(find_scene("lake"));
        // It is for every body, and those that are dropped must not be among them.
        scene.keyframes.push_back({.key = "body.density", .time = 5, .value = 0.7});
        Simulation live(scene);
        run_for(live, 40);
        live.begin_take();
        std::vector<std::vector<double>> performed;
        for (int tick = 0; tick < 500; ++tick) {
            for (int turn = 0; turn < 3; ++turn) {
                if (const std::optional<Command> command = random_command(live, random))
                    live.perform(*command);
            }
            live.tick();
            performed.push_back(state_of(live));
        }
        const Scene kept = scene_from(to_toml(live.take()));
        CHECK(kept.gestures.size() > 5);
        CHECK(kept.keyframes.size() > 5);
        CHECK(kept.duration == near(10.8, 1e-9));
        Simulation replayed(kept);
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
    Simulation simulation(scene);
    run_for(simulation, 30);
    simulation.begin_take();
    const auto set = [&](const Parameter& parameter) {
        simulation.perform(command::Set{item_of(ItemKind::pool), &parameter, 9.0});
    };
    CHECK_THROWS_WITH(set(parameter_of<&SpringSettings::node_density>()),
                      "pool.0.node_density cannot change during a take; stop the take first");
    CHECK_THROWS_WITH(set(parameter_of<&PoolDef::wind>()),
                      "pool.0.wind is easing toward a keyframe, so a take cannot move it");
    CHECK(simulation.take() == scene);
}

TEST_CASE("a scene plays on from a checkpoint exactly as it did") {
    Scene scene = parse_scene(find_scene("storm"));
    for (int box = 0; box < 8; ++box)
        scene.bodies.push_back({.time = 0.7 * box, .position = {0.1 * box, 2}, .density = 3});
    scene.keyframes.push_back({.key = "rain.rate", .time = 12, .value = 100.0});
    Simulation simulation(scene);
    std::vector<Simulation::Checkpoint> checkpoints;
    while (simulation.now() < 700) {
        simulation.tick();
        if (auto made = simulation.checkpoint()) checkpoints.push_back(std::move(*made));
    }
    const std::vector<double> expected = state_of(simulation);
    REQUIRE(checkpoints.size() == 5);
    for (const Simulation::Checkpoint& checkpoint : checkpoints) {
        simulation.perform(command::Strike{});
        simulation.restore(checkpoint);
        run_for(simulation, 700 - checkpoint.tick());
        CHECK((state_of(simulation) == expected));
    }
    Simulation plain(scene);
    run_for(plain, 700);
    CHECK((state_of(plain) == expected));
}

TEST_CASE("a loop settles until each lap repeats the last") {
    Simulation simulation(scene_from(R"(duration = 1.5
pool = [{wind = 4, droplets.ripple = 1}]
splash = [{time = 1.4, x = 2}]
rain = [{rate = 33.3}]
drip = [{period = 0.7, time = 0.2}]
body = [{time = 1, density = 3, lifetime = 1.2}])"),
                          {.loops = true});
    CHECK_FALSE(settled(simulation).seam());
    const std::vector<float> start(simulation.pools()[0].heights().begin(),
                                   simulation.pools()[0].heights().end());
    run_for(simulation, 30);
    CHECK(largest_difference(simulation.pools()[0].heights(), start) > 0.1);
    run_for(simulation, 45);
    CHECK(largest_difference(simulation.pools()[0].heights(), start) < 2e-5);
}

TEST_CASE("a loop that cannot close says why, and by how much") {
    const auto seam_of = [](const std::string& toml) {
        Simulation simulation(scene_from(toml), {.loops = true});
        return settled(simulation).seam().value_or(Seam());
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

TEST_CASE("a loop in which bodies pile up says so within a few laps") {
    Simulation simulation(scene_from("duration = 2\nbody = [{name = 'crate', lifetime = 300}]"),
                          {.loops = true});
    const std::optional<Seam> seam = settled(simulation).seam();
    CHECK(contains(seam.value_or(Seam()).cause, "shorten the lifetime of body \"crate\""));
    CHECK(simulation.now() < 12 * simulation.clock().lap);
}

TEST_CASE("a floating body that only creeps does not keep a loop from closing") {
    Simulation simulation(parse_scene(find_scene("lake")), {.loops = true});
    CHECK_FALSE(settled(simulation).seam());
    const Pose start = simulation.bodies().front().pose();
    double sway = 0;
    for (Tick tick = 0; tick < simulation.clock().lap; ++tick) {
        simulation.tick();
        sway = std::max(sway, length(simulation.bodies().front().pose().position - start.position));
    }
    CHECK(sway > 0.05);
    CHECK(length(simulation.bodies().front().pose().position - start.position) < 1e-4);
}

}  // namespace springwater::test
