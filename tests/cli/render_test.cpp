#include <fmt/format.h>

#include <cstdlib>

#include "cli/rendering.h"
#include "io/os.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("a still is 1280x720 at one second, and the same bytes every time", "[gl]") {
    const Sandbox sandbox;
    const Outcome quiet = sandbox.springwater({"render", "lake", "-o", "a.png"});
    CHECK(quiet.status == 0);
    CHECK((quiet.output + quiet.errors).empty());
    render(sandbox, "b.png", {"--time", "1", "--size", "1280x720", "--stats"});
    CHECK(load_image(sandbox / "a.png").size == Size{1280, 720});
    CHECK((sandbox.read("a.png") == sandbox.read("b.png")));
}

TEST_CASE("the frame at one second is the same at any frame rate or speed", "[gl]") {
    const Sandbox sandbox;
    render(sandbox, "still.png", {});
    for (const int fps : {24, 30, 60}) {
        render(sandbox, fmt::format("{}/%d.png", fps),
               {"--fps", std::to_string(fps), "--to", "1.05"});
        CHECK((sandbox.read(fmt::format("{0}/{0}.png", fps)) == sandbox.read("still.png")));
        CHECK((sandbox.read(fmt::format("{}/{}.png", fps, fps - 1)) != sandbox.read("still.png")));
    }
    render(sandbox, "slow/%d.png",
           {"--fps", "10", "--speed", "0.25", "--from", "4", "--frames", "1"});
    CHECK((sandbox.read("slow/40.png") == sandbox.read("still.png")));
}

TEST_CASE("the parts of a range add up to the whole", "[gl]") {
    const Sandbox sandbox;
    render(sandbox, "whole/%03d.png", {"--fps", "10", "--set", "duration=0.6"});
    render(sandbox, "parts/%03d.png", {"--fps", "10", "--to", "0.35"});
    CHECK(sandbox.list("parts") == Names{"000.png", "001.png", "002.png", "003.png"});
    render(sandbox, "parts/%03d.png", {"--fps", "10", "--from", "0.35", "--to", "0.6"});
    REQUIRE(sandbox.list("parts") == sandbox.list("whole"));
    for (const std::string& name : sandbox.list("whole")) {
        CHECK((sandbox.read("parts/" + name) == sandbox.read("whole/" + name)));
    }
}

TEST_CASE("the option --stats prints one JSON object", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "splash = [{droplets = 5000}]");
    const std::string json =
        render(sandbox, "%d.png", {"--stats", "--from", "6", "--frames", "4"}, "a.toml").output;
    CHECK(json.starts_with(R"({"renderer": ")"));
    CHECK(contains(json, R"(", "frames": 4, "ticks": 303, "droplets_peak": 5000, "seconds": )"));
    CHECK(json.ends_with("}\n"));
}

TEST_CASE("an MP4 plays anywhere, with the frames and colours asked for", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", R"(background.color = "#1e8cdc"
        pool = [{material = "plain", look = {color = "#d8401c", deep_color = "#d8401c"}}]
        splash = [{x = 6}])");
    const std::string name = "-it's \"100%\": é $HOME.mp4";
    render(sandbox, name, {"--fps", "29.97", "--frames", "23", "--size", "320x180"}, "a.toml");
    const std::string stream = probe(sandbox / name);
    for (const char* fact :
         {"codec_name=h264", "pix_fmt=yuv420p", "color_space=bt709", "color_range=tv",
          "color_primaries=bt709", "color_transfer=bt709", "r_frame_rate=2997/100"}) {
        CHECK(contains(stream, fmt::format("\n{}\n", fact)));
    }
    const std::vector<Image> frames = decode(sandbox / name, {320, 180});
    REQUIRE(frames.size() == 23);
    for (const Image& frame : frames) {
        CHECK(difference(frame.at(60, 30), rgb(0x1e8cdc)) <= 3);
        CHECK(difference(frame.at(60, 135), rgb(0xd8401c)) <= 3);
    }
    CHECK(difference(frames.front(), frames.back()) > 100);

    render(sandbox, "again.mp4", {"--fps", "29.97", "--frames", "23", "--size", "320x180"},
           "a.toml");
    CHECK((sandbox.read("again.mp4") == sandbox.read(name)));
}

TEST_CASE("an odd size is padded with its own edge, with a note", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "background.color = '#e0c060'\npool = []");
    CHECK(contains(render(sandbox, "a.mp4", {"--size", "101x57", "--frames", "2"}, "a.toml").errors,
                   "padded to 102x58"));
    CHECK(difference(decode(sandbox / "a.mp4", {102, 58}).at(1), Image({102, 58}, rgb(0xe0c060))) <=
          3);
}

TEST_CASE("a failed render says what to do, and leaves the earlier file", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("out/a.mp4", "earlier");
    const auto fails = [&](const std::string& environment, std::string_view part) {
        const Outcome outcome =
            sandbox.springwater(small_render("lake", "out/a.mp4", {"--to", "0.5"}), {environment});
        CAPTURE(environment, outcome.errors);
        CHECK(outcome.status == 1);
        CHECK(contains(outcome.errors, part));
        CHECK(sandbox.read("out/a.mp4") == "earlier");
        CHECK(sandbox.list("out") == Names{"a.mp4"});
    };
    fails("PATH=/nowhere", "install it");
    fails(fake_ffmpeg(sandbox, "echo Unknown encoder >&2; exit 3"),
          "status 3 before out/a.mp4 was written: Unknown encoder");
    fails(fake_ffmpeg(sandbox, "cat >/dev/null; exit 1"), "status 1");
    fails(fake_ffmpeg(sandbox, "cat >/dev/null"), "ffmpeg stopped");
    fails("__EGL_VENDOR_LIBRARY_FILENAMES=/nowhere", "OpenGL 4.5 is not available");

    const Outcome old =
        sandbox.springwater(small_render("lake", "a.png", {}),
                            {"LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=3.3"});
    CHECK(old.status == 1);
    CHECK(contains(old.errors, "update the graphics driver"));
    CHECK(contains(sandbox.springwater(small_render("lake", "out/a.mp4/b.png", {})).errors,
                   "cannot write out/a.mp4/b.png"));
}

TEST_CASE("Ctrl-C stops a render, and leaves the earlier file", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.mp4", "earlier");
    os::Process process(sandbox.command(small_render("lake", "a.mp4", {"--to", "3000"})));
    REQUIRE(eventually([&] { return sandbox.list().size() == 2; }));
    process.interrupt();
    CHECK(process.wait() == 1);
    CHECK(contains(process.errors(), "interrupted"));
    CHECK(sandbox.read("a.mp4") == "earlier");
    CHECK(sandbox.list() == Names{"a.mp4"});
}

TEST_CASE("on a terminal, a long render shows its progress and the time left", "[gl]") {
    const Sandbox sandbox;
    std::string line;
    for (const std::string& word :
         sandbox.command(small_render("lake", "a.mp4", {"--to", "3000"}))) {
        line += fmt::format("'{}' ", word);
    }
    // script(1) gives the command a terminal, and passes Ctrl-C on to it.
    os::Process terminal({"script", "--quiet", "--command", line, "/dev/null"});
    CHECK(eventually([&] { return contains(terminal.output(), " of 180000, "); }));
    CHECK(contains(terminal.output(), " left"));
    terminal.write(std::as_bytes(std::span("\x03", 1)));
    CHECK(eventually([&] { return contains(terminal.output(), "interrupted"); }));
    terminal.wait();
}

}  // namespace springwater::test
