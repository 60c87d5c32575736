#include "sim/water/kernels.h"

#include <hwy/targets.h>

#include <set>

#include "sim/water/foam.h"
#include "sim/water/springs.h"
#include "support/numbers.h"
#include "support/plain_loop.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Calls `check` once with each instruction set that this processor has.
void for_each_variant(auto check) {
    struct Restore {  // NOLINT(cppcoreguidelines-special-member-functions)
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    };
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    const Restore restore;
    std::set<std::string_view> seen;
    for (const std::int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        CAPTURE(kernels::variant());
        seen.insert(kernels::variant());
        check();
    }
    CHECK(seen.size() == targets.size());
}

}  // namespace

TEST_CASE("every vector variant moves the water as the plain loop does") {
    const double density = GENERATE(5, 20, 100);
    const double width = GENERATE(0.2, 3, 9.4);
    CAPTURE(density, width);
    Springs start({.node_density = density}, {width, 100});
    start.splash({.x = width / 3});

    PlainLoop loop(start.heights().size());
    std::ranges::copy(start.velocities(), loop.v.begin());
    const Passes passes = passes_for({}, start.spacing());
    for (int tick = 0; tick < 20; ++tick) {
        loop.hooke(0.02, 0.04);
        loop.passes(passes.spread, passes.count);
    }
    REQUIRE(amplitude(loop.heights()) > 0.05);

    for_each_variant([&] {
        Springs springs = start;
        for (int tick = 0; tick < 20; ++tick) springs.step();
        CHECK(largest_difference(springs.heights(), loop.heights()) < 1e-5);
    });
}

TEST_CASE("every vector variant gives the same bits, against the floor and at any ends") {
    const SpringSettings settings{
        .node_density = GENERATE(5.0, 13.7, 200.0),
        .integrator = GENERATE(Integrator::euler, Integrator::verlet),
        .ends = GENERATE(Ends::reflecting, Ends::fixed, Ends::absorbing, Ends::wrapping)};
    const auto played = [&] {
        Springs springs(settings, {9.4, 0.5});
        springs.splash({.x = 9, .velocity = -3});
        for (int tick = 0; tick < 12; ++tick) springs.step();
        std::vector<float> state(springs.heights().begin(), springs.heights().end());
        state.insert(state.end(), springs.velocities().begin(), springs.velocities().end());
        return state;
    };
    const std::vector<float> best = played();
    REQUIRE(amplitude(best) > 0.05);
    for_each_variant([&] { CHECK(largest_difference(played(), best) == 0); });
}

TEST_CASE("every vector variant makes and spreads the foam that the plain sums do") {
    constexpr double width = 70;
    const std::size_t count = GENERATE(2, 71, 351, 690, 7001);
    CAPTURE(count);
    // The first third is too slow to make any.
    std::vector<float> speeds(count);
    for (std::size_t node = 0; node < count; ++node) {
        const double x = width * static_cast<double>(node) / static_cast<double>(count - 1);
        speeds[node] = static_cast<float>((x < width / 3 ? 0.02 : 0.4) * std::sin(x));
    }
    const auto share = [&](std::size_t cell, double rate) {
        const double place =
            static_cast<double>(std::min<std::size_t>(cell, 700) * (count - 1)) / 700;
        const double amount = rate * std::max(std::abs(sample_linear(speeds, place)) - 0.03, 0.0);
        return amount / (1 + amount);
    };
    const auto made = [&](std::size_t cell) { return 1.3 * share(cell, 0.3); };
    std::vector<float> wanted(701);
    for (std::size_t cell = 0; cell < wanted.size(); ++cell) {
        const double sides = made(std::max<std::size_t>(cell, 1) - 1) + made(cell + 1);
        const double left = std::exp(-0.02 / 1.6) * (0.52 * made(cell) + 0.24 * sides);
        wanted[cell] = static_cast<float>(std::lerp(left, 1.3, share(cell, 0.1)));
    }
    REQUIRE(amplitude(wanted) > 0.05);

    std::set<std::vector<float>> results;
    for_each_variant([&] {
        Foam foam;
        foam.fit(width, false);
        foam.churn({speeds, true, 0.03, 0.3});
        foam.step(0.02, 1.6, {speeds, true, 0.03, 0.1});
        CHECK(largest_difference(foam.cells(), wanted) < 1.1e-4);  // Less than 1e-4 is none.
        results.emplace(foam.cells().begin(), foam.cells().end());
    });
    CHECK(results.size() == 1);
}

TEST_CASE(
    "foam shows the tick before, whatever is done first in a tick, and knows when it has gone") {
    const std::vector speeds{0.01F, -0.01F};
    const Foam::Churn slow{speeds, true, 0.03, 0.3};
    Foam foam;
    foam.fit(10, false);
    foam.add({4, 6}, 1);
    for (const bool adds_first : {true, false, false, true}) {
        const float before = foam.at(5);
        foam.begin_tick();
        if (adds_first) foam.add({4, 6}, 1);
        foam.step(0.02, 1.6, slow);
        foam.add({4, 6}, 0.5);
        CHECK(foam.at(5, 0) == before);
        CHECK(foam.at(5) > before);
    }
    CHECK_FALSE(foam.gone());
    foam.step(100, 1.6, slow);
    foam.churn(slow);
    CHECK(foam.gone());
}

}  // namespace springwater::test
