#include <fmt/format.h>

#include "cli/rendering.h"
#include "io/os.h"
#include "support/art.h"
#include "support/pictures.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// The real ffmpeg, built without the encoders that `pattern` matches.
std::string ffmpeg_without(const Sandbox& sandbox, const std::string& pattern,
                           const std::string& first = "") {
    return fake_ffmpeg(sandbox, fmt::format(R"sh(PATH=${{PATH#*:}}
        {1}
        echo "$*" | grep -qE -- '-c:v ({0}) ' && exit 8
        echo "$*" | grep -q -- -encoders || exec ffmpeg "$@"
        ffmpeg -encoders | grep -vE ' ({0}) ')sh",
                                            pattern, first));
}

}  // namespace

TEST_CASE("a render never replaces the scene or one of its pictures, under any name") {
    const Sandbox sandbox;
    save_png(pixel_art({4, 4}), sandbox / "art/f3.png");
    const std::string picture = sandbox.read("art/f3.png");
    std::filesystem::create_symlink("art/f3.png", sandbox / "soft.png");
    std::filesystem::create_hard_link(sandbox / "art/f3.png", sandbox / "hard.png");
    const auto refused = [&](const Arguments& arguments) {
        const Outcome outcome = sandbox.springwater(arguments);
        CAPTURE(arguments, outcome.errors);
        CHECK((outcome.status == 2 && contains(outcome.errors, "the scene's own files")));
    };
    sandbox.write("scene.mp4", "layer = [{image = 'art/f3.png'}]");
    for (const char* const output :
         {"scene.mp4", "art/f3.png", "new/../art/f3.png", "soft.png", "hard.png", "art/f%d.png"})
        refused({"render", "scene.mp4", "-o", output});
    for (const char* const key :
         {"pool.look.texture", "pool.droplets.sprite", "style.palette_file"})
        refused({"render", "lake", "--set", fmt::format("{}=art/f3.png", key), "-o", "art/f3.png"});
    refused({"sweep", "lake", "--vary", "pool.look.texture='',art/f3.png", "-o", "art/f3.png"});
    save_png(pixel_art({4, 4}), sandbox / "other.png");
    refused({"render", "scene.mp4", "--set", "layer.image=other.png", "-o", "art/f3.png"});
    refused({"sweep", "scene.mp4", "--vary", "layer.image=other.png", "-o", "art/f3.png"});
    sandbox.write("sheet.json", "");
    refused({"render", "sheet.json", "--sheet", "--frames", "2", "-o", "sheet.png"});
    CHECK(sandbox.read("art/f3.png") == picture);
    CHECK(sandbox.list("art") == Names{"f3.png"});
}

TEST_CASE("a sequence says what older frames it leaves, and stops at once at a read-only one",
          "[gl]") {
    const Sandbox sandbox;
    for (const char* const name : {"f01.png", "f02.png", "f11.png", "f3.png", "g05.png"})
        sandbox.write(name, "older");
    std::filesystem::permissions(sandbox / "f11.png", std::filesystem::perms::owner_read);
    const Outcome stopped = sandbox.springwater(small_render("tutorial", "f%02d.png", {}));
    CHECK((stopped.status == 1 && contains(stopped.errors, "f11.png: it is read-only")));
    CHECK(sandbox.read("f01.png") == "older");
    CHECK(render(sandbox, "f%02d.png", {"--frames", "2"}, "tutorial").errors ==
          "note: 2 older frames of this sequence are left as they are, from f02.png to f11.png\n");
}

TEST_CASE("a render clears what a killed one left, and not what a running one is writing", "[gl]") {
    const Sandbox sandbox;
    os::Process other(sandbox.command(
        small_render("tutorial", "out/a.png", {"--sheet", "--size", "8x8", "--to", "3000"})));
    REQUIRE(eventually([&] { return sandbox.list("out").size() == 2; }));
    render(sandbox, "out/b.png", {}, "tutorial");
    other.kill();
    other.wait();
    CHECK(sandbox.list("out").size() == 3);
    render(sandbox, "out/b.png", {}, "tutorial");
    CHECK(sandbox.list("out") == Names{"b.png"});
}

TEST_CASE("a changed speed with no end says how much of the scene is shown", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "duration = 2");
    const auto notes = [&](Arguments more) {
        more.insert(more.end(), {"--sheet", "--fps", "1"});
        return render(sandbox, "a.png", more, "a.toml").errors;
    };
    CHECK(contains(notes({"--speed", "0.25"}),
                   "first quarter of the scene; for all of it, use --to 8"));
    CHECK(contains(sandbox.read("a.json"), "\"to\": 1,"));
    CHECK(contains(notes({"--speed", "2"}), "to stop there, use --to 1"));
    CHECK(notes({"--speed", "0.25", "--to", "2"}).empty());
}

TEST_CASE("a normal map is not tagged as colour", "[gl]") {
    const Sandbox sandbox;
    for (const bool normals : {false, true}) {
        const auto with = [&](Arguments more) {
            if (normals) more.emplace_back("--normals");
            return more;
        };
        render(sandbox, "a.png", with({}), "tutorial");
        render(sandbox, "b.png", with({"--sheet", "--frames", "1"}), "tutorial");
        render(sandbox, "c.mov", with({"--frames", "1"}), "tutorial");
        CHECK(contains(sandbox.read("a.png"), "sRGB") != normals);
        CHECK(contains(sandbox.read("b.png"), "sRGB") != normals);
        CHECK(contains(probe(sandbox / "c.mov"), "color_transfer=bt709") != normals);
    }
}

TEST_CASE("video uses the encoder that ffmpeg has, and says so", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", "background.color = '#1e8cdc'");
    const auto encoded = [&](const std::string& name, const std::string& path,
                             std::string_view note) {
        const Outcome outcome =
            sandbox.springwater(small_render("a.toml", name, {"--frames", "3"}), {path});
        CAPTURE(outcome.errors);
        REQUIRE(outcome.status == 0);
        CHECK(contains(outcome.errors, note));
        const std::vector<Image> frames = decode(sandbox / name, {160, 90});
        REQUIRE(frames.size() == 3);
        CHECK(difference(frames[2].at(30, 10), rgb(0x1e8cdc)) <= 4);
        return probe(sandbox / name);
    };
    const std::string lists_openh264 =
        R"(echo "$*" | grep -q -- -encoders && echo ' V....D libopenh264  OpenH264';)";
    // Debian's ffmpeg has no OpenH264, so here x264 answers to its name.
    const std::string works =
        R"sh(case "$*" in *libopenh264*) exec ffmpeg $(echo "$*" | sed s/libopenh264/libx264/); esac)sh";
    CHECK(contains(encoded("a.mp4", ffmpeg_without(sandbox, "libx264", lists_openh264 + works),
                           "no libx264, so the video is encoded with libopenh264"),
                   "codec_name=h264"));
    CHECK(contains(encoded("a.mp4", ffmpeg_without(sandbox, "libx264|libopenh264", lists_openh264),
                           "encoded with mpeg4. That is not H.264"),
                   "codec_name=mpeg4"));
    CHECK(contains(encoded("a.webm", ffmpeg_without(sandbox, "libvpx-vp9"), "encoded with libvpx"),
                   "codec_name=vp8"));

    const Outcome none = sandbox.springwater(small_render("a.toml", "b.webm", {}),
                                             {ffmpeg_without(sandbox, "libvpx|libvpx-vp9")});
    CHECK((none.status == 1 && contains(none.errors, "that ffmpeg has libvpx-vp9")));
}

}  // namespace springwater::test
