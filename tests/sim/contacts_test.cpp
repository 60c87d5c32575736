#include "sim/world.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Box2D rests bodies up to this far apart.
constexpr double contact_gap = 0.02;

void step(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) world.step();
}

/// A box of 1 by 0.5.
BodyId add_crate(World& world, Vec2 position, double density = 0.5) {
    return world.add_body({.matter = {.density = density}, .pose = {position}});
}

BodyId add_ledge(World& world, Vec2 position, BodyType type = BodyType::fixed) {
    return world.add_body({.matter = {Outline::box({4, 0.3})}, .type = type, .pose = {position}});
}

Vec2 place_of(const World& world, BodyId body) {
    return world.body(body).pose().position;
}

/// Takes the first pool to another shape, over that many ticks or else at once.
void reshape(World& world, const PoolShape& to, int ticks) {
    const PoolShape from = world.pools()[0].shape();
    for (int tick = 1; tick <= std::max(ticks, 1); ++tick) {
        const double share = 1.0 * tick / std::max(ticks, 1);
        const PoolShape next(std::lerp(from.extent().min, to.extent().min, share),
                             std::lerp(from.width(), to.width(), share),
                             std::lerp(from.lowest(), to.lowest(), share), to.level());
        if (ticks > 0) world.glide_pool(0, next);
        world.step();
        world.retune_pool(0, {.shape = next});
    }
}

/// The greatest speed that any loose body has in the next ticks.
double top_speed(World& world, int ticks) {
    double fastest = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        world.step();
        for (const Body& body : world.bodies()) {
            if (body.is_loose()) fastest = std::max(fastest, length(body.motion().velocity));
        }
    }
    return fastest;
}

}  // namespace

TEST_CASE("a new Box2D world leaves no mark on a stack, awake or asleep") {
    const auto stacked = [] {
        World world;
        world.add_pool({.shape = {-10, 20, 0, 2}});
        for (int crate = 0; crate < 12; ++crate) add_crate(world, {0, 0.27 + 0.515 * crate}, 3);
        return world;
    };
    World plain = stacked();
    World renewed = stacked();
    for (int tick = 1; tick <= 1000; ++tick) {
        plain.step();
        renewed.step();
        if (tick % 32 == 0) renewed.renew();
        CAPTURE(tick);
        REQUIRE(renewed.bodies().back().pose().position.y ==
                near(plain.bodies().back().pose().position.y, 0.002));
    }
    CHECK(top_speed(renewed, 100) < 0.001);
}

TEST_CASE("a restored world moves exactly as the one that its snapshot is of") {
    World world;
    world.add_pool({});
    for (int crate = 0; crate < 9; ++crate)
        add_crate(world, {0.2 * crate, 0.6 * crate}, 0.3 * (crate + 1));
    step(world, 70);
    world.renew();
    World restored;
    restored.restore(world.snapshot());
    step(world, 200);
    step(restored, 200);
    CHECK(std::ranges::equal(world.bodies(), restored.bodies(), {}, &Body::pose, &Body::pose));
    CHECK(std::ranges::equal(world.pools()[0].heights(), restored.pools()[0].heights()));
}

TEST_CASE("a sleeping body wakes when its support is removed, moves, jumps or shrinks") {
    const int way = GENERATE(0, 1, 2, 3, 4);
    CAPTURE(way);
    World world;
    world.add_pool({});
    const BodyId ledge = add_ledge(world, {0, 2}, way == 1 ? BodyType::driven : BodyType::fixed);
    const BodyId crate = add_crate(world, {1.5, 2.42});
    step(world, 100);
    REQUIRE_FALSE(world.body(crate).awake());

    if (way == 4) world.renew();
    if (way == 0 || way == 4) world.remove_body(ledge);
    if (way == 2) world.place_body(ledge, {{-6, 2}});
    if (way == 3) world.retune_body(ledge, {Outline::box({1, 0.3})});
    for (int tick = 1; tick <= 1000; ++tick) {
        if (way == 1) world.drive_body(ledge, {{0, std::max(2 - 0.02 * tick, -2.0)}});
        world.step();
    }
    CHECK(place_of(world, crate).y == near(0, 0.01));
}

TEST_CASE("a pile follows a floor up or down, and one that steps up throws nothing") {
    const int ticks = GENERATE(0, 25, 200);
    const double floor = GENERATE(-1.5, -5.0);
    CAPTURE(ticks, floor);
    World world;
    world.add_pool({});
    const BodyId lower = add_crate(world, {0, -2.73}, 3);
    const BodyId upper = add_crate(world, {0.1, -2.21}, 3);
    step(world, 100);
    reshape(world, {-10, 20, floor, 0}, ticks);
    if (ticks == 0 && floor > -3) CHECK(top_speed(world, 20) < 0.2);
    step(world, 400);
    CHECK(place_of(world, lower).y == near(floor + 0.25, contact_gap));
    CHECK(place_of(world, upper).y == near(floor + 0.75, 2 * contact_gap));
}

TEST_CASE("walls push what floats and what has sunk, and one that steps throws nothing") {
    const int ticks = GENERATE(0, 100);
    const double side = GENERATE(-1, 1);
    CAPTURE(ticks, side);
    World world;
    world.add_pool({});
    add_crate(world, {8 * side, 0});
    add_crate(world, {9 * side, -2.73}, 3);
    step(world, 100);
    const PoolShape narrowed(side < 0 ? -4 : -10, 14, -3, 0);
    reshape(world, narrowed, ticks);
    if (ticks == 0) CHECK(top_speed(world, 20) < 0.2);
    step(world, 200);
    for (const Body& body : world.bodies()) {
        CHECK(side * body.pose().position.x < 3.55);
        CHECK(body.pose().position.y > -2.8);
    }
}

TEST_CASE("a driven body that jumps carries its load, and throws nothing") {
    World world;
    const BodyId lift = add_ledge(world, {0, 0}, BodyType::driven);
    const BodyId crate = add_crate(world, {0, 0.42});
    step(world, 100);
    world.jump_body(lift, {{0, 1.5}});
    CHECK(top_speed(world, 50) < 0.2);
    CHECK(place_of(world, crate).y == near(1.9, contact_gap));
}

TEST_CASE("a ball comes to rest inside a ring") {
    Contour hole = circle_contour(1.4);
    std::ranges::reverse(hole);
    World world;
    world.add_body(
        {.matter = {Outline::polygon({circle_contour(2), hole})}, .type = BodyType::fixed});
    const BodyId ball = world.add_body({.matter = {Outline::circle(0.25)}, .pose = {{0, 0.5}}});
    step(world, 500);
    CHECK(length(place_of(world, ball) - Vec2(0, -1.15)) < contact_gap);
    CHECK_FALSE(world.body(ball).awake());
}

TEST_CASE("bodies meet wherever they are, however far from the others") {
    World world;
    world.add_pool({.shape = {-1e6, 2e6, -3, 0}, .springs = {.node_density = 0.001}});
    std::vector<BodyId> crates;
    for (const double x : {0.0, 1999.9, -4096.1, 999'000.0}) {
        add_ledge(world, {x, 2});
        crates.push_back(add_crate(world, {x + 0.3, 4}));
    }
    step(world, 200);
    for (const BodyId crate : crates) CHECK(place_of(world, crate).y == near(2.4, contact_gap));
}

TEST_CASE("a thrown body meets another a long way off") {
    World world({.gravity = 0});
    world.add_body({.matter = {Outline::circle(1)}, .motion = {{50, 0}}});
    const BodyId far = world.add_body({.matter = {Outline::circle(1)}, .pose = {{3000, 0}}});
    step(world, 3100);
    CHECK(world.body(far).motion().velocity.x == near(50 * (1 + 0.1) / 2, 0.1));
}

TEST_CASE("a ball that loses nothing never bounces higher, at any tick rate") {
    const double tick_rate = GENERATE(10, 50, 240);
    World world({.tick_rate = tick_rate});
    add_ledge(world, {0, 0});
    const BodyId ball = world.add_body(
        {.matter = {.outline = Outline::circle(0.25), .bounce = 1}, .pose = {{0, 2}}});
    for (int tick = 0; tick < 60 * tick_rate; ++tick) {
        world.step();
        REQUIRE(place_of(world, ball).y < 2.01);
    }
}

TEST_CASE("stars that appear in each other's arms come apart, and come to rest") {
    const int arms = GENERATE(4, 7, 12, 128);
    const double offset = GENERATE(0.0, 0.1, 0.3);
    CAPTURE(arms, offset);
    Contour star;
    for (int corner = 0; corner < 2 * arms; ++corner)
        star.push_back(direction(std::numbers::pi * corner / arms) * (corner % 2 == 0 ? 0.5 : 0.2));
    World world;
    world.add_pool({});
    const Matter matter{Outline::polygon({star})};
    const BodyId first = world.add_body({.matter = matter, .pose = {{0, 1}}});
    const BodyId second = world.add_body({.matter = matter, .pose = {{offset, 1}, offset}});
    step(world, 1500);
    CHECK(top_speed(world, 50) < 0.01);
    CHECK(length(place_of(world, first) - place_of(world, second)) > 0.55);
}

TEST_CASE("a loose cup holds a ball that is thrown into it, however hard or heavy") {
    const double speed = GENERATE(0, 5, 9);
    const double density = GENERATE(1, 10);
    CAPTURE(speed, density);
    World world;
    world.add_pool({.shape = {-10, 20, 0, 5}, .liquid_density = 0});
    const Contour cup{{-1, 0},    {1, 0},      {1, 2},    {0.4, 2},
                      {0.1, 0.5}, {-0.1, 0.5}, {-0.4, 2}, {-1, 2}};
    world.add_body({.matter = {Outline::polygon({cup})}, .pose = {{0, 0.02}}});
    const BodyId ball = world.add_body(
        {.matter = {Outline::circle(0.2), density}, .pose = {{0, 3}}, .motion = {{0, -speed}}});
    step(world, 300);
    // The cup is as wide as the ball at that height.
    CHECK(place_of(world, ball).y == near(1.07, 0.1));
}

TEST_CASE("bodies that appear on one spot take turns, and all get one") {
    World world;
    world.add_pool({.shape = {-30, 60, -10, 0}});
    for (int crate = 0; crate < 120; ++crate) add_crate(world, {0, 3}, 3);
    const auto queued = [&] {
        return std::ranges::count(world.bodies(), Activity::queued, &Body::activity);
    };
    world.step();
    CHECK(queued() == 120 - 12);
    step(world, 1500);
    CHECK(queued() == 0);
}

}  // namespace springwater::test
