#include "sim/among_ground.h"
#include "sim/spray/lifetime.h"
#include "support/test.h"

namespace springwater::test {
namespace {

World crown_pond(PoolDesc pool = {}, double tick_rate = 50) {
    World world({.tick_rate = tick_rate});
    pool.spray.rule = DropletRule::crown;
    world.add_pool(pool);
    return world;
}

std::vector<Burst> bursts_over(World& world, double seconds) {
    std::vector<Burst> all;
    for (auto ticks = std::lround(seconds * world.desc().tick_rate); ticks > 0; --ticks) {
        const std::vector<Burst>& bursts = world.step().bursts;
        all.insert(all.end(), bursts.begin(), bursts.end());
    }
    return all;
}

bool is_far_wall(const Burst& burst) {
    return burst.record.crown.facing > 0;
}
bool is_jet(const Burst& burst) {
    return burst.record.shape == glsl::shape_shed && burst.record.crown.webs == 0;
}

BodyId add_ball(World& world, double radius, double density, Vec2 position, Vec2 velocity) {
    return world.add_body({.matter = {.outline = Outline::circle(radius), .density = density},
                           .pose = {position},
                           .motion = {velocity}});
}

}  // namespace

TEST_CASE("a modest splash always makes a crown, and a tiny one only drops") {
    const double tick_rate = GENERATE(10, 50, 240);
    const auto thrown_by = [&](Splash splash) {
        World world = crown_pond({}, tick_rate);
        world.splash(0, splash);
        return world.step().bursts;
    };
    for (const double width : {0.25, 1.0, 8.0}) {
        for (const double velocity : {-0.08, -1.0, -50.0})
            CHECK(std::ranges::count_if(thrown_by({0, velocity, width}), is_far_wall) == 1);
    }
    for (const Burst& burst : thrown_by({0, -0.03, 0.1}))
        CHECK(burst.record.shape == glsl::shape_spray);
}

TEST_CASE("a body makes one crown as it enters, and only one that sinks makes a jet") {
    const auto thrown_by = [](double density, Vec2 velocity) {
        World world = crown_pond();
        add_ball(world, 0.5, density, {0, 1}, velocity);
        return bursts_over(world, 0.35);
    };
    const std::vector<Burst> stone = thrown_by(3, {0, -6});
    CHECK(std::ranges::count_if(stone, is_far_wall) == 1);
    CHECK(std::ranges::count_if(stone, is_jet) == 1);
    CHECK(std::ranges::count_if(thrown_by(0.3, {0, -6}), is_jet) == 0);

    const auto lean_of = [](const std::vector<Burst>& bursts) {
        return std::ranges::find_if(bursts, is_far_wall)->record.crown.lean;
    };
    CHECK(lean_of(stone) == near(0, 0.1));
    CHECK(lean_of(thrown_by(3, {5, -6})) > 0.4);
    CHECK(lean_of(thrown_by(3, {-5, -6})) < -0.4);
}

TEST_CASE("a body crowns each pool that it enters, and only over the water") {
    World world = crown_pond();
    world.add_pool(
        {.shape = {0.1, 6, -3, 0}, .spray = {.rule = DropletRule::crown}, .walls = false});
    add_ball(world, 0.5, 3, {0.3, 1}, {0, -6});
    std::vector<Burst> walls = bursts_over(world, 0.3);
    std::erase_if(walls, std::not_fn(is_far_wall));
    REQUIRE(walls.size() == 2);
    for (const Burst& wall : walls)
        CHECK(wall.origin().x == near(wall.record.pool == 0 ? 0.3 : (0.1 + 0.8) / 2, 0.03));
}

TEST_CASE("a crown's drops start on its ribs, and within what its burst declares") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const RandomKey dice = RandomKey().with(seed);
        World world = crown_pond({.spray = {.amount = 3, .aim = 90 * dice.uniform(0) - 45},
                                  .crown = {.flare = 3 * dice.uniform(1),
                                            .fingers = 4 + 40 * dice.uniform(2),
                                            .tearing = 3 * dice.uniform(3),
                                            .stickiness = 2 * dice.uniform(4),
                                            .tilt = 45 * dice.uniform(5)}});
        world.splash(0, {0, seed % 4 == 0 ? 0.3 : -0.3, 0.2 + 3 * dice.uniform(6)}, dice);
        for (const Burst& burst : world.step().bursts) {
            const glsl::BurstRecord& record = burst.record;
            for (glsl::uint index = 0; index < record.count; ++index) {
                CAPTURE(seed, index);
                const glsl::Shed shed =
                    glsl::shed_of(record.crown, index, glsl::hash(record.key, index));
                const glsl::Droplet drop = glsl::launch(record, index);
                // As it parts from the sheet, it is where the tip has drawn back to.
                const glsl::Droplet parting =
                    glsl::fly(drop, record.gravity, record.drag, shed.parts + drop.age);
                const glsl::vec2 tip = glsl::at_tip(record, shed.rib, shed.order, shed.parts);
                REQUIRE(length(Vec2(parting.position - tip)) < 1e-3);
                REQUIRE(length(Vec2(drop.velocity)) <= record.fastest);
                const double reach = fastest_toward(record, std::copysign(1.571, drop.position.x));
                REQUIRE(std::abs(drop.position.x) <= record.width / 2 - reach * drop.age);
                REQUIRE(-drop.age <= burst.leaving() + 1e-4);
                REQUIRE(drop.radius <= burst.largest_radius());
            }
        }
    }
}

TEST_CASE("what is lifted out of the water drips, and then is dry") {
    World world = crown_pond();
    const BodyId body = world.add_body({.matter = {.outline = Outline::box({1, 0.5})},
                                        .type = BodyType::driven,
                                        .pose = {{0, -0.5}}});
    for (int tick = 1; tick <= 25; ++tick) {
        world.drive_body(body, {{0, -0.5 + 0.1 * tick}});
        world.step();
    }
    const auto is_drip = [](const Burst& burst) { return burst.record.shape == glsl::shape_drip; };
    std::vector<Burst> drips = bursts_over(world, 2);
    std::erase_if(drips, std::not_fn(is_drip));
    CHECK(drips.size() >= 4);
    for (const Burst& drip : drips) CHECK(drip.origin().y == near(1.75, 0.06));
    CHECK(std::ranges::none_of(bursts_over(world, 2), is_drip));
}

TEST_CASE("a gale sharpens the crests of a pool with crowns, and tears spray from them") {
    // A sine curves down at its crests just as much as it curves up in its troughs.
    const auto blown_by = [](double wind, DropletRule rule) {
        World world;
        world.add_pool({.shape = {-40, 80, -8, 0},
                        .springs = {.node_density = 20},
                        .waves = wind_waves(wind, {}),
                        .wind = wind,
                        .spray = {.rule = rule}});
        double curving_down = 0;
        double curving_up = 0;
        std::size_t bursts = 0;
        for (int second = 0; second < 6; ++second) {
            bursts += bursts_over(world, 1).size();
            const std::span<const float> heights = world.pools()[0].heights();
            for (std::size_t node = 20; node + 20 < heights.size(); ++node) {
                const double curve = heights[node - 4] - 2 * heights[node] + heights[node + 4];
                (curve < 0 ? curving_down : curving_up) += curve * curve;
            }
        }
        return std::pair(curving_down / curving_up, bursts);
    };
    const auto [sharpness, spray] = blown_by(14, DropletRule::crown);
    CHECK(sharpness > 1.5);
    CHECK(spray > 50);
    CHECK(blown_by(5, DropletRule::crown).second == 0);
    const auto [released_sharpness, released_spray] = blown_by(14, DropletRule::strength);
    CHECK(released_sharpness == near(1, 0.15));
    CHECK(released_spray == 0);
}

}  // namespace springwater::test
