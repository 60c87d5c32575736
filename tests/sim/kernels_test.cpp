#include "sim/water/kernels.h"

#include <hwy/targets.h>

#include <set>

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

}  // namespace springwater::test
