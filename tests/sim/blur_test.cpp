#include "sim/water/blur.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/numbers.h"
#include "support/plain_loop.h"
#include "support/test.h"

namespace springwater::test {
namespace {

std::vector<float> blurred(const std::vector<float>& heights, Passes passes,
                           Ends ends = Ends::reflecting) {
    Blur blur;
    blur.fit(passes, heights.size(), ends);
    std::ranges::copy(heights, blur.input().begin());
    std::vector<float> result(heights.size());
    std::vector<float> velocities(heights.size());
    blur.apply({-10, 10}, {result, velocities});
    return result;
}

}  // namespace

TEST_CASE("one blur equals the pass loop, in pools wider and narrower than its kernel") {
    const std::size_t nodes = GENERATE(2, 3, 7, 32, 33, 101, 400, 1001);
    const Passes passes =
        GENERATE(Passes{0.05, 8}, Passes{0.25, 1}, Passes{0.25, 32}, Passes{0, 8},
                 Passes{0.003, 32}, Passes{0.2499, 2561}, Passes{0.25, 162}, Passes{0.25, 513});
    CAPTURE(nodes, passes.spread, passes.count);
    std::mt19937 random(1);
    PlainLoop loop(nodes);
    for (double& height : loop.y) height = random_in({-1, 1}, random);

    const std::vector<float> result = blurred(loop.heights(), passes);
    loop.passes(passes.spread, passes.count);
    CHECK(largest_difference(result, loop.heights()) < 1e-6);
}

TEST_CASE("the defaults keep the article's own spread and passes") {
    const Passes passes = passes_for({}, 20.0 / 100);
    CHECK(passes.spread == near(0.05, 1e-15));
    CHECK(passes.count == 8);
    CHECK(passes_for({.spread = 0.25}, 6.0 / 30).count == 8);
    CHECK(passes_for({}, 20.0 / 4000).count == 2560);
}

TEST_CASE("a kernel of millions of passes sums to one and has the width that they give") {
    const Passes passes = passes_for({.spread = 1, .passes = 32, .reference_density = 1}, 0.005);
    REQUIRE(passes.count > 5'000'000);
    std::vector<float> spike(30'001);
    spike[15'000] = 1;
    const std::vector<float> kernel = blurred(spike, passes);
    double sum = 0;
    double variance = 0;
    for (std::size_t node = 0; node < kernel.size(); ++node) {
        sum += kernel[node];
        variance += kernel[node] * std::pow(static_cast<double>(node) - 15'000, 2);
    }
    CHECK(sum == near(1, 1e-7));
    CHECK(variance == Approx(2 * passes.spread * static_cast<double>(passes.count)).epsilon(1e-5));
}

TEST_CASE("a wide blur scales a wave as its passes would, with fixed and with wrapping ends") {
    const Ends ends = GENERATE(Ends::fixed, Ends::wrapping);
    // The last three are the lengths that the second stage's taps cannot tell from a level.
    const double waves = GENERATE(1, 5, 20, 200, 240, 300);
    const Passes passes{0.25, 2560};
    const double angle = 2 * std::numbers::pi * waves / 1200;
    const double gain = std::pow(1 - std::pow(std::sin(angle / 2), 2), passes.count);
    std::vector<float> wave(1201);
    std::vector<float> expected(wave.size());
    for (std::size_t node = 0; node < wave.size(); ++node) {
        wave[node] = static_cast<float>(std::sin(angle * static_cast<double>(node)));
        expected[node] = static_cast<float>(gain * wave[node]);
    }
    CHECK(largest_difference(blurred(wave, passes, ends), expected) < 1e-6);
}

TEST_CASE("a hundred times the passes need under four times the taps") {
    Blur few;
    Blur many;
    few.fit({0.25, 2560}, 100'000, Ends::reflecting);
    many.fit({0.25, 256'000}, 100'000, Ends::reflecting);
    CHECK(many.tap_count() < 4 * few.tap_count());
}

TEST_CASE("a blur is worked out again only when its passes, size or ends change") {
    Blur blur;
    const auto keeps_its_input = [&](Passes passes, std::size_t nodes, Ends ends) {
        blur.input()[0] = 1;
        blur.fit(passes, nodes, ends);
        return blur.input()[0] == 1;
    };
    blur.fit({0.05, 8}, 101, Ends::fixed);
    CHECK(keeps_its_input({0.05, 8}, 101, Ends::fixed));
    CHECK_FALSE(keeps_its_input({0.06, 8}, 101, Ends::fixed));
    CHECK_FALSE(keeps_its_input({0.06, 8}, 102, Ends::fixed));
    CHECK_FALSE(keeps_its_input({0.06, 8}, 102, Ends::wrapping));
}

}  // namespace springwater::test
