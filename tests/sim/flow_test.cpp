#include "sim/among_ground.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr double gravity = 9.81;

/// A frictionless tank with a dam at x = 0, which has just gone.
World broken_dam(double behind, double ahead, double node_density = 5) {
    World world;
    world.add_pool({.shape = {-10, 20, 0, behind},
                    .springs = {.node_density = node_density},
                    .flow = true,
                    .fill_from = Vec2(-5, 0.1),
                    .viscosity = 0});
    const BodyId dam = add_ground(world, box_between({0, -1}, {1e-3, 5}));
    world.meet_ground();
    Columns& columns = columns_of(world);
    for (std::size_t column = columns.grid.count / 2; column < columns.grid.count; ++column) {
        columns.held[column] = ahead;
        columns.relevel(column);
    }
    world.step();
    world.remove_body(dam);
    return world;
}

/// Tilts a pool's surface by `height(x)`, lets it go, and times its centre of mass.
double period_of(World& world, auto height, double seconds) {
    world.meet_ground();
    Columns& columns = columns_of(world);
    const double middle = columns.grid.width() / 2;
    for (std::size_t column = 0; column < columns.grid.count; ++column) {
        const double level =
            world.pools()[0].desc().shape.level() - world.pools()[0].shape().level();
        columns.held[column] = std::max(
            level + height(columns.grid.centre(column) - middle) - columns.floor[column], 0.0);
        columns.relevel(column);
    }
    std::vector<double> crossings;
    double before = 0;
    for (double time = 0; time < seconds; time += 1 / world.desc().tick_rate) {
        world.step();
        double moment = 0;
        for (std::size_t column = 0; column < columns.grid.count; ++column)
            moment += columns.held[column] * (columns.grid.centre(column) - middle);
        if (before * moment < 0)
            crossings.push_back(time + moment / (before - moment) / world.desc().tick_rate);
        before = moment;
    }
    REQUIRE(crossings.size() >= 4);
    return 2 * (crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1);
}

}  // namespace

TEST_CASE("a dam breaks on a dry bed as in Ritter's solution") {
    World world = broken_dam(1, 0);
    constexpr double time = 1.2;
    run_for(world, time);
    const Pool& pool = world.pools()[0];
    const double wave_speed = std::sqrt(gravity);
    double error = 0;
    double moved = 0;
    for (int column = 0; column < 400; ++column) {
        const double x = -9.975 + 0.05 * column;
        const double exact =
            std::pow(std::clamp((2 * wave_speed - x / time) / 3, 0.0, wave_speed), 2) / gravity;
        error += std::abs(depth_at(pool, x) - exact);
        if (x > -wave_speed * time) moved += exact;
    }
    CHECK(error / moved < 0.05);
    CHECK(depth_at(pool, 0) == Approx(4.0 / 9).epsilon(0.05));
    CHECK(pool.volume() == near(10, 1e-9));
}

TEST_CASE("a dam breaks on a wet bed as in Stoker's solution, at any node density") {
    World world = broken_dam(2, 0.5);
    World finer = broken_dam(2, 0.5, 90);
    run_for(world, 1.5);
    run_for(finer, 1.5);
    const Pool& pool = world.pools()[0];
    CHECK(depth_at(pool, 2) == Approx(1.103).epsilon(0.03));
    double bore = 10;
    while (depth_at(pool, bore) < (1.103 + 0.5) / 2) bore -= 0.01;
    CHECK(bore == Approx(6.25).epsilon(0.08));
    CHECK(columns_of(finer).held == columns_of(world).held);
}

TEST_CASE("a tank sloshes at the period of its longest wave, at any tick rate") {
    const auto [width, depth, period] =
        GENERATE(table<double, double, double>({{10, 1, 6.489}, {4, 2, 2.364}, {1, 2, 1.132}}));
    const double rate = GENERATE(20.0, 50.0, 200.0);
    CAPTURE(width, rate);
    World world({.tick_rate = rate});
    world.add_pool({.shape = {0, width, -depth, 0}, .flow = true, .viscosity = 0});
    const auto wave = [length = width](double x) {
        return 0.02 * std::sin(std::numbers::pi * x / length);
    };
    CHECK(period_of(world, wave, 2.6 * period) == Approx(period).epsilon(0.03));
}

TEST_CASE("a parabolic bowl rocks at Thacker's period") {
    World world;
    world.add_pool({.shape = {-6, 12, -2, 0}, .flow = true, .viscosity = 0});
    Contour bowl{{-7, -3}, {7, -3}};
    for (int corner = 70; corner >= -70; --corner)
        bowl.emplace_back(0.1 * corner, 0.01 * corner * corner / 16 - 1);
    add_ground(world, bowl);
    CHECK(period_of(world, [](double x) { return 0.06 * x; }, 15) == Approx(5.674).epsilon(0.03));
}

TEST_CASE("still water among ground stays exactly still, and then costs no step") {
    World world;
    world.add_pool({.shape = {-10, 20, -3, 0}, .flow = GENERATE(false, true), .viscosity = 0});
    add_ground(world, {{-2, -4}, {4, -4}, {1, 1}});
    add_ground(world, box_between({-7, -0.6}, {-5, 0.4}));
    add_ground(world, box_between({6, -2}, {7.5, -1}));
    world.meet_ground();
    const Pool& pool = world.pools()[0];
    const std::vector<float> start(pool.heights().begin(), pool.heights().end());
    // The rectangle, less a trapezium of the island, and what is under water of the two boxes.
    CHECK(pool.volume() == Approx(60 - 9 - 1.2 - 1.5).epsilon(1e-3));
    run_for(world, 2);
    CHECK(std::ranges::equal(pool.heights(), start));
    CHECK(pool.calm());
    CHECK(pool.waterway()->at_rest());
}

TEST_CASE("two levels that are joined under a wall become one") {
    World world;
    world.add_pool({.shape = {0, 6, 0, 1}, .flow = true, .viscosity = 1});
    const double thickness = GENERATE(2.0, 0.01);
    add_ground(world, box_between({3 - thickness / 2, 0.5}, {3 + thickness / 2, 9}));
    world.meet_ground();
    Columns& columns = columns_of(world);
    for (std::size_t column = 0; columns.grid.centre(column) < 3 - thickness / 2; ++column) {
        columns.held[column] = 3;
        columns.relevel(column);
    }
    run_for(world, 30);
    CHECK(world.pools()[0].level_at(0.5) == near(2, 2e-3));
    CHECK(world.pools()[0].level_at(5.5) == near(2, 2e-3));
}

TEST_CASE("a gate holds until it lifts, however thin it is") {
    World world;
    world.add_pool(
        {.shape = {-5, 10, 0, 2}, .flow = true, .fill_from = Vec2(-1, 1), .viscosity = 1});
    const double thickness = GENERATE(0.4, 0.002);
    const BodyId gate =
        add_ground(world, box_between({0.01, -0.2}, {0.01 + thickness, 3}), BodyType::driven);
    run_for(world, 1);
    const Pool& pool = world.pools()[0];
    const double volume = pool.volume();
    CHECK_FALSE(pool.is_wet(1));
    for (int tick = 1; tick <= 50; ++tick) {
        world.drive_body(gate, {{0, 0.06 * tick}});
        world.step();
    }
    run_for(world, 25);
    CHECK(pool.volume() == near(volume, 1e-9));
    CHECK(pool.level_at(4) == near(1, 0.01));
}

TEST_CASE("a wall that is pushed along keeps the liquid ahead of it") {
    World world;
    world.add_pool(
        {.shape = {0, 8, 0, 1}, .flow = true, .fill_from = Vec2(6, 0.5), .viscosity = 2});
    const double thickness = GENERATE(0.5, 0.01);
    const BodyId wall =
        add_ground(world, box_between({2 - thickness, -0.5}, {2, 6}), BodyType::driven);
    for (int tick = 1; tick <= 150; ++tick) {
        world.drive_body(wall, {{0.02 * tick, 0}});
        world.step();
    }
    run_for(world, 10);
    CHECK(world.pools()[0].level_at(7) == near(2, 0.03));
    CHECK(depth_at(world.pools()[0], 2) == near(0, 1e-6));
}

TEST_CASE("liquid rises over an island, and drains off it again") {
    World world;
    PoolDesc desc{.shape = {0, 6, 0, 1}, .flow = true, .volume = 5.5, .viscosity = 2};
    world.add_pool(desc);
    add_ground(world, box_between({2, 0.75}, {4, 1.5}));
    const auto ease_to = [&](double volume) {
        const double from = desc.volume.value();
        for (int tick = 1; tick <= 200; ++tick) {
            desc.volume = std::lerp(from, volume, tick / 200.0);
            world.retune_pool(0, desc);
            world.step();
        }
        run_for(world, 8);
    };
    world.step();
    ease_to(6 * 2.5 - 1.5);
    for (const double x : {1.0, 3.0}) CHECK(world.pools()[0].level_at(x) == near(2.5, 0.01));
    ease_to(3);
    for (const double x : {1.0, 3.0}) CHECK(world.pools()[0].level_at(x) == near(0.5, 0.01));
}

TEST_CASE("a floating body raises the level by what it displaces, and a river carries it") {
    World world;
    world.add_pool({.shape = {0, 4, 0, 2}, .flow = true, .viscosity = 2});
    const BodyId crate =
        world.add_body({.matter = {Outline::box({2, 1}), 0.4}, .pose = {{2, 2.6}}});
    run_for(world, 25);
    CHECK(world.pools()[0].level_at(0.3) == near(2 + 0.8 / 4, 0.005));
    CHECK(world.pools()[0].volume() == near(8, 1e-9));
    world.remove_body(crate);
    run_for(world, 10);
    CHECK(world.pools()[0].level_at(0.3) == near(2, 0.005));

    World river;
    river.add_pool({.shape = {0, 30, 0, 0.6},
                    .springs = {.ends = Ends::absorbing},
                    .flow = true,
                    .viscosity = 0});
    const BodyId log = river.add_body({.matter = {Outline::box({0.6, 0.1})}, .pose = {{26, 0.6}}});
    run_for(river, 3);
    CHECK(river.body(log).motion().velocity.x > 0.4);
}

TEST_CASE("a thicker liquid spreads more slowly") {
    const auto front_for = [](double viscosity) {
        World world;
        world.add_pool({.shape = {0, 20, 0, 1},
                        .flow = true,
                        .fill_from = Vec2(1, 0.5),
                        .viscosity = viscosity});
        const BodyId dam = add_ground(world, box_between({2, -1}, {2.1, 2}));
        world.step();
        world.remove_body(dam);
        run_for(world, 2);
        double front = 20;
        while (depth_at(world.pools()[0], front) < 0.02) front -= 0.05;
        return front - 2;
    };
    CHECK(front_for(0.5) > 1.5 * front_for(5));
    CHECK(front_for(5) > 2 * front_for(100));
}

}  // namespace springwater::test
