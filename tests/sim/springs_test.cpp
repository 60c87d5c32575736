#include "sim/water/springs.h"

#include <cmath>
#include <numeric>

#include "sim/water/resample.h"
#include "support/numbers.h"
#include "support/plain_loop.h"
#include "support/test.h"

namespace springwater::test {
namespace {

void run_for(Springs& springs, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) springs.step();
}

/// Relative L2 against density 5, over ticks 5 to 50 after a splash in the default pool's middle.
double error_at_density(double density, Integrator integrator) {
    Springs coarse({.integrator = integrator}, {});
    Springs other({.node_density = density, .integrator = integrator}, {});
    coarse.splash({.x = 10});
    other.splash({.x = 10});
    double error = 0;
    double total = 0;
    for (int tick = 1; tick <= 50; ++tick) {
        coarse.step();
        other.step();
        for (std::size_t node = 0; tick >= 5 && node < coarse.heights().size(); ++node) {
            const double x = static_cast<double>(node) * coarse.spacing();
            const double height = coarse.heights()[node];
            error += std::pow(sample_linear(other.heights(), x / other.spacing()) - height, 2);
            total += height * height;
        }
    }
    return std::sqrt(error / total);
}

SpringSettings random_settings(std::mt19937& random) {
    return {.springconstant = random_in({0, 1}, random),
            .damping = random_in({0, 1}, random),
            .spread = random_in({0, 1}, random),
            .passes = static_cast<int>(random_in({1, 32}, random)),
            .node_density = random_in({0.5, 200}, random),
            .reference_density = random_in({0.5, 200}, random),
            .integrator = static_cast<Integrator>(random() % 2),
            .impact = static_cast<Impact>(random() % 3)};
}

}  // namespace

TEST_CASE("node density changes the smoothness and not the motion") {
    const double density = GENERATE(10, 13.7, 20, 50, 100, 200);
    const Integrator integrator = GENERATE(Integrator::euler, Integrator::verlet);
    CAPTURE(density);
    CHECK(error_at_density(density, integrator) < 0.03);
}

TEST_CASE("verlet accelerates before it moves") {
    Springs springs(
        {.springconstant = 0.1, .damping = 0.2, .spread = 0, .integrator = Integrator::verlet}, {});
    springs.splash({.x = 0, .velocity = 1});
    springs.step();
    CHECK(springs.heights()[0] == near(0.8, 1e-6));
    springs.step();
    CHECK(springs.velocities()[0] == near(0.8 - (0.1 * 0.8 + 0.2 * 0.8), 1e-6));
    CHECK(springs.heights()[0] == near(0.8 + 0.56, 1e-6));
}

TEST_CASE("each impact rule changes the velocity as the model says") {
    const auto after_two = [](Impact impact) {
        Springs springs({.impact = impact}, {});
        springs.push({9.9, 10.1}, 0.5);
        springs.splash({.x = 10, .velocity = -1, .mass = 0.6});
        return springs.velocities()[50];
    };
    CHECK(after_two(Impact::add) == near(-0.5, 1e-6));
    CHECK(after_two(Impact::set) == near(-1, 1e-6));
    CHECK(after_two(Impact::momentum) == near(0.5 - 1.5 * 0.6 / (0.6 + 0.2), 1e-6));
}

TEST_CASE("a splash covers its width") {
    Springs springs({}, {});
    const std::span<const float> v = springs.velocities();
    SECTION("by each cell's share") {
        springs.splash({.x = 10.03, .velocity = 1, .width = 0.4});
        CHECK(largest_difference(v.subspan(48, 5), std::vector{0.0F, 0.5F, 1.0F, 0.5F, 0.0F}) <
              1e-6);
    }
    SECTION("sliding inward at an end") {
        springs.splash({.x = 20, .velocity = 1, .width = 0.5});
        CHECK(largest_difference(v.last(4), std::vector{0.0F, 0.5F, 1.0F, 1.0F}) < 1e-6);
    }
    SECTION("or all of a narrower pool") {
        springs.splash({.x = 3, .velocity = 1, .width = 500});
        CHECK(std::reduce(v.begin(), v.end()) == near(101, 1e-4));
    }
    SECTION("and nothing if it is outside") {
        springs.splash({.x = -0.01});
        springs.splash({.x = 20.01});
        CHECK(springs.at_rest());
    }
}

TEST_CASE("a splash halfway between two nodes goes to the even one") {
    const Springs springs({}, {});
    CHECK(springs.nearest_node(10.1) == 50);
    CHECK(springs.nearest_node(10.3) == 52);
    CHECK(springs.nearest_node(0.7) == 4);
    CHECK(springs.nearest_node(10.101) == 51);
}

TEST_CASE("no setting makes a wave grow") {
    std::mt19937 random(2);
    for (int trial = 0; trial < 300; ++trial) {
        CAPTURE(trial);
        // So deep that the floor plays no part.
        const Basin basin{random_in({0.2, 2}, random), 1e5};
        Springs springs(random_settings(random), basin);
        springs.splash({.x = random_in({0, basin.width}, random), .velocity = -1});
        // A lone undamped node on the weakest spring swings to 1 / sqrt(0.001).
        for (int tick = 0; tick < 300; ++tick) {
            springs.step();
            REQUIRE(amplitude(springs.heights()) < 33);
        }
    }
}

TEST_CASE("sliders thrown about under a steady push leave the surface finite and above the floor") {
    std::mt19937 random(3);
    Springs springs({}, {});
    for (int change = 0; change < 300; ++change) {
        const Basin basin{random_in({0.2, 2}, random), random_in({0.01, 5}, random)};
        springs.retune(random_settings(random), basin);
        const Splash push{random_in({0, basin.width}, random), random_in({-1000, 1000}, random),
                          random_in({0.001, 3}, random)};
        for (int tick = 0; tick < 20; ++tick) {
            springs.splash(push);
            springs.step();
        }
        REQUIRE(amplitude(springs.heights()) <= Springs::highest);
        REQUIRE(std::isfinite(amplitude(springs.velocities())));
        REQUIRE(*std::ranges::min_element(springs.heights()) > -basin.depth);
    }
}

TEST_CASE("damped water comes to an exact rest") {
    std::mt19937 random(4);
    for (int trial = 0; trial < 60; ++trial) {
        CAPTURE(trial);
        SpringSettings settings = random_settings(random);
        settings.damping = std::max(settings.damping, 0.005);
        const Basin basin{random_in({0.2, 0.6}, random), 3};
        Springs springs(settings, basin);
        springs.splash({.x = basin.width / 3, .velocity = -2});
        REQUIRE_FALSE(springs.at_rest());
        run_for(springs, 20'000);
        REQUIRE(amplitude(springs.heights()) == 0);
        REQUIRE(amplitude(springs.velocities()) == 0);
    }
}

TEST_CASE("the guard raises euler's damping, and says so only when it acts") {
    const SpringSettings stiff{.springconstant = 0.1};
    CHECK(stabilised(stiff).damping == near(0.105, 1e-12));
    CHECK(contains(guard_warning(stiff).value(), "damping runs as 0.105, not 0.04"));
    CHECK(stabilised({.damping = 1}).damping == 0.99);
    CHECK(contains(guard_warning({.springconstant = 0}).value(), "springconstant runs as 0.001"));
    CHECK_FALSE(guard_warning({}));
    CHECK_FALSE(guard_warning({.springconstant = 0.025, .damping = 0.03}));
    CHECK_FALSE(guard_warning({.springconstant = 0.1, .integrator = Integrator::verlet}));
}

TEST_CASE("dragging the node density keeps the waves and their motion") {
    Springs kept({}, {});
    kept.splash({.x = 8});
    run_for(kept, 20);
    Springs dragged = kept;
    for (int step = 1; step <= 120; ++step) {
        const double density = 5 * std::pow(40, 1 - std::abs(step - 60) / 60.0);
        dragged.retune({.node_density = density}, {});
    }
    for (const int ticks : {0, 20}) {
        run_for(kept, ticks);
        run_for(dragged, ticks);
        CHECK(largest_difference(dragged.heights(), kept.heights()) <
              0.02 * amplitude(kept.heights()));
    }
}

TEST_CASE("a surface that is driven flat onto its floor comes back") {
    for (int tenths = 1; tenths <= 40; ++tenths) {
        Springs springs({}, {4, 0.1 * tenths});
        springs.splash({.x = 2, .velocity = -50, .width = 50});
        for (int tick = 0; tick < 1000; ++tick) springs.step();
        CAPTURE(tenths);
        CHECK(amplitude(springs.heights()) < 1e-3);
    }
}

}  // namespace springwater::test
