#include <filesystem>

#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// The rest of the line that states a fact.
std::string fact_of(const Outcome& info, const std::string& name) {
    const std::size_t line = info.output.find("\n  " + name + "  ");
    if (line == std::string::npos) return "not stated";
    const std::size_t start = info.output.find_first_not_of(' ', line + 3 + name.size());
    return info.output.substr(start, info.output.find('\n', start) - start);
}

}  // namespace

TEST_CASE("info states the version, the driver, the limits and the encoders", "[gl]") {
    const Sandbox sandbox;
    const Outcome info = sandbox.springwater({"info"});
    CHECK(info.status == 0);
    CHECK(info.output.starts_with(sandbox.springwater({"--version"}).output));
    const Outcome render =
        sandbox.springwater({"render", "splash", "-o", "a.png", "--size", "16x16", "--stats"});
    CHECK(contains(render.output, '"' + fact_of(info, "renderer") + '"'));
    CHECK(std::stoi(fact_of(info, "texture side")) >= 16384);
    CHECK(fact_of(info, "settings folder") == to_utf8(sandbox.settings_folder()));
    CHECK(fact_of(info, "nodes") == "1000000");
    CHECK(fact_of(info, "encoder libx264") == "yes");
    CHECK(fact_of(info, "problem") == "not stated");
    CHECK_FALSE(std::filesystem::exists(sandbox.settings_folder()));
}

TEST_CASE("info reports a missing driver or ffmpeg, and still succeeds", "[gl]") {
    const Sandbox sandbox;
    const Outcome no_driver =
        sandbox.springwater({"info"}, {"__EGL_VENDOR_LIBRARY_FILENAMES=missing.json"});
    CHECK(no_driver.status == 0);
    CHECK(fact_of(no_driver, "renderer") == "not stated");
    CHECK(contains(fact_of(no_driver, "problem"), "GL"));
    CHECK(fact_of(no_driver, "encoder gif") == "yes");

    const Outcome no_ffmpeg = sandbox.springwater({"info"}, {"SPRINGWATER_FFMPEG=./missing"});
    CHECK(no_ffmpeg.status == 0);
    CHECK(fact_of(no_ffmpeg, "problem").starts_with("it does not run"));
}

TEST_CASE("info tells an encoder from one whose name starts the same", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("slim",
                  "#!/bin/sh\necho 'ffmpeg version 9.9 Copyright'\n"
                  "echo ' V....D libvpx-vp9   VP9'\necho ' V....D libx264rgb   RGB'\n");
    std::filesystem::permissions(sandbox / "slim", std::filesystem::perms::owner_all);
    const Outcome info = sandbox.springwater({"info"}, {"SPRINGWATER_FFMPEG=./slim"});
    CHECK(contains(info.output, "ffmpeg version 9.9\n"));
    CHECK(fact_of(info, "encoder libvpx-vp9") == "yes");
    CHECK(fact_of(info, "encoder libvpx") == "missing");
    CHECK(fact_of(info, "encoder libx264") == "missing");
}

}  // namespace springwater::test
