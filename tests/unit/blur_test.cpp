#include "water/blur.h"

#include <numeric>

#include "support/scenes.h"
#include "support/test.h"
#include "unit/plain_loop.h"

namespace springwater::test {

TEST_CASE("one blur equals the pass loop, in pools wider and narrower than its kernel") {
    const std::size_t nodes = GENERATE(2, 3, 7, 32, 33, 101, 400);
    const Passes passes = GENERATE(Passes{0.05, 8}, Passes{0.25, 1}, Passes{0.25, 32}, Passes{0, 8},
                                   Passes{0.003, 32}, Passes{0.2499, 2561});
    CAPTURE(nodes, passes.spread, passes.count);
    std::mt19937 random(1);
    PlainLoop loop(nodes);
    for (double& height : loop.y) height = random_in({-1, 1}, random);

    std::vector<float> blurred(nodes);
    Blur(passes, nodes).apply(loop.heights(), blurred);
    loop.passes(passes.spread, passes.count);
    CHECK(largest_difference(blurred, loop.heights()) < 1e-6);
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
    const Blur blur(passes, 100'000);
    double sum = -blur.taps()[0];
    double variance = 0;
    for (std::size_t tap = 0; tap < blur.taps().size(); ++tap) {
        sum += 2.0 * blur.taps()[tap];
        variance += 2.0 * blur.taps()[tap] * static_cast<double>(tap * tap);
    }
    CHECK(sum == near(1, 1e-7));
    CHECK(variance == Approx(2 * passes.spread * static_cast<double>(passes.count)).epsilon(1e-5));
}

}  // namespace springwater::test
