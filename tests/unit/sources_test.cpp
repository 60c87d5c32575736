#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Every drop that a scene's sources make in a time, and when it leaves.
struct Drop {
    double time = 0;
    Vec2 position{0};
    Vec2 velocity{0};
};

std::vector<Drop> drops_of(const std::string& toml, int ticks) {
    Simulation simulation(scene_from(toml));
    std::vector<Drop> drops;
    for (int tick = 0; tick < ticks; ++tick) {
        simulation.tick();
        for (const Burst& burst : simulation.new_bursts()) {
            for (glsl::uint i = 0; burst.owner.kind != Owner::Kind::pool && i < burst.record.count;
                 ++i) {
                const glsl::Droplet droplet = glsl::launch(burst.record, i);
                drops.push_back({tick / 50.0 - droplet.age, burst.origin() + Vec2(droplet.position),
                                 droplet.velocity});
            }
        }
    }
    return drops;
}

}  // namespace

TEST_CASE("an ambient wave is a travelling sine on top of the springs, and never pumps them") {
    const std::string splash = "splash = [{}]\n";
    Simulation springs(scene_from(splash));
    Simulation both(
        scene_from(splash + "wave = [{amplitude = 0.3, wavelength = 5, speed = -2, phase = 90}]"));
    run_for(springs, 37);
    run_for(both, 37);
    const Pool& pool = both.pools()[0];
    for (std::size_t node = 0; node < pool.node_count(); ++node) {
        const auto wave = [&](double time) {
            return 0.3 * std::cos(2 * std::numbers::pi * (pool.node_x(node) + 2 * time) / 5);
        };
        REQUIRE(pool.heights()[node] ==
                near(springs.pools()[0].heights()[node] + wave(0.74), 1e-5));
        REQUIRE(pool.node_velocity(node) ==
                near(springs.pools()[0].node_velocity(node) + wave(0.74) - wave(0.72), 1e-5));
    }
}

TEST_CASE("a stronger wind raises higher waves, which travel its way") {
    const auto blown = [](double wind) {
        Simulation simulation(scene_from(fmt::format("pool = [{{wind = {}, width = 200}}]", wind)));
        run_for(simulation, 10);
        const Pool& pool = simulation.pools()[0];
        CHECK(pool.springs().at_rest());
        // A wave that travels right falls where it slopes up.
        double travel = 0;
        for (std::size_t i = 1; i + 1 < pool.node_count(); ++i) {
            travel -= pool.node_velocity(i) * (pool.heights()[i + 1] - pool.heights()[i - 1]);
        }
        CHECK(travel * wind >= 0);
        return amplitude(pool.heights());
    };
    CHECK(blown(0) == 0);
    CHECK(Range{0.02, 0.1}.contains(blown(2)));
    CHECK(Range{0.25, 0.8}.contains(blown(-12)));
}

TEST_CASE("a steady source spreads its drops evenly in time, whatever the tick") {
    const double rate = GENERATE(7, 75, 1234.5);
    const std::vector<Drop> drops =
        drops_of(fmt::format("fountain = [{{rate = {}, time = 0.51, duration = 2}}]", rate), 150);
    REQUIRE(drops.size() == static_cast<std::size_t>(2 * rate));
    for (std::size_t i = 0; i < drops.size(); ++i) {
        REQUIRE(drops[i].time == near(0.51 + static_cast<double>(i) / rate, 1e-5));
    }
    const std::vector<Drop> drips = drops_of("drip = [{period = 0.7}]", 100);
    REQUIRE(drips.size() == 3);
    CHECK(drips[2].time == near(1.4, 1e-5));
}

TEST_CASE("rain lands evenly on its area, however it slants") {
    const auto landings = [](const std::string& toml) {
        std::vector<double> xs;
        for (const Drop& drop : drops_of(toml, 100)) {
            xs.push_back(drop.position.x - drop.position.y * drop.velocity.x / drop.velocity.y);
        }
        std::ranges::sort(xs);
        return xs;
    };
    const std::vector<double> slanted =
        landings("rain = [{rate = 2000, left = 2, width = 4, slant = 30}]");
    REQUIRE(slanted.size() == 4000);
    for (const std::size_t quartile : {0, 1000, 2000, 3000, 3999}) {
        CHECK(slanted[quartile] == near(2 + static_cast<double>(quartile) / 1000, 0.1));
    }
    CHECK(drops_of("rain = [{slant = 30}]", 1).at(0).velocity.x > 5);

    const std::vector<double> shared =
        landings("pool = [{}, {left = 5000, width = 60}]\nrain = [{rate = 400}]");
    REQUIRE(shared.size() == 800);
    CHECK(shared[199] < 10);
    CHECK(shared[200] > 5000);
}

TEST_CASE("each source disturbs the pool that it meets, throws spray, and leaves the level") {
    const std::string source =
        GENERATE("rain = [{rate = 400, left = -1, width = 2}]", "[[drip]]", "[[waterfall]]",
                 "[[fountain]]", "fountain = [{position = [0, -1]}]", "[[bubbles]]",
                 "waterfall = [{rate = 2000000, size = 0.5}]");
    CAPTURE(source);
    Simulation simulation(scene_from("pool = [{}, {left = 11}]\n" + source));
    const Pool& pool = simulation.pools()[0];
    double peak = 0;
    std::size_t spray = 0;
    for (int tick = 0; tick < 1000; ++tick) {
        simulation.tick();
        peak = std::max(peak, amplitude(pool.heights()));
        REQUIRE(std::reduce(pool.heights().begin(), pool.heights().end()) / 101 == near(0, 1e-4));
        for (const Burst& burst : simulation.new_bursts()) {
            if (burst.owner.kind != Owner::Kind::pool) continue;
            spray += burst.record.count;
            REQUIRE(std::abs(burst.origin().x) < 3);
        }
    }
    CAPTURE(peak);
    CHECK(Range{0.02, 1}.contains(peak));
    CHECK(spray > 50);
    CHECK(simulation.pools()[1].springs().at_rest());
}

TEST_CASE("a source meets the first pool in its way, or the one that it names") {
    const std::string stacked =
        "pool = [{name = 'low'}, {name = 'high', top = 3, bottom = 2}]\n[[drip]]\n";
    for (const bool named : {false, true}) {
        Simulation simulation(scene_from(named ? stacked + "pool = 'low'" : stacked));
        run_for(simulation, 60);
        CHECK(simulation.pools()[0].springs().at_rest() != named);
        CHECK(simulation.pools()[1].springs().at_rest() == named);
    }
}

TEST_CASE("a waterfall at the lip of a pool spills out of it, into the one below") {
    const std::string lip = GENERATE("[-2, 3]", "[-2, 2.9]", "[-1.8, 3.05]");
    Simulation simulation(scene_from(fmt::format(
        "pool = [{{}}, {{width = 8, top = 3, bottom = 2}}]\nwaterfall = [{{position = {}}}]",
        lip)));
    run_for(simulation, 60);
    CHECK(amplitude(simulation.pools()[0].heights()) > 0.02);
    CHECK(simulation.pools()[1].springs().at_rest());
}

TEST_CASE("a drip ripples the surface when and where it arrives") {
    Simulation simulation(scene_from("drip = [{position = [3, 4.905], period = 100}]"));
    run_for(simulation, 49);
    CHECK(simulation.pools()[0].springs().at_rest());
    run_for(simulation, 4);
    const std::span<const float> y = simulation.pools()[0].heights();
    CHECK(std::ranges::min_element(y) - y.begin() == 65);
}

TEST_CASE("landing droplets ripple the surface only if asked, and it all dies away") {
    const auto after = [](double ripple, int ticks, double amount = 1) {
        Simulation simulation(scene_from("[[splash]]\n[[body]]\nposition = [3, 0]",
                                         {fmt::format("pool.droplets.ripple={}", ripple),
                                          fmt::format("pool.droplets.amount={}", amount)}));
        run_for(simulation, ticks);
        const std::span<const float> y = simulation.pools()[0].heights();
        return std::vector(y.begin(), y.end());
    };
    CHECK(largest_difference(after(0, 80), after(0, 80, 0)) == 0);
    CHECK(Range{0.02, 0.5}.contains(largest_difference(after(1, 80), after(0, 80))));
    CHECK(amplitude(after(10, 4000, 10'000)) == 0);
}

TEST_CASE("deleting one source does not reseed another") {
    const std::vector<Drop> alone = drops_of("fountain = [{}]", 3);
    const std::vector<Drop> second =
        drops_of("fountain = [{time = 9}, {}]\nrain = [{time = 9}]", 3);
    REQUIRE(alone.size() == second.size());
    CHECK(alone.back().velocity == second.back().velocity);
}

}  // namespace springwater::test
