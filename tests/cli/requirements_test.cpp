#include <fmt/format.h>

#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("./dev says that CMake is too old before it does anything") {
    const Sandbox sandbox;
    sandbox.write("bin/cmake",
                  "#!/bin/sh\necho \"$*\" >>\"$0.asked\"\necho cmake version 3.22.1\n");
    std::filesystem::permissions(sandbox / "bin/cmake", std::filesystem::perms::owner_all);
    const Outcome outcome =
        run({"env", fmt::format("PATH={}:/usr/bin:/bin", to_utf8(sandbox / "bin")),
             to_utf8(source_folder() / "dev"), "build"});
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.errors, "CMake 3.22.1 is too old: the build needs 3.25"));
    CHECK(sandbox.read("bin/cmake.asked") == "--version\n");
}

TEST_CASE("libraries that cannot work are all named before the build starts, with the remedy") {
    const Sandbox sandbox;
    sandbox.write("box2d/box2dConfig.cmake", "");
    sandbox.write("box2d/box2dConfigVersion.cmake",
                  "set(PACKAGE_VERSION 3.1.0)\nset(PACKAGE_VERSION_COMPATIBLE TRUE)");
    sandbox.write("imgui/imgui.h", "#define IMGUI_VERSION       \"1.81\"\n");
    const Outcome outcome =
        run({"cmake", "-G", "Ninja", "-S", to_utf8(source_folder()), "-B",
             to_utf8(sandbox / "build"), "-Dbox2d_DIR=" + to_utf8(sandbox / "box2d"),
             "-DSPRINGWATER_IMGUI_SOURCE=" + to_utf8(sandbox / "imgui")});
    CAPTURE(outcome.errors);
    CHECK(outcome.status != 0);
    for (const char* const part : {"Box2D 3.1.0 is too new", "CMAKE_PREFIX_PATH=FOLDER",
                                   "Dear ImGui 1.81 is too old", "SPRINGWATER_IMGUI_SOURCE=FOLDER"})
        CHECK(contains(outcome.errors, part));
}

}  // namespace springwater::test
