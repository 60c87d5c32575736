#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Runs until the first pool is disturbed, and returns the body's motion a tick before.
Motion run_to_impact(Simulation& simulation) {
    Motion before;
    while (simulation.pools()[0].springs().at_rest()) {
        before = simulation.bodies().front().motion();
        simulation.tick();
        REQUIRE(simulation.now() < 200);
    }
    return before;
}

double peak_amplitude(Simulation& simulation, int ticks) {
    double peak = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        simulation.tick();
        peak = std::max(peak, amplitude(simulation.pools()[0].heights()));
    }
    return peak;
}

/// With no spread and the weakest spring, a pool's velocities are just what it was given.
constexpr const char* inert =
    "pool = [{spread = 0, damping = 0, springconstant = 0, integrator = 'verlet'}]\n";

}  // namespace

TEST_CASE("by the article's rule, each trigger that a body enters splashes vy * mass / 40") {
    Simulation simulation(scene_from(
        std::string(inert) + "body = [{size = [0.6, 0.24], density = 5, position = [0.1, 3]}]",
        {"pool.body_rule=article", "pool.impact=set"}));
    const double vy = run_to_impact(simulation).velocity.y - 9.81 / 50;
    const double expected = vy * (5 * 0.6 * 0.24) / 40;
    // It enters the edges 49, 50 and 51, whose middles go to the even nodes 50, 50 and 52.
    const std::span<const float> v = simulation.pools()[0].springs().velocities();
    for (std::size_t node = 0; node < v.size(); ++node) {
        CHECK(v[node] == near(node == 50 || node == 52 ? expected : 0, 1e-5));
    }
}

TEST_CASE("by default, the water gains the momentum that the body loses") {
    const double density = GENERATE(0.2, 3, 500);
    // The weakest spring would rise further than the body's energy could pay for.
    Simulation simulation(
        scene_from(inert + fmt::format("body = [{{size = [2, 1], density = {}}}]", density),
                   {"pool.springconstant=0.02"}));
    const Body& body = simulation.bodies().front();
    const double arriving = run_to_impact(simulation).velocity.y - 9.81 / 50;
    const std::span<const float> v = simulation.pools()[0].springs().velocities();
    // The water that a plate moves is a half disc, as wide as the plate.
    const double water = std::numbers::pi / 2;
    const double common = arriving * body.mass() / (body.mass() + water);
    CHECK(body.motion().velocity.y == Approx(common).epsilon(1e-4));
    CHECK(std::reduce(v.begin(), v.end()) * 50 / 10 == Approx(common).epsilon(1e-4));
}

TEST_CASE("a boulder makes a big splash and not an absurd one") {
    const auto peak = [](double density) {
        Simulation simulation(scene_from(fmt::format(
            "pool = [{{bottom = -30}}]\nbody = [{{shape = 'circle', radius = 1, density = {}}}]",
            density)));
        return peak_amplitude(simulation, 150);
    };
    CHECK(peak(3) > 1.5 * peak(0.2));
    CHECK(peak(1000) < 2);
}

TEST_CASE("the same drop makes the same waves at node densities 5 and 50") {
    const std::string rule = GENERATE("momentum", "article");
    const std::string body =
        GENERATE("density = 0.5", "density = 2, position = [0.37, 3]", "shape = 'circle'",
                 "size = [0.05, 1], density = 8, position = [0.13, 3], lock_rotation = true",
                 "velocity = [4, 0], angle = 20");
    CAPTURE(rule, body);
    const std::string toml =
        fmt::format("pool = [{{body_rule = '{}'}}]\nbody = [{{{}}}]", rule, body);
    Simulation coarse(scene_from(toml));
    Simulation fine(scene_from(toml, {"pool.node_density=50"}));
    double error = 0;
    double total = 0;
    for (int tick = 0; tick < 100; ++tick) {
        coarse.tick();
        fine.tick();
        for (std::size_t node = 0; node <= 100; ++node) {
            error += std::pow(
                coarse.pools()[0].heights()[node] - fine.pools()[0].heights()[10 * node], 2);
            total += std::pow(coarse.pools()[0].heights()[node], 2);
        }
    }
    CHECK(std::sqrt(error / total) < 0.1);
}

TEST_CASE("a fast, thin body cannot skip the triggers") {
    // In one tick it goes from above and left of this small pool to below and right of it.
    Simulation simulation(scene_from(R"(gravity = 0
        pool = [{left = -0.3, width = 0.6, bottom = -0.1, floor = false, walls = false}]
        body = [{size = [0.05, 0.02], density = 8, position = [-0.7, 0.7], velocity = [70, -70]}])"));
    simulation.tick();
    REQUIRE(simulation.bodies().front().pose().position.y < -0.6);
    CHECK(simulation.pools()[0].surface_at(0) < -0.01);
    CHECK_FALSE(simulation.new_bursts().empty());
}

TEST_CASE("the triggers follow the moving surface") {
    const auto height_at_splash = [](double phase) {
        Simulation simulation(scene_from(fmt::format(
            "wave = [{{amplitude = 1, wavelength = 100, speed = 0, phase = {}}}]\n[[body]]",
            phase)));
        run_to_impact(simulation);
        return simulation.bodies().front().pose().position.y - 0.25;
    };
    CHECK(height_at_splash(90) == near(0.92, 0.08));
    CHECK(height_at_splash(-90) == near(-1.1, 0.1));
}

TEST_CASE("a body that leaves the water lifts it, and trails spray") {
    Simulation simulation(
        scene_from("body = [{density = 1, position = [0, -1], velocity = [0, 20]}]"));
    double highest = 0;
    std::size_t bursts = 0;
    for (int tick = 0; tick < 25; ++tick) {
        simulation.tick();
        highest = std::max(highest, simulation.pools()[0].surface_at(0));
        bursts += simulation.new_bursts().size();
    }
    REQUIRE(simulation.bodies().front().pose().position.y > 1);
    CHECK(highest > 0.1);
    CHECK(bursts > 0);
}

TEST_CASE("a body that moves along heaps water at its bow and leaves a hollow at its stern") {
    const double speed = GENERATE(-3, 3);
    Simulation simulation(scene_from(fmt::format(
        "body = [{{position = [0, 0], velocity = [{}, 0], lock_rotation = true}}]", speed)));
    run_for(simulation, 12);
    const double x = simulation.bodies().front().pose().position.x;
    CHECK(simulation.pools()[0].surface_at(x + std::copysign(0.7, speed)) > 0.02);
    CHECK(simulation.pools()[0].surface_at(x - std::copysign(0.9, speed)) < -0.02);
}

TEST_CASE("a thrown body throws its spray forward") {
    const double speed = GENERATE(-6, 6);
    Simulation simulation(scene_from(fmt::format("body = [{{velocity = [{}, 0]}}]", speed)));
    run_to_impact(simulation);
    const glsl::BurstRecord burst = simulation.new_bursts().front().record;
    double forward = 0;
    for (glsl::uint i = 0; i < burst.count; ++i)
        forward += glsl::launch(burst, i).velocity.x / speed;
    CHECK(forward / burst.count > 0.3);
}

TEST_CASE("a distant pool, and a copy beside a pool, answer where they are hit and nowhere else") {
    const double left = GENERATE(10, 10.5, 900'000);
    CAPTURE(left);
    Simulation home(scene_from("body = [{position = [3.3, 3], angle = 15}]"));
    Simulation away(
        scene_from(fmt::format("pool = [{{}}, {{left = {}, top = 500, bottom = 497}}]\nbody = "
                               "[{{position = [{}, 503], angle = 15}}]",
                               left, left + 13.3)));
    Simulation beside(scene_from(
        fmt::format("pool = [{{}}, {{left = {}}}]\nbody = [{{position = [{}, 3], angle = 15}}]",
                    left, left + 13.3)));
    for (Simulation* simulation : {&home, &away, &beside}) run_for(*simulation, 60);
    REQUIRE(amplitude(home.pools()[0].heights()) > 0.05);
    for (const Simulation* simulation : {&away, &beside}) {
        CHECK(simulation->pools()[0].springs().at_rest());
        CHECK(largest_difference(simulation->pools()[1].heights(), home.pools()[0].heights()) <
              0.005);
    }
}

}  // namespace springwater::test
