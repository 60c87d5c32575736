#include "sim/among_ground.h"
#include "sim/flow/ribbons.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

SourceDesc tap_at(Vec2 position, double discharge, double seconds) {
    return {.origin = position,
            .width = 0.3,
            .running = {0, seconds},
            .carry = {0, -1},
            .spray = 0,
            .discharge = discharge,
            .ribbon = true,
            .owner = {Owner::Kind::waterfall}};
}

void turn(World& world, BodyId body, double degrees, double seconds) {
    const Pose from = world.body(body).pose();
    const auto ticks = static_cast<int>(seconds * world.desc().tick_rate);
    for (int tick = 1; tick <= ticks; ++tick) {
        world.drive_body(body,
                         {from.position, from.angle + radians(degrees) * ramp(0, ticks, tick)});
        world.step();
    }
}

bool is_sound(const Pool& pool) {
    const Columns& columns = pool.waterway()->channel().columns();
    return std::ranges::all_of(columns.held, [](double held) { return held >= 0 && held < 50; }) &&
           amplitude(pool.heights()) < 150;
}

}  // namespace

TEST_CASE("no liquid is made or lost through a pour, a spill, a ledge and a drain") {
    World world({.tick_rate = GENERATE(25.0, 50.0, 120.0)});
    world.add_pool({.shape = {-6, 12, -2, -1.9}, .flow = true, .volume = 0.0});
    add_ground(world, box_between({-1.8, 0.9}, {1.8, 1}));
    add_tank(world,
             {.matter = {tank_outline({1, 1}, false)}, .type = BodyType::fixed, .pose = {{0, 2}}},
             0);
    world.set_sources({{tap_at({0, 5}, 0.5, 8)}});
    run_for(world, 5);
    CHECK(world.streams().volume() > 0.1);
    CHECK(volume_in(world) == near(2.5, 1e-9));
    run_for(world, 25);
    CHECK(volume_in(world) == near(4, 1e-9));
    CHECK(world.pools()[1].volume() == near(1, 0.02));
    CHECK(world.pools()[0].volume() == near(3, 0.02));

    const double before = volume_in(world);
    world.set_drains({{.position = {4, -2}, .width = 0.1, .discharge = 0.25, .running = {30, 34}}});
    run_for(world, 6);
    CHECK(volume_in(world) == near(before - 1, 1e-9));
}

TEST_CASE("in a tile, a stream meets a ledge and fills the pool however often it has gone round") {
    const double speed = GENERATE(3, 15, -15);
    CAPTURE(speed);
    World world;
    world.add_pool({.shape = {7, 2, -1, 0}, .flow = true, .endless = true});
    SourceDesc tap = tap_at({8, 4}, 0.5, 0.2);
    tap.carry = {speed, 0};
    world.set_sources({{tap}});

    SECTION("a ledge over the whole tile holds it up") {
        add_ground(world, box_between({6.9, 1.9}, {9.1, 2}));
        run_for(world, 1.5);
        REQUIRE_FALSE(world.streams().parcels().empty());
        for (const Parcel& parcel : world.streams().parcels())
            REQUIRE(parcel.position.y == near(2, 0.01));
    }
    SECTION("with none, it all arrives") {
        run_for(world, 1.5);
        CHECK(world.pools()[0].volume() == near(2 + 0.1, 1e-9));
    }
}

TEST_CASE("drops fill a pool by their own area, or by what their source says") {
    World world;
    world.add_pool({.shape = {-3, 6, 0, 1}, .flow = true});
    const SourceDesc rain{.origin = {0, 4},
                          .width = 4,
                          .rate = 100,
                          .running = {0, 2},
                          .speed = {8, 9},
                          .aim = std::numbers::pi,
                          .size = 0.1};
    const SourceDesc drip{.emission = Emission::drip,
                          .origin = {1, 3},
                          .rate = 2,
                          .running = {0, 2},
                          .gravity = 9.81,
                          .discharge = 0.3};
    const SourceDesc fountain{.emission = Emission::jet,
                              .origin = {0, 1},
                              .rate = 500,
                              .running = {0, 2},
                              .speed = {3, 4},
                              .gravity = 9.81};
    world.set_sources({{rain, drip, fountain}});
    run_for(world, 4);
    CHECK(world.pools()[0].volume() == near(6 + 200 * std::numbers::pi / 4 * 0.01 + 0.6, 1e-9));
}

TEST_CASE("a river falls from an overhang as one ribbon, and clear of the cliff") {
    World world;
    world.add_pool({.shape = {-6, 12, -2, 0}, .flow = true});
    add_ground(world, {{-7, -3}, {-2, -3}, {-2, 2.7}, {0, 2.7}, {0, 3}, {-7, 3}});
    world.set_sources({{tap_at({-5, 3.5}, 0.3, 100)}});
    run_for(world, 12);
    const double before = world.pools()[0].level_at(3);
    Ribbons ribbons;
    ribbons.trace(world.streams().parcels(), 1, 50);
    REQUIRE(ribbons.all().size() == 2);
    const Ribbon spill = *std::ranges::find(ribbons.all(), Owner{}, &Ribbon::owner);
    double lowest = sky;
    for (const RibbonPoint& point : ribbons.points()) lowest = std::min(lowest, point.position.y);
    CHECK(lowest == near(before, 0.4));
    CHECK(spill.count > 20);
    for (const Parcel& parcel : world.streams().parcels())
        CHECK((parcel.position.y > 2.99 || parcel.position.x > 0));
    run_for(world, 8);
    CHECK(world.pools()[0].level_at(3) - before == near(0.3, 0.05));
}

TEST_CASE("a closed jar that is turned over keeps its volume, and comes level") {
    World world;
    const BodyId jar =
        add_tank(world, {.matter = {tank_outline({2, 3}, true)}, .type = BodyType::driven}, 2.4);
    turn(world, jar, 180, GENERATE(0.3, 2.0));
    run_for(world, 14);
    const Pool& pool = world.pools()[0];
    CHECK(pool.volume() == near(2.4, 1e-9));
    for (const double x : {-0.9, 0.0, 0.9}) CHECK(pool.level_at(x) == near(-0.3, 0.03));
    CHECK(pool.level_at(-0.9) == near(pool.level_at(0.9), 1e-3));
}

TEST_CASE("a tilted glass keeps what fits under its lip, and pours out the rest") {
    World world;
    const BodyId glass = add_tank(
        world,
        {.matter = {tank_outline({1, 2}, false)}, .type = BodyType::driven, .pose = {{0, 3}}}, 1.8,
        1);
    world.add_pool({.shape = {-6, 12, -1, 0}, .flow = true, .volume = 0.0});
    turn(world, glass, -45, 8);
    run_for(world, 40);
    // A right triangle with legs of 1 is missing from the top.
    CHECK(world.pools()[0].volume() == near(1.5, 0.02));
    turn(world, glass, -100, GENERATE(0.4, 3.0));
    run_for(world, 8);
    CHECK(world.pools()[0].volume() < 0.02);
    CHECK(volume_in(world) == near(1.8, 1e-9));
}

TEST_CASE("liquid in a container that speeds up leans by acceleration over gravity") {
    World world;
    const BodyId tank =
        add_tank(world, {.matter = {tank_outline({2, 2}, true)}, .type = BodyType::driven}, 2, 4);
    constexpr double acceleration = 2;
    for (int tick = 0; tick <= 300; ++tick) {
        world.drive_body(tank, {{acceleration / 2 * std::pow(tick / 50.0, 2), 0}});
        world.step();
    }
    const double x = world.body(tank).pose().position.x;
    const Pool& pool = world.pools()[0];
    CHECK(pool.level_at(x - 0.7) - pool.level_at(x + 0.7) ==
          Approx(1.4 * acceleration / 9.81).epsilon(0.05));
}

TEST_CASE("a loose container floats as low as its liquid makes it") {
    World world;
    world.add_pool({.shape = {-6, 12, -4, 0}, .drag = 6});
    const double volume = GENERATE(0.0, 1.0);
    const BodyId tank = add_tank(
        world,
        {.matter = {.outline = tank_outline({2, 1}, true), .density = 1, .lock_rotation = true}},
        volume);
    run_for(world, 20);
    const double draught = 0.56 - world.body(tank).pose().position.y;
    CHECK(draught == near((2.12 * 1.12 - 2 + volume) / 2.12, 0.01));
}

TEST_CASE("a container that vanishes drops its liquid") {
    World world;
    const BodyId tank = add_tank(
        world, {.matter = {tank_outline({2, 1}, true)}, .type = BodyType::fixed, .pose = {{0, 3}}},
        1);
    world.add_pool({.shape = {-3, 6, 0, 1}, .flow = true});
    world.step();
    world.remove_body(tank);
    run_for(world, 2);
    CHECK(world.pools()[0].volume() == 0);
    CHECK(world.pools()[1].volume() == near(7, 1e-9));
}

TEST_CASE("random ground, containers and pours stay bounded, and leak nothing") {
    const unsigned seed =
        GENERATE(range(0U, 24U), 50U, 494U);  // The last two squeeze a parcel into a rock.
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
    };
    World world({.tick_rate = between(10, 70)});
    world.add_pool({.shape = {-4, 8, -2, between(-1.9, 2)},
                    .flow = true,
                    .viscosity = random_in({0, 20}, random)});
    for (const double side : {-4.3, 4.0})
        add_ground(world, box_between({side, -3}, {side + 0.3, 200}));
    std::vector<std::pair<BodyId, Motion>> movers;
    for (int rock = 0; rock < 5; ++rock) {
        Contour contour;
        for (int corner = 0; corner < 6; ++corner)
            contour.push_back(direction(corner + between(0, 0.8)) * between(0.1, 1.2));
        const bool moves = random() % 3 == 0;
        const BodyId id = world.add_body(
            {.matter = {.outline = Outline::polygon({contour}), .blocks_water = true},
             .type = moves ? BodyType::driven : BodyType::fixed,
             .pose = {{between(-2, 2), between(-2, 2)}}});
        if (moves)
            movers.emplace_back(id, Motion{{between(-1, 1), between(-1, 1)}, between(-2, 2)});
    }
    const Vec2 size(between(0.4, 1.5), between(0.4, 1.5));
    movers.emplace_back(add_tank(world,
                                 {.matter = {tank_outline(size, seed % 3 == 0)},
                                  .type = BodyType::driven,
                                  .pose = {{0, 4.5}}},
                                 between(0, 0.9) * size.x * size.y, random_in({0, 5}, random)),
                        Motion{{between(-1, 1), 0}, between(-4, 4)});
    const double discharge = between(0, 1);
    world.set_sources({{tap_at({between(-2, 2), 7}, discharge, 100)}});
    world.meet_ground();
    const double start = volume_in(world);

    std::vector<Pose> homes;
    homes.reserve(movers.size());
    for (const auto& [id, motion] : movers) homes.push_back(world.body(id).pose());
    for (int tick = 1; tick <= 150; ++tick) {
        const double time = tick / world.desc().tick_rate;
        for (std::size_t index = 0; index < movers.size(); ++index) {
            const auto& [id, motion] = movers[index];
            world.drive_body(id,
                             {homes[index].position + motion.velocity * (0.5 * std::sin(3 * time)),
                              motion.spin * time});
        }
        world.step();
        CAPTURE(tick);
        REQUIRE(std::ranges::all_of(world.pools(), is_sound));
        REQUIRE(volume_in(world) == near(start + discharge * time, 1e-6));
    }
}

}  // namespace springwater::test
