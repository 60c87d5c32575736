#include <fmt/format.h>

#include <cmath>

#include "sim/water/springs.h"
#include "support/numbers.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// What comes back from the right end, as a share of the wave that reaches it: the difference from
/// a pool that goes on and on.
double echo(SpringSettings settings, Ends ends) {
    settings.ends = Ends::reflecting;
    Springs endless(settings, {400, 100});
    settings.ends = ends;
    Springs ended(settings, {200, 100});
    ended.splash({.x = 196});
    endless.splash({.x = 196});
    const std::size_t nodes = ended.heights().size();
    double sent = 0;
    double returned = 0;
    for (int tick = 0; tick < 600; ++tick) {
        ended.step();
        endless.step();
        sent = std::max<double>(sent, std::abs(endless.heights()[nodes - 1]));
        returned =
            std::max(returned, largest_difference(ended.heights(), endless.heights().first(nodes)));
    }
    return returned / sent;
}

}  // namespace

TEST_CASE("an absorbing end returns under a tenth of a wave") {
    const SpringSettings settings =
        GENERATE(SpringSettings{}, SpringSettings{.node_density = 20},
                 SpringSettings{.spread = 0.4}, SpringSettings{.integrator = Integrator::verlet},
                 SpringSettings{
                     .springconstant = 0.003, .damping = 0.005, .integrator = Integrator::verlet});
    CHECK(echo(settings, Ends::absorbing) < 0.1);
    CHECK(echo(settings, Ends::reflecting) > 0.9);
}

TEST_CASE("a fixed end stays put, and sends back the wave's mirror image upside down") {
    const double width = GENERATE(0.6, 6);
    Springs fixed({.ends = Ends::fixed}, {width, 100});
    Springs ring({.ends = Ends::wrapping}, {2 * width, 100});
    fixed.splash({.x = 0.4});
    ring.splash({.x = 0.4});
    ring.splash({.x = 2 * width - 0.4, .velocity = 1});
    for (int tick = 0; tick < 60; ++tick) {
        fixed.step();
        ring.step();
        REQUIRE((fixed.heights().front() == 0 && fixed.heights().back() == 0));
        REQUIRE(largest_difference(fixed.heights(), ring.heights().first(fixed.heights().size())) <
                1e-5);
    }
}

TEST_CASE("a wrapping pool is one tile of an endless row of them") {
    const double width = GENERATE(0.6, 4);
    const double x = GENERATE(0.0, 0.4);
    Springs tile({.ends = Ends::wrapping}, {width, 100});
    Springs row({}, {101 * width, 100});
    tile.splash({.x = x, .width = 0.5});
    for (int copy = 1; copy <= 100; ++copy) row.splash({.x = x + copy * width, .width = 0.5});
    const std::size_t edges = tile.heights().size() - 1;
    for (int tick = 0; tick < 100; ++tick) {
        tile.step();
        row.step();
        REQUIRE(largest_difference(tile.heights(), row.heights().subspan(50 * edges, edges + 1)) <
                1e-4);
    }
}

TEST_CASE("changing the ends or the density of running water keeps its waves") {
    Springs springs({}, {});
    springs.splash({.x = 10});
    for (int tick = 0; tick < 15; ++tick) springs.step();
    const float middle = springs.heights()[50];
    for (const Ends ends : {Ends::absorbing, Ends::wrapping, Ends::absorbing, Ends::fixed}) {
        for (const double density : {10, 5})
            springs.retune({.node_density = density, .ends = ends}, {});
        CHECK(springs.heights()[50] == Approx(middle).epsilon(0.03));
    }
}

}  // namespace springwater::test
