#include <fmt/format.h>

#include "scene/file/load.h"
#include "support/scenes.h"
#include "support/test.h"

// The motion of the released presets. tests/data/pins/make says how the figures were taken.

namespace springwater::test {
namespace {

constexpr double pin_margin = 1e-5;

Path pin_file(std::string_view preset, std::string_view ending) {
    return source_folder() / "tests/data/pins" / fmt::format("{}{}", preset, ending);
}

Scene pinned_scene(std::string_view preset) {
    return parse_scene(read_scene_file(pin_file(preset, ".toml")));
}

std::vector<std::vector<double>> pinned_rows(std::string_view preset, std::string_view ending) {
    std::vector<std::vector<double>> rows =
        csv_rows(read_scene_file(pin_file(preset, ending)).text);
    REQUIRE(!rows.empty());
    return rows;
}

/// Each row is a tick, a pool, a node and its height in the world.
void check_heights(const Scene& scene, const std::vector<std::vector<double>>& rows) {
    Simulation simulation(scene);
    for (const std::vector<double>& row : rows) {
        run_for(simulation, static_cast<Tick>(row[0]) - simulation.now());
        const Pool& pool = simulation.pools()[static_cast<std::size_t>(row[1])];
        CAPTURE(row);
        REQUIRE(pool.shape().level() + pool.heights()[static_cast<std::size_t>(row[2])] ==
                near(row[3], pin_margin));
    }
}

const Body* body_of(const Simulation& simulation, std::size_t index) {
    auto instance = simulation.instances().begin();
    for (const Body& body : simulation.bodies()) {
        if ((instance++)->event.index == index) return &body;
    }
    return nullptr;
}

}  // namespace

TEST_CASE("the water of each released preset moves as it did") {
    const char* const preset = GENERATE("lake", "tutorial", "storm", "waterfall", "acid", "lava",
                                        "slime", "toon", "pixel", "fountain", "splash");
    CAPTURE(preset);
    Scene scene = pinned_scene(preset);
    for (BodyDef& body : scene.bodies) body.time = limits::duration;
    check_heights(scene, pinned_rows(preset, ".water.csv"));
}

TEST_CASE("the released presets with bodies move as they are pinned") {
    const char* const preset = GENERATE("acid", "lake", "lava", "pixel", "slime", "storm", "toon",
                                        "tutorial", "waterfall");
    CAPTURE(preset);
    const Scene scene = pinned_scene(preset);
    check_heights(scene, pinned_rows(preset, ".heights.csv"));

    Simulation simulation(scene);
    for (const std::vector<double>& row : pinned_rows(preset, ".poses.csv")) {
        run_for(simulation, static_cast<Tick>(row[0]) - simulation.now());
        const Body* const body = body_of(simulation, static_cast<std::size_t>(row[1]));
        CAPTURE(row);
        REQUIRE(body != nullptr);
        REQUIRE(body->pose().position.x == near(row[2], pin_margin));
        REQUIRE(body->pose().position.y == near(row[3], pin_margin));
        REQUIRE(body->pose().angle == near(row[4], pin_margin));
    }
}

}  // namespace springwater::test
