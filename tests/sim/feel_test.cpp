#include "sim/water/feel.h"

#include <cmath>

#include "sim/water/springs.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr double tick_rate = 50;

/// The height, tick by tick, of a surface that is raised all at once.
std::vector<double> level_response(const SpringSettings& settings, int ticks) {
    Springs springs(settings, {2, 100});
    springs.splash({.x = 1, .velocity = 0.1, .width = 100});
    std::vector<double> heights;
    for (int tick = 0; tick < ticks; ++tick) {
        springs.step();
        heights.push_back(springs.heights()[3]);
    }
    return heights;
}

}  // namespace

TEST_CASE("the default feel is the article's") {
    const Feel feel = feel_of({}, tick_rate);
    CHECK(feel.wave_speed == near(6.3, 0.05));
    CHECK(*feel.bob_period == near(0.89, 0.005));
    CHECK(*feel.half_life == near(1.37, 0.005));
}

TEST_CASE("bob period and half-life are those of a raised surface") {
    const SpringSettings settings{.springconstant = GENERATE(0.005, 0.02, 0.1),
                                  .damping = 0.03,
                                  .integrator = GENERATE(Integrator::euler, Integrator::verlet)};
    const std::vector<double> y = level_response(settings, 500);
    std::vector<std::size_t> crests;
    for (std::size_t tick = 1; tick + 1 < y.size(); ++tick) {
        if (y[tick] > y[tick - 1] && y[tick] >= y[tick + 1]) crests.push_back(tick);
    }
    REQUIRE(crests.size() >= 4);
    const double seconds = static_cast<double>(crests.back() - crests.front()) / tick_rate;
    const Feel feel = feel_of(settings, tick_rate);
    CHECK(seconds / static_cast<double>(crests.size() - 1) ==
          Approx(*feel.bob_period).epsilon(0.02));
    CHECK(seconds / std::log2(y[crests.front()] / y[crests.back()]) ==
          Approx(*feel.half_life).epsilon(0.03));
}

TEST_CASE("overdamped water has a half-life and no bob, and undamped water no half-life") {
    const SpringSettings syrup{.springconstant = 0.005, .damping = 0.5};
    const Feel feel = feel_of(syrup, tick_rate);
    CHECK_FALSE(feel.bob_period);
    const std::vector<double> y = level_response(syrup, 201);
    CHECK(2 / std::log2(y[100] / y[200]) == Approx(*feel.half_life).epsilon(0.01));
    CHECK_FALSE(feel_of({.damping = 0, .integrator = Integrator::verlet}, tick_rate).half_life);
}

TEST_CASE("on a weak spring, a wave's front travels at the top wave speed") {
    const SpringSettings settings{.springconstant = 0.001,
                                  .damping = 0.01,
                                  .spread = GENERATE(0.05, 0.3),
                                  .node_density = 10,
                                  .integrator = GENERATE(Integrator::euler, Integrator::verlet)};
    Springs springs(settings, {100, 100});
    springs.splash({.x = 0});
    const auto front_after = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) springs.step();
        const std::span<const float> y = springs.heights();
        const double half = -0.5 * *std::ranges::min_element(y);
        std::size_t node = y.size() - 1;
        while (-y[node] < half) --node;
        return static_cast<double>(node) * springs.spacing();
    };
    const double early = front_after(50);
    CHECK(front_after(50) - early == Approx(feel_of(settings, tick_rate).wave_speed).epsilon(0.15));
}

TEST_CASE("solving for a feel gives back the constants") {
    const Integrator integrator = GENERATE(Integrator::euler, Integrator::verlet);
    const SpringSettings wanted{.springconstant = 0.013,
                                .damping = GENERATE(0.03, 0.6),
                                .spread = 0.21,
                                .integrator = integrator};
    const Feel feel = feel_of(wanted, 60);
    // With no bob to say how stiff the spring is, it is left as it was.
    const SpringSettings start{.springconstant = feel.bob_period ? 0.5 : 0.013,
                               .integrator = integrator};
    const SpringSettings solved = with_feel(start, feel, 60);
    CHECK(solved.springconstant == near(wanted.springconstant, 1e-9));
    CHECK(solved.damping == near(wanted.damping, 1e-9));
    CHECK(solved.spread == near(wanted.spread, 1e-9));
}

}  // namespace springwater::test
