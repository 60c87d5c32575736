#include "sim/among_ground.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

double tallest_wave(const Pool& pool, Range x) {
    double tallest = 0;
    for (std::size_t node = 0; node < pool.node_count(); ++node) {
        const double at = pool.node_x(node);
        if (x.contains(at) && pool.is_wet(at))
            tallest = std::max(tallest, std::abs(pool.node_y(node) - pool.level_at(at)));
    }
    return tallest;
}

}  // namespace

TEST_CASE("no wave and no steady push passes a wall, however thin") {
    const double thickness = GENERATE(0.5, 0.001);
    const double node_density = GENERATE(2.0, 5.0, 60.0);
    const Ends ends = GENERATE(Ends::reflecting, Ends::fixed, Ends::absorbing);
    CAPTURE(thickness, node_density, ends);
    World world;
    world.add_pool(
        {.shape = {-4, 8, -3, 0}, .springs = {.node_density = node_density, .ends = ends}});
    add_ground(world, box_between({0.01, -4}, {0.01 + thickness, 1}));
    world.meet_ground();
    world.splash(0, {.x = -0.1, .velocity = -0.3, .width = 1.0});
    world.set_sources({{{.origin = {-2, 1},
                         .width = 1,
                         .rate = 200,
                         .speed = {4, 5},
                         .aim = std::numbers::pi,
                         .spray = 0}}});
    double near_side = 0;
    for (int tick = 0; tick < 80; ++tick) {
        world.step();
        near_side = std::max(near_side, tallest_wave(world.pools()[0], {-4, -0.01}));
        REQUIRE(tallest_wave(world.pools()[0], {0.05 + thickness, 4}) == 0);
    }
    CHECK(near_side > 0.1);
}

TEST_CASE("a wave comes back from a wall as it does from a pool's own end") {
    const SpringSettings springs{.springconstant = 0.005, .damping = 0.015, .node_density = 40};
    World walled;
    walled.add_pool({.shape = {-6, 12, -3, 0}, .springs = springs});
    add_ground(walled, box_between({0, -4}, {1, 5}));
    World ended;
    ended.add_pool({.shape = {-6, 6, -3, 0}, .springs = springs});
    for (World* const world : {&walled, &ended}) {
        world->meet_ground();
        world->splash(0, {.x = -1.5, .velocity = -0.1, .width = 0.5});
        run_for(*world, 0.6);
    }
    const double tallest = tallest_wave(ended.pools()[0], {-6, 0});
    for (int step = 1; step < 60; ++step) {
        const double x = -0.1 * step;
        CHECK(walled.pools()[0].surface_at(x) ==
              near(ended.pools()[0].surface_at(x), 0.05 * tallest));
    }
}

TEST_CASE("in a wrapping pool a wave goes round to the far side of a wall") {
    World world;
    world.add_pool({.shape = {-4, 8, -3, 0}, .springs = {.ends = Ends::wrapping}});
    add_ground(world, box_between({0, -4}, {0.5, 1}));
    world.meet_ground();
    world.splash(0, {.x = -3.5, .velocity = -0.3});
    run_for(world, 0.24);
    CHECK(tallest_wave(world.pools()[0], {3, 4}) > 0.02);
    CHECK(tallest_wave(world.pools()[0], {0.5, 0.8}) < 0.002);
}

TEST_CASE("ambient waves shrink into the shallows, run up a beach, and leave it damp") {
    World world;
    world.add_pool({.shape = {-15, 20, -3, 0}, .waves = {{.amplitude = 0.15}}});
    add_ground(world, {{-15, -3}, {5, -3}, {5, 1}});
    double offshore = 0;
    double inshore = 0;
    Range reach{sky, -sky};
    bool damp = false;
    for (int tick = 0; tick < 250; ++tick) {
        world.step();
        const Pool& pool = world.pools()[0];
        const Shoreline& shore = pool.waterway()->shore().line();
        offshore = std::max(offshore, -pool.surface_at(-12));
        inshore = std::max(inshore, -pool.surface_at(-1));
        const double tip = shore.grid.face(shore.runs.at(0).end) - 15;
        reach = {std::min(reach.min, tip), std::max(reach.max, tip)};
        damp = damp || (tip < 0.4 && shore.damp[shore.grid.at(15.7)] > 0.2);
    }
    CHECK(offshore == near(0.15, 0.01));
    CHECK(inshore < 0.07);
    CHECK(reach.min < 0.3);
    CHECK(reach.max > 0.9);
    CHECK(damp);
    CHECK(world.pools()[0].volume() == Approx(22.5).epsilon(1e-3));
}

TEST_CASE("ambient waves throw spray on a steep rock, and none on a beach") {
    const auto droplets_by = [](const Contour& ground) {
        World world;
        world.add_pool({.shape = {-15, 20, -3, 0}, .waves = {{.amplitude = 0.2}}});
        add_ground(world, ground);
        unsigned droplets = 0;
        for (int tick = 0; tick < 200; ++tick) {
            for (const Burst& burst : world.step().bursts) droplets += burst.record.count;
        }
        return droplets;
    };
    CHECK(droplets_by({{-1, -3}, {5, -3}, {5, 2}, {0.5, 2}}) > 50);
    CHECK(droplets_by({{-15, -3}, {5, -3}, {5, 1}}) == 0);
}

TEST_CASE("a pool starts only in the hollow that it is filled from") {
    World world;
    const std::optional<double> volume = GENERATE(std::optional<double>(), std::optional(2.0));
    world.add_pool(
        {.shape = {-4, 8, 0, 1}, .flow = true, .fill_from = Vec2(2, 0.2), .volume = volume});
    add_ground(world, box_between({-1, -1}, {0, 2}));
    world.meet_ground();
    CHECK(world.pools()[0].volume() == near(volume.value_or(4), 1e-9));
    CHECK_FALSE(world.pools()[0].is_wet(-2));
}

TEST_CASE("a container's hollow is its bowl, and not its handle or its sides") {
    const std::vector<Contour> goblet{{{-1, 0},
                                       {1, 0},
                                       {0.05, 0.1},
                                       {0.05, 3},
                                       {1, 3.1},
                                       {1, 4},
                                       {0.9, 4},
                                       {0.9, 3.2},
                                       {-0.9, 3.2},
                                       {-0.9, 4},
                                       {-1, 4},
                                       {-1, 3.1},
                                       {-0.05, 3},
                                       {-0.05, 0.1}}};
    CHECK(signed_area(find_hollow(goblet, {0, 1}).value().space) == Approx(1.44));
    CHECK(find_hollow(goblet, {0, 1}, Vec2(0.5, 2)).value().centre.x > 0.4);
    CHECK_FALSE(find_hollow({{box_between({0, 0}, {1, 1})}}, {0, 1}));
}

}  // namespace springwater::test
