#include <cstdlib>

#include "cli/rendering.h"
#include "support/scenes.h"
#include "support/test.h"

// Godot 4, Phaser and PixiJS are not in Debian 12, so their tests are hidden. tests/engines/godot4
// and tests/engines/web run them.
namespace springwater::test {
namespace {

/// Its pivot is neither in the middle nor at an edge.
Sheet sheet_for_engines(const Sandbox& sandbox, Arguments options) {
    options.insert(options.end(), {"--sheet", "--fps", "12", "--frames", "5", "--size", "48x40",
                                   "--pixels-per-unit", "4", "--set", "splash.x=2"});
    render(sandbox, "hit.png", options, "splash");
    return {sandbox, "hit"};
}

std::string output_in(const Sandbox& sandbox, Arguments command) {
    const std::string folder = to_utf8(sandbox / ".");
    command.insert(command.begin(), {"env", "-C", folder, "HOME=" + folder, "timeout", "120"});
    const Outcome outcome = run(command);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.output;
}

/// The entry's rectangle, and then `more`.
std::vector<double> row_for(const nlohmann::ordered_json& entry, std::vector<double> more) {
    const auto& place = entry["frame"];
    more.insert(more.begin(), {place["x"], place["y"], place["w"], place["h"]});
    return more;
}

void check_sprite_frames(const Sandbox& sandbox, const Arguments& import, Arguments godot) {
    const Sheet sheet = sheet_for_engines(sandbox, {"--sprite-frames"});
    sandbox.write("project.godot", "");
    sandbox.write("driver.gd",
                  read_file(source_folder() / "tests/engines/sprite_frames_driver.gd", 1U << 20U));
    if (!import.empty()) output_in(sandbox, import);
    godot.insert(godot.end(), {"-s", "driver.gd"});
    const std::string output = output_in(sandbox, godot);
    REQUIRE(contains(output, "sheet\n"));
    std::vector<std::vector<double>> expected{{5, 12, 0}};
    // The splash is 2 to the right of the camera, and 2.3 under it.
    for (const auto& entry : sheet.json["frames"])
        expected.push_back(row_for(entry, {-32, -29, 1}));
    CHECK(csv_rows(output.substr(output.find("sheet\n"))) == expected);
}

}  // namespace

TEST_CASE("Godot 3 loads a sheet as SpriteFrames, about its pivot", "[gl]") {
    check_sprite_frames(Sandbox(), {}, {"godot3-server"});
}

TEST_CASE("Godot 4 loads a sheet as SpriteFrames, about its pivot", "[.godot4]") {
    check_sprite_frames(Sandbox(), {"godot", "--headless", "--import"}, {"godot", "--headless"});
}

TEST_CASE("a SpriteFrames of the user's own is not replaced", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("hit.tres", "[gd_resource]");
    const Arguments options{"--sheet", "--frames", "1", "--sprite-frames"};
    CHECK(contains(sandbox.springwater(small_render("splash", "hit.png", options)).errors,
                   "hit.tres is not a sprite sheet's"));
    CHECK(sandbox.list() == Names{"hit.tres"});
    for (int again = 0; again < 2; ++again) render(sandbox, "other.png", options, "splash");
}

TEST_CASE("Phaser and PixiJS load a sheet as an animation, about its pivot", "[.web]") {
    const std::string engine =
        GENERATE("phaser3/dist/phaser.js", "phaser4/dist/phaser.js", "pixi.js/dist/pixi.js");
    CAPTURE(engine);
    const char* const engines = std::getenv("SPRINGWATER_WEB_ENGINES");
    REQUIRE(engines != nullptr);
    const Sandbox sandbox;
    const Sheet sheet = sheet_for_engines(sandbox, engine.starts_with("phaser")
                                                       ? Arguments{"--frame-names", "{frame}"}
                                                       : Arguments{});
    std::vector<std::vector<double>> expected;
    for (const auto& entry : sheet.json["frames"])
        expected.push_back(row_for(entry, {32 / 48.0, 29 / 40.0, entry["duration"]}));
    const std::string output =
        output_in(sandbox, {"node", to_utf8(source_folder() / "tests/engines/sheet_driver.mjs"),
                            to_utf8(Path(engines) / engine)});
    CAPTURE(output);
    CHECK(csv_rows(output) == expected);
}

}  // namespace springwater::test
