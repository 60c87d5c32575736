#include <algorithm>
#include <numbers>

#include "sim/world.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Where rain from x = -1 to 1 lands in six seconds, past a thin roof that is 4 units long.
std::vector<double> landings_past(Pose roof, bool blocks_water) {
    World world;
    world.add_pool({});
    world.add_body({.matter = {.outline = Outline::box({4, 0.01}), .blocks_water = blocks_water},
                    .type = BodyType::fixed,
                    .pose = roof});
    const SourceDesc rain{.origin = {0, 6},
                          .width = 2,
                          .rate = 50,
                          .running = {0, 2},
                          .speed = {12, 16},
                          .aim = std::numbers::pi,
                          .spray = 20,
                          .owner = {Owner::Kind::rain}};
    world.set_sources({&rain, 1});
    std::vector<double> landings;
    for (int tick = 0; tick < 300; ++tick) {
        for (const Burst& burst : world.step().bursts) {
            if (burst.owner.kind == Owner::Kind::pool) landings.push_back(burst.origin().x);
        }
    }
    return landings;
}

}  // namespace

TEST_CASE("rain lands where it runs off a roof, and not under it") {
    const Pose sloping{{0, 3}, radians(-30)};
    const std::vector<double> through = landings_past(sloping, false);
    REQUIRE(through.size() == 100);
    CHECK(std::ranges::max(through) <= 1);

    const std::vector<double> run_off = landings_past(sloping, true);
    REQUIRE(run_off.size() > 90);
    CHECK(std::ranges::min(run_off) > 1.2);
}

TEST_CASE("rain that soaks into a level roof does not land") {
    CHECK(landings_past({{0, 3}}, true).size() < 20);
}

}  // namespace springwater::test
