#include <cmath>

#include "support/plain_loop.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

glsl::BurstRecord first_burst(const std::string& toml) {
    Simulation simulation(scene_from(toml));
    simulation.tick();
    REQUIRE(simulation.new_bursts().size() == 1);
    return simulation.new_bursts()[0].record;
}

}  // namespace

TEST_CASE("an event acts just before the step that leaves its tick, and halves round up") {
    Simulation simulation(
        scene_from("splash = [{time = 0.29}]"));  // Tick 14.5, and a hair less in binary.
    run_for(simulation, 15);
    CHECK(simulation.pools()[0].springs().at_rest());
    simulation.tick();
    CHECK(simulation.pools()[0].heights()[50] < -0.1);
}

TEST_CASE("each pool has its own place and constants, and answers only its own splashes") {
    Simulation simulation(scene_from(R"(
        pool = [{}, {name = "upper", top = 5, bottom = 4, spread = 0.2}, {left = 500000}]
        splash = [{x = 0, pool = "upper"}, {time = 1, x = 0}, {time = 1, x = 500010}])"));
    run_for(simulation, 10);
    CHECK(simulation.pools()[0].springs().at_rest());
    CHECK(simulation.pools()[1].surface_at(0) < 4.99);
    CHECK(simulation.pools()[2].springs().at_rest());
    run_for(simulation, 60);
    CHECK(amplitude(simulation.pools()[0].heights()) > 0.1);
    CHECK(largest_difference(simulation.pools()[0].heights(), simulation.pools()[2].heights()) ==
          0);
}

TEST_CASE("retuning acts on the next tick, and neither repeats nor loses events") {
    const std::string toml = "splash = [{time = 0}, {time = 0.4, x = 3}]";
    Simulation plain(scene_from(toml));
    Simulation edited(scene_from(toml));
    for (int tick = 0; tick < 30; ++tick) {
        edited.retune(scene_from(toml, {"pool.look.opacity=0.5"}));
        edited.tick();
        plain.tick();
    }
    CHECK(largest_difference(plain.pools()[0].heights(), edited.pools()[0].heights()) == 0);

    edited.retune(scene_from(
        toml, {GENERATE("pool.springconstant=0.03", "pool.damping=0.5", "pool.spread=0.5")}));
    edited.tick();
    plain.tick();
    CHECK(largest_difference(plain.pools()[0].springs().velocities(),
                             edited.pools()[0].springs().velocities()) > 1e-3);
}

TEST_CASE("the article's burst has its lifetime, speeds, depth and aim") {
    const glsl::BurstRecord burst = first_burst(R"(pool = [{droplets.rule = "article"}]
                                                   splash = [{x = -6.03, velocity = -4}])");
    CHECK(burst.lifetime == near(0.93 + 0.07 * 4, 1e-6));
    CHECK(burst.slowest == near(12, 1e-6));
    CHECK(burst.fastest == near(13, 1e-6));
    const glm::vec2 origin = glsl::offset_between({}, burst.origin);
    CHECK(origin.x == near(-6, 1e-6));
    CHECK(origin.y == near(-0.35, 1e-6));
    CHECK(std::tan(burst.aim) == near(6 / 8.35, 1e-6));
    CHECK(burst.gravity == 9.81F);
}

TEST_CASE("by default a harder hit throws more and faster droplets") {
    const glsl::BurstRecord soft = first_burst("splash = [{velocity = -0.25}]");
    const glsl::BurstRecord hard = first_burst("splash = [{velocity = -1}]");
    CHECK(hard.count == near(4.0 * soft.count, 4));
    CHECK(hard.fastest == Approx(2 * soft.fastest));
    CHECK(hard.lifetime == 10);
    CHECK(first_burst("pool = [{droplets.amount = 3}]\n[[splash]]").count == 3 * hard.count);
    CHECK(first_burst("pool = [{droplets.amount = 3}]\nsplash = [{droplets = 77}]").count == 77);
    CHECK(first_burst("pool = [{node_density = 200}]\n[[splash]]").count == hard.count);
}

TEST_CASE("spray follows the seed, and not a splash's place in the list") {
    const std::uint32_t alone = first_burst("splash = [{x = 1}]").key;
    CHECK(first_burst("splash = [{time = 3}, {x = 1}]").key == alone);
    CHECK(first_burst("pool = [{left = 50}, {}]\nsplash = [{x = 1}]").key == alone);
    CHECK(first_burst("seed = 2\nsplash = [{x = 1}]").key != alone);
}

TEST_CASE("a stir heaps water ahead, and a still finger does nothing") {
    Simulation simulation(scene_from(""));
    simulation.perform(command::Drag{.cursor = {-2, -0.5}});
    run_for(simulation, 10);
    CHECK(simulation.pools()[0].springs().at_rest());

    for (int tick = 1; tick <= 10; ++tick) {
        simulation.perform(command::Drag{.cursor = {-2 + 0.1 * tick, -0.5}});
        simulation.tick();
    }
    CHECK(simulation.pools()[0].surface_at(-0.7) > 0.02);
    CHECK(simulation.pools()[0].surface_at(-2.2) < -0.02);
}

TEST_CASE("a point picks the nearest pool that it is in, or else the first below it") {
    const Simulation simulation(
        scene_from("pool = [{z = 1}, {z = 0, top = -1}, {top = 6, bottom = 5}]"));
    CHECK(pool_at(simulation.pools(), {0, -2}) == 1);
    CHECK(pool_at(simulation.pools(), {0, -0.5}) == 0);
    CHECK(pool_at(simulation.pools(), {0, 3}) == 0);
    CHECK(pool_at(simulation.pools(), {0, 9}) == 2);
    CHECK_FALSE(pool_at(simulation.pools(), {11, -1}));
}

TEST_CASE("with both densities at 10, it is a game's plain loop at 10 nodes per unit") {
    Simulation simulation(scene_from(R"(tick_rate = 60
        pool = [{node_density = 10, reference_density = 10}]
        splash = [{time = 0.5, x = 2.3, velocity = -0.6}])"));
    PlainLoop loop(201);
    for (int tick = 0; tick < 300; ++tick) {
        if (tick == 30) loop.v[123] += -0.6;
        loop.hooke(0.02, 0.04);
        loop.passes(0.05, 8);
        simulation.tick();
        REQUIRE(largest_difference(simulation.pools()[0].heights(), loop.heights()) < 1e-5);
    }
    CHECK(amplitude(loop.heights()) > 1e-3);
}

TEST_CASE("a wrapping pool's two ends agree, under wind, rain and bodies") {
    Simulation simulation(
        scene_from(R"(pool = [{ends = "wrapping", wind = 6, left = 1.3, width = 7}]
        wave = [{wavelength = 3.1}]
        rain = [{}]
        body = [{position = [7.6, 2]}])"));
    for (int tick = 0; tick < 200; ++tick) {
        simulation.tick();
        const std::span<const float> y = simulation.pools()[0].heights();
        REQUIRE(y.front() == y.back());
        // The slope carries on too.
        if (tick < 20) REQUIRE(y[1] - y[0] == near(y.back() - y[y.size() - 2], 0.04));
    }
}

}  // namespace springwater::test
