#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "sim/bodies/submersion.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Simulation settled(const std::string& toml, const std::vector<std::string>& overrides = {}) {
    Simulation simulation(scene_from(toml, overrides));
    run_for(simulation, 2000);
    return simulation;
}

/// The liquid that a body displaces, by counting the points of a fine grid.
Submersion counted(const Body& body, const Pool& pool) {
    constexpr int cells = 400;
    const double cell = 2 * body.reach() / cells;
    Submersion wet;
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const Vec2 offset = Vec2(column + 0.5, row + 0.5) * cell - body.reach();
            const Vec2 point = body.pose().position + offset;
            if (!body.contains(point) || !pool.shape().spans(point.x) ||
                point.y < pool.shape().lowest() || point.y > pool.surface_at(point.x)) {
                continue;
            }
            wet.area += cell * cell;
            wet.centre += offset * cell * cell;
        }
    }
    wet.centre /= wet.area;
    return wet;
}

double share_under(const Simulation& simulation) {
    const Body& body = simulation.bodies().front();
    return counted(body, simulation.pools()[0]).area / body.area();
}

}  // namespace

TEST_CASE("a body floats with as much of its area under as its density says") {
    const double density = GENERATE(0.25, 0.5, 0.8);
    const double nodes = GENERATE(5, 50);
    const std::string shape = GENERATE(
        "size = [1, 0.5]", "size = [1, 1]", "shape = 'circle'",
        "shape = 'polygon', points = [[-1, 0.4], [-0.7, -0.4], [0.7, -0.4], [1, 0.4], [0, -0.1]]");
    CAPTURE(density, nodes, shape);
    const Simulation simulation =
        settled(fmt::format("body = [{{density = {}, {}}}]", density, shape),
                {fmt::format("pool.node_density={}", nodes)});
    CHECK(share_under(simulation) == near(density, 0.01));
}

TEST_CASE("the draught follows the liquid's density, at any tick rate, even for foam") {
    CHECK(share_under(settled("body = [{density = 1}]", {"pool.liquid_density=4"})) ==
          near(0.25, 0.01));
    CHECK(share_under(settled("tick_rate = 10\n[[body]]")) == near(0.5, 0.01));
    CHECK(share_under(settled("tick_rate = 144\n[[body]]")) == near(0.5, 0.01));
    const Simulation foam =
        settled("body = [{density = 0.02, size = [2, 0.1], position = [0, -2]}]");
    CHECK(foam.bodies().front().pose().position.y == near(0.05 - 0.02 * 0.1, 0.001));
    for (const char* speck : {"size = [0.2, 0.2], density = 0.001", "density = 0.001",
                              "shape = 'circle', density = 0.002"}) {
        CHECK(
            length(
                settled(fmt::format("body = [{{{}}}]", speck)).bodies().front().motion().velocity) <
            0.01);
    }
}

TEST_CASE("a raft sinks by the weight that it carries") {
    const Simulation simulation =
        settled(R"(body = [{size = [4, 0.6], density = 0.1, position = [0, 0.3]},
                                           {size = [1, 0.4], density = 2.4, position = [0, 0.85]}])");
    CHECK(share_under(simulation) == near((2.4 * 0.1 + 0.4 * 2.4) / 2.4, 0.01));
}

TEST_CASE("a dense body sinks to the floor, or through it if there is none") {
    const std::string stone = "body = [{density = 2}]";
    CHECK(settled(stone).bodies().front().pose().position.y == near(-2.75, 0.02));
    CHECK(settled(stone, {"pool.floor=false"}).bodies().front().pose().position.y < -100);
}

TEST_CASE("a plank dropped on end comes to lie flat") {
    const std::string plank = GENERATE("size = [0.2, 2]", "size = [2, 0.2], angle = 90");
    const Simulation simulation = settled(fmt::format("body = [{{{}}}]", plank));
    std::vector<Contour> outline;
    simulation.bodies().front().outline().turn(simulation.bodies().front().pose().angle, outline);
    CHECK(bounds_of(outline).y.size() == near(0.2, 0.01));
    CHECK(settled("body = [{size = [0.2, 2], lock_rotation = true, spin = 90}]")
              .bodies()
              .front()
              .pose()
              .angle == 0);
}

TEST_CASE("a floating body comes to rest, and so does the water") {
    std::mt19937 random(6);
    for (int trial = 0; trial < 24; ++trial) {
        Scene scene;
        scene.pools[0].springs = {.springconstant = random_in({0.002, 0.1}, random),
                                  .damping = random_in({0.01, 0.2}, random),
                                  .spread = random_in({0.005, 0.5}, random),
                                  .integrator = static_cast<Integrator>(trial % 2)};
        scene.bodies.push_back(
            {.size = Vec2{random_in({1, 5}, random), random_in({0.1, 0.6}, random)},
             .angle = 10.0 * trial,
             .velocity = {random_in({-4, 4}, random), 0},
             .density = random_in({0.05, 0.9}, random)});
        Simulation simulation(scene);
        run_for(simulation, 8000);
        CAPTURE(trial);
        CHECK(amplitude(simulation.pools()[0].heights()) == 0);
        CHECK(length(simulation.bodies().front().motion().velocity) < 1e-3);
    }
}

TEST_CASE(
    "buoyancy is from the area under the wavy surface, within the pool, at that area's centre") {
    const std::string place = GENERATE("[0.3, 0]", "[9.7, -0.1]", "[2, -0.9]");
    const Simulation simulation(scene_from(fmt::format(R"(pool = [{{bottom = -1}}]
        wave = [{{amplitude = 0.3, wavelength = 1.5}}]
        body = [{{fixed = true, position = {}, angle = 25, shape = "polygon", points = [[-1, 1], [-1, -0.6], [1, -0.5], [1, 1], [0.1, -0.3]]}}])",
                                                       place)));
    const Body& body = simulation.bodies().front();
    std::vector<Contour> outline;
    body.outline().turn(body.pose().angle, outline);
    const Submersion found = submersion_of(outline, body.pose().position, simulation.pools()[0]);
    const Submersion expected = counted(body, simulation.pools()[0]);
    CHECK(found.area == Approx(expected.area).epsilon(0.003));
    CHECK(length(found.centre - expected.centre) < 0.003);
}

TEST_CASE("drag slows a body and its spin, and a current carries it to the wall") {
    const auto after_a_second = [](double drag) {
        Simulation simulation(
            scene_from("body = [{density = 1, shape = 'circle', radius = 0.4, position = [0, -2], "
                       "velocity = [0.1, 0], spin = 5}]",
                       {fmt::format("pool.drag={}", drag)}));
        run_for(simulation, 50);
        return simulation.bodies().front().motion();
    };
    CHECK(after_a_second(0).velocity.x == near(0.1, 1e-4));
    CHECK(after_a_second(1).velocity.x == Approx(0.1 / std::numbers::e).epsilon(0.03));
    CHECK(after_a_second(1).spin == Approx(after_a_second(0).spin / std::numbers::e).epsilon(0.03));

    Simulation drifting(scene_from("pool = [{current = 1}]\n[[body]]"));
    run_for(drifting, 300);
    CHECK(drifting.bodies().front().motion().velocity.x == near(1, 0.02));
    run_for(drifting, 1000);
    CHECK(drifting.bodies().front().pose().position.x == near(9.5, 0.05));
    CHECK(settled("pool = [{current = 1, walls = false}]\n[[body]]")
              .bodies()
              .front()
              .pose()
              .position.x > 10);
}

TEST_CASE("ambient waves carry a floating body up and down") {
    Simulation simulation(scene_from(
        "wave = [{amplitude = 0.4, wavelength = 20, speed = 3}]\nbody = [{position = [0, 0]}]"));
    Range heights;
    for (int tick = 0; tick < 700; ++tick) {
        simulation.tick();
        const Vec2 at = simulation.bodies().front().pose().position;
        heights = heights.joined({at.y, at.y});
        REQUIRE(at.y == near(simulation.pools()[0].surface_at(at.x), 0.08));
    }
    CHECK(heights.size() == near(0.8, 0.08));
}

TEST_CASE("ten minutes of heavy rain on fifty floating bodies stay bounded and level") {
    Scene scene = scene_from("rain = [{rate = 400, size = 0.08}]");
    Simulation bare(scene);
    for (int i = 0; i < 50; ++i) {
        const int row = i / 17;
        scene.bodies.push_back({.shape = i % 3 == 0 ? Shape::circle : Shape::box,
                                .size = Vec2(0.6, 0.35),
                                .radius = 0.2,
                                .position = {-9 + 1.1 * (i % 17), 1 + row},
                                .density = 0.3 + 0.01 * i});
    }
    Simulation simulation(scene);
    run_for(simulation, 500);
    run_for(bare, 500);
    double roughest = 0;
    double roughest_bare = 0;
    for (int second = 10; second < 600; ++second) {
        run_for(simulation, 50);
        run_for(bare, 50);
        roughest_bare = std::max(roughest_bare, amplitude(bare.pools()[0].heights()));
        const std::span<const float> heights = simulation.pools()[0].heights();
        roughest = std::max(roughest, amplitude(heights));
        REQUIRE(std::reduce(heights.begin(), heights.end()) / static_cast<float>(heights.size()) ==
                near(0, 0.02));
        for (const Body& body : simulation.bodies()) {
            const Vec2 at = body.pose().position;
            const bool afloat = std::abs(at.x) < 10 && std::abs(at.y) < 1.5;
            if (!afloat) FAIL("a body is at " << at.x << ", " << at.y);
        }
    }
    // The waves are the rain's own. The bodies add nothing to them.
    CHECK(roughest > 0.1);
    CHECK(roughest < 1.02 * roughest_bare);
}

}  // namespace springwater::test
