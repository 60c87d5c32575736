#include "sim/world.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A pool with a few bodies dropped in it, and nothing to drive them. Every value is from anywhere
/// on its slider, ends included. Unless it `dissipates`, it has no damping and no drag at all.
World random_pond(unsigned seed, bool dissipates) {
    std::mt19937 random(seed);
    const auto share = [&] {
        const double drawn = static_cast<double>(random()) / std::mt19937::max();
        return std::clamp(1.2 * drawn - 0.1, 0.0, 1.0);
    };
    const auto linear = [&](double low, double high) { return std::lerp(low, high, share()); };
    const auto cubic = [&](double low, double high) {
        return std::lerp(low, high, std::pow(share(), 3));
    };
    const auto logarithmic = [&](double low, double high) {
        return low * std::pow(high / low, share());
    };

    WorldDesc desc{.tick_rate = logarithmic(10, 240), .gravity = linear(0, 40)};
    // With no gravity, a body that drifts over the water has nothing to slow it.
    if (dissipates) desc.gravity = std::max(desc.gravity, 1.0);
    World world(desc);
    PoolDesc pool{.springs = {.springconstant = cubic(0, 1),
                              .damping = cubic(0.005, 1),
                              .spread = cubic(0, 1),
                              .passes = static_cast<int>(logarithmic(1, 32)),
                              .node_density = logarithmic(0.5, 200),
                              .reference_density = logarithmic(0.5, 200),
                              .integrator = static_cast<Integrator>(random() % 2),
                              .impact = static_cast<Impact>(random() % 3),
                              .ends = static_cast<Ends>(random() % 4)},
                  .spray = {.amount = cubic(0, 100), .speed = linear(0, 3), .ripple = cubic(0, 4)},
                  .liquid_density = linear(0.2, 5),
                  .drag = cubic(0.2, 30)};
    if (!dissipates) pool.springs.damping = pool.drag = 0;
    // The time that a tick takes goes with the nodes, and with how many more they are than the
    // reference.
    SpringSettings& springs = pool.springs;
    const double width = logarithmic(4, 40);
    springs.node_density =
        std::min({springs.node_density, 200 / width, 8 * springs.reference_density});
    pool.shape = {-width / 2, width, -linear(1, 15), 0};
    world.add_pool(pool);

    for (auto bodies = 1 + random() % 3; bodies > 0; --bodies) {
        const Vec2 size{logarithmic(0.1, 3), logarithmic(0.1, 2)};
        const std::array outlines{Outline::box(size), Outline::circle(size.y / 2),
                                  Outline::polygon({{-size / 2.0,
                                                     {size.x / 2, -size.y / 4},
                                                     size / 2.0,
                                                     {0, 0},
                                                     {-size.x / 2, size.y / 2}}})};
        world.add_body({.matter = {outlines[random() % 3], logarithmic(0.05, 10), linear(0, 1),
                                   linear(0, 1), random() % 8 == 0},
                        .pose = {{linear(-0.1, 0.1) * width, linear(-0.3, 1.5)}, linear(-3, 3)},
                        .motion = {{linear(-2, 2), linear(-2, 0)}, linear(-2, 2)},
                        .key = RandomKey().with(random())});
    }
    return world;
}

/// The most that things move over some time.
struct Unrest {
    double waves = 0;  ///< The highest.
    double speed = 0;  ///< Of the fastest body that is still at the pool.

    bool still() const { return waves < 1e-4 && speed < 0.01; }
};

/// Long enough for a bob, by the second and by the tick.
Unrest watch_a_while(World& world) {
    Unrest most;
    for (int tick = 0; tick < 10 * world.desc().tick_rate + 500; ++tick) {
        world.step();
        const Pool& pool = world.pools()[0];
        most.waves = std::max(most.waves, amplitude(pool.heights()));
        for (const Body& body : world.bodies()) {
            const Vec2 position = body.pose().position;
            if (length(position - pool.shape().nearest(position)) > 20) continue;
            most.speed = std::max(most.speed, std::sqrt(2 * body.kinetic_energy() / body.mass()));
        }
    }
    return most;
}

}  // namespace

TEST_CASE("a crate does not pump itself up in lightly damped water") {
    const double tick_rate = GENERATE(10, 50, 240);
    World world({.tick_rate = tick_rate});
    world.add_pool(
        {.springs = {.springconstant = 0.01, .damping = 0.015, .spread = 0.003}, .drag = 0.5});
    world.add_body({.pose = {{0, 0.05}}});
    for (int tick = 0; tick < 4000 + 60 * tick_rate; ++tick) {
        world.step();
        REQUIRE(std::abs(world.bodies()[0].pose().position.y) < 0.06);
    }
    CHECK(watch_a_while(world).still());
}

TEST_CASE("with some damping and drag, any pond and its bodies come to rest") {
    const unsigned seed = GENERATE(range(0U, 60U));
    CAPTURE(seed);
    World world = random_pond(seed, true);
    bool still = false;
    // Under weak gravity and heavy drag, a stone takes a quarter of an hour to sink.
    for (int spell = 0; spell < 40 && !still; ++spell) still = watch_a_while(world).still();
    CHECK(still);
}

TEST_CASE("with no damping and no drag, the motion in a pond never grows") {
    const unsigned seed = GENERATE(range(0U, 16U));
    CAPTURE(seed);
    World world = random_pond(seed, false);
    const Unrest start = watch_a_while(world);
    for (int spell = 0; spell < 5; ++spell) {
        // Energy may pass from one form to another, so the peaks vary a little.
        const Unrest later = watch_a_while(world);
        CHECK(later.waves <= 1.1 * start.waves);
        CHECK(later.speed <= 1.1 * start.speed);
    }
}

TEST_CASE("a floating heap does not row itself along") {
    // In each of these ponds, one body comes to lie on another, off its middle.
    const unsigned seed = GENERATE(44U, 190U, 428U, 555U, 801U);
    CAPTURE(seed);
    World world = random_pond(seed, true);
    for (int spell = 0; spell < 5; ++spell) watch_a_while(world);
    CHECK(watch_a_while(world).speed < 0.001);
}

}  // namespace springwater::test
