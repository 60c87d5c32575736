#include <fmt/format.h>

#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// What the build says of a layer that holds one file, whose second line is `line`.
Outcome check_includes(std::string_view layer, std::string_view line) {
    const Sandbox sandbox;
    std::filesystem::create_directory(sandbox / "inner");
    sandbox.write("inner/thing.h", fmt::format("#include <vector>\n{}\n", line));
    return run({"cmake", fmt::format("-DLAYER={}", layer), "-DFOLDER=" + to_utf8(sandbox / "."),
                "-P", to_utf8(source_folder() / "src/check_includes.cmake")});
}

using Include = std::pair<std::string_view, std::string_view>;

}  // namespace

TEST_CASE("a wrong-way include fails the build, which says what the layer may use") {
    const auto [layer, line] = GENERATE(values<Include>({
        {"core", R"(#include "io/os.h")"},
        {"export", R"(#include "editor/document.h")"},
        {"scene", R"(  #  include"ui/app.h")"},
        {"scene", R"(#include "../ui/app.h")"},
        {"scene", R"(#include "core/../ui/app.h")"},
        {"scene", R"(#include "scene.h")"},
        {"scene", "#include <ui/app.h>"},
        {"scene", "#include <core/error.h>"},
        {"scene", "#include A_MACRO"},
        {"scene", "#include <glad/gl.h>"},
        {"scene", "#include <box2d/b2_world.h>"},
        {"sim", "#include <toml++/toml.h>"},
        {"sim", "#include <spng.h>"},
        {"sim", "#include <GLFW/glfw3.h>"},
        {"editor", "#include <imgui.h>"},
        {"editor", R"(#include "imgui.h")"},
        {"editor", "#include <GL/gl.h>"},
    }));
    const Outcome outcome = check_includes(layer, line);
    CAPTURE(layer, line, outcome.errors);
    CHECK(outcome.status != 0);
    CHECK(contains(outcome.errors, fmt::format("inner/thing.h: {}", line)));
    CHECK(contains(outcome.errors, fmt::format("The layer {} may include only", layer)));
    CHECK(contains(outcome.errors, fmt::format("\"LAYER/PATH.h\" from: {}", layer)));
}

TEST_CASE("a layer may include the layers below it, and their public libraries") {
    const auto [layer, line] = GENERATE(values<Include>({
        {"scene", R"(#include "scene/table/schema.h")"},
        {"scene", R"(#include "core/error.h")"},
        {"scene", "#include <toml++/toml.h>"},
        {"render", "#include <glad/gl.h>"},
    }));
    const Outcome outcome = check_includes(layer, line);
    CAPTURE(layer, line, outcome.errors);
    CHECK(outcome.status == 0);
}

}  // namespace springwater::test
