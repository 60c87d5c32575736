#include <sstream>

#include "scene/file/load.h"
#include "scene/file/save.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

// The file is a scene as format 1 saves it, with every key given. Never edit it: a release that
// changes the format must migrate it, and add a file of its own.
TEST_CASE("a scene saved in format 1 opens whole") {
    const Path folder = source_folder() / "tests/data";
    const SceneText source = read_scene_file(folder / "format-1.toml");
    const Scene scene = parse_scene(source);
    const std::string saved = "\n" + to_toml(scene, full_path(folder));
    std::istringstream lines(source.text);
    std::size_t place = 0;
    int keys = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.empty()) continue;
        CAPTURE(line);
        place = saved.find("\n" + line + "\n", place);
        REQUIRE(place++ != std::string::npos);
        keys += line.starts_with('[') ? 0 : 1;
    }
    CHECK(keys == 250);
    Simulation simulation(scene);
    run_for(simulation, 100);
    CHECK(amplitude(simulation.pools()[0].heights()) > 0.01);
}

}  // namespace springwater::test
