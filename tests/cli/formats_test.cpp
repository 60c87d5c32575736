#include <fmt/format.h>
#include <webp/demux.h>

#include <cstring>

#include "cli/rendering.h"
#include "core/scope.h"
#include "io/os.h"
#include "io/text.h"
#include "support/pictures.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Blue air over red liquid, which is half clear if it is transparent.
constexpr const char* two_colours = R"(background.color = "#1e8cdc"
splash = [{x = 8}]
[[pool]]
material = "plain"
look = {color = "#d8401c", deep_color = "#d8401c"}
)";

double seconds_of(const Path& video) {
    return parse_number(run({"ffprobe", "-v", "error", "-show_entries", "format=duration", "-of",
                             "csv=p=0", "file:" + video.string()})
                            .output)
        .value();
}

/// By libwebp, as browsers show them. ffmpeg 5 cannot read an animated one.
std::vector<Image> webp_frames(const std::string& bytes, Size size, int& milliseconds) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    const auto decoder = owned(WebPAnimDecoderNew(&data, nullptr), &WebPAnimDecoderDelete);
    REQUIRE(decoder);
    std::vector<Image> frames;
    std::uint8_t* pixels = nullptr;
    while (WebPAnimDecoderGetNext(decoder.get(), &pixels, &milliseconds) != 0)
        std::memcpy(frames.emplace_back(size).pixels.data(), pixels, size.area() * sizeof(Color));
    return frames;
}

}  // namespace

TEST_CASE("an APNG, a WebP and a GIF keep alpha, and no frame shows through the next", "[gl]") {
    const Sandbox sandbox;
    const Size size{128, 64};
    const auto make = [&](const std::string& name, Arguments more = {}) {
        more.insert(more.end(), {"--layer", "splash", "--transparent", "--trim", "--fit", "--size",
                                 "128x64", "--fps", "10"});
        render(sandbox, name, more, "splash-small");
    };
    make("sheet.png", {"--sheet"});
    const std::vector<Image> expected = Sheet(sandbox, "sheet").cells;
    // What a clear pixel holds does not show.
    const auto furthest = [&](const std::vector<Image>& frames, auto alpha_for) {
        REQUIRE(frames.size() == expected.size());
        int most = 0;
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            for (std::size_t i = 0; i < size.area(); ++i) {
                Color wanted = expected[frame].pixels[i];
                wanted.a = static_cast<std::uint8_t>(alpha_for(wanted.a));
                const Color found = frames[frame].pixels[i];
                most = std::max(most, wanted.a == 0 ? found.a : difference(found, wanted));
            }
        }
        return most;
    };
    make("a.apng");
    CHECK(furthest(decode(sandbox / "a.apng", size), std::identity()) == 0);
    make("a.webp", {"--quality", "100"});
    int milliseconds = 0;
    CHECK(furthest(webp_frames(sandbox.read("a.webp"), size, milliseconds), std::identity()) == 0);
    CHECK(milliseconds == 100 * std::ssize(expected));
    make("a.gif");
    CHECK(furthest(decode(sandbox / "a.gif", size),
                   [](int alpha) { return alpha >= 64 ? 255 : 0; }) < 24);
}

TEST_CASE("a layer in a format with no alpha is blended onto black", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", two_colours);
    render(sandbox, "a.mp4",
           {"--layer", "liquid", "--frames", "1", "--set", "pool.look.opacity=0.5"}, "a.toml");
    // Half the light of #d8401c.
    CHECK(difference(decode(sandbox / "a.mp4", {160, 90}).at(0).at(30, 68), rgb(0x9e2d12)) <= 4);
}

TEST_CASE("each format decodes to the right size, frames, length, colour and alpha", "[gl]") {
    struct Kind {
        std::string extension;
        Arguments options;
        std::string codec;
    };
    const Sandbox sandbox;
    sandbox.write("a.toml", two_colours);
    for (const Kind& kind : {Kind{"webm", {}, "vp9"}, Kind{"webm", {"--codec", "vp8"}, "vp8"},
                             Kind{"MOV", {}, "prores"}, Kind{"gif", {}, "gif"}}) {
        for (const bool transparent : {false, true}) {
            if (transparent && kind.codec == "gif") continue;
            const std::string name = "-水 \"100%d\" it's; $(x)." + kind.extension;
            Arguments options{"--fps", "30", "--to", "0.6", "--size", "162x90"};
            options.insert(options.end(), kind.options.begin(), kind.options.end());
            if (transparent)
                options.insert(options.end(), {"--transparent", "--set", "pool.look.opacity=0.5"});
            CAPTURE(kind.codec, transparent);
            CHECK(render(sandbox, name, options, "a.toml").errors.empty());
            CHECK(contains(probe(sandbox / name), "codec_name=" + kind.codec + "\n"));
            CHECK(seconds_of(sandbox / name) == near(0.6, 0.015));
            const std::vector<Image> frames = decode(sandbox / name, {162, 90});
            REQUIRE(frames.size() == 18);
            for (const Image& frame : frames) {
                CHECK(difference(frame.at(30, 68),
                                 Color{0xd8, 0x40, 0x1c,
                                       static_cast<std::uint8_t>(transparent ? 128 : 255)}) <= 4);
                CHECK((transparent ? frame.at(30, 15).a <= 1
                                   : difference(frame.at(30, 15), rgb(0x1e8cdc)) <= 4));
            }
            CHECK(difference(frames.front(), frames.back()) > 100);
        }
    }
    CHECK(sandbox.list().size() == 4);
}

TEST_CASE("quality trades size for likeness", "[gl]") {
    const Sandbox sandbox;
    render(sandbox, "exact.png", {"--time", "0"});
    const Image exact = load_image(sandbox / "exact.png");
    for (const std::string name : {"a.mp4", "a.webm", "a.mov", "a.gif"}) {
        const auto measure = [&](const char* quality) {
            render(sandbox, name, {"--frames", "3", "--fps", "25", "--quality", quality});
            const Image first = decode(sandbox / name, exact.size).at(0);
            int error = 0;
            for (std::size_t i = 0; i < exact.pixels.size(); ++i)
                error += difference(first.pixels[i], exact.pixels[i]);
            return std::pair(sandbox.read(name).size(), error);
        };
        const auto [rough, fine] = std::pair(measure("10"), measure("95"));
        CAPTURE(name);
        CHECK(rough.first < fine.first);
        CHECK(rough.second > fine.second);
        CHECK(fine.second < 6 * std::ssize(exact.pixels));
    }
}

TEST_CASE("a GIF above 50 fps is lowered to 50, and lasts as long", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", two_colours);
    CHECK(contains(render(sandbox, "a.gif", {"--to", "0.5"}, "a.toml").errors,
                   "made at 50 and not 60"));
    CHECK(decode(sandbox / "a.gif", {160, 90}).size() == 25);
    CHECK(seconds_of(sandbox / "a.gif") == near(0.5, 0.001));
}

TEST_CASE("clear pixels take the colour of the nearest water", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", two_colours);
    render(sandbox, "a.png",
           {"--transparent", "--time", "0", "--set", "pool.look.line_color=#40ff80", "--set",
            "pool.look.line_width=0.6"},
           "a.toml");
    const Image image = load_image(sandbox / "a.png");
    CHECK(image.at(80, 0).a == 0);
    CHECK(difference(image.at(80, 0), Color{0x40, 0xff, 0x80, 0}) <= 1);
    CHECK(image.at(80, 89) == Color{0xd8, 0x40, 0x1c, 0});
}

TEST_CASE("options that do not suit the file are refused before anything is drawn") {
    const Sandbox sandbox;
    const auto refused = [&](const std::string& output, const Arguments& more,
                             std::string_view part) {
        const Outcome outcome = sandbox.springwater(small_render("lake", output, more));
        CAPTURE(outcome.errors);
        CHECK(outcome.status == 2);
        CHECK(contains(outcome.errors, part));
    };
    refused("a.mp4", {"--transparent"},
            "MP4 has no alpha, so it cannot be transparent; use PNG, WebM or MOV");
    refused("a.gif", {"--motion-vectors"}, "a GIF's palette cannot hold motion vectors");
    refused("a.png", {"--normals", "--motion-vectors"}, "--with-normals and --with-motion-vectors");
    refused("a.png", {"--trim"}, "--trim is for a sheet, a video or a sequence");
    refused("a.mp4", {"--trim", "--loop"}, "a loop has no ends");
    refused("a.mp4", {"--trim", "--from", "900"}, "there is nothing to trim");
    refused("a.png", {"--crop"}, "add --pixels-per-unit");
    refused("a.png", {"--tile", "--pixels-per-unit", "3"}, "a tile is its pool's width");
    refused("a.png", {"--sheet", "--frame-names", "{title}"}, "frame names must hold {frame}");
    refused("a.png", {"--sheet", "--frame-names", "{layer}{frame}"}, "frame names must hold");
    refused("a.png", {"--sheet", "--frame-names", "{frame"}, "frame names must hold");
    refused("a.png", {"--quality", "50"}, "--quality is for a video");
    refused("a.mp4", {"--quality", "0"}, "--quality must be a whole number from 1 to 100, not 0");
    refused("a.mp4", {"--codec", "vp8"}, "--codec is for WebM");
    refused("a.png", {"--layer", "foam"},
            "--layer must be all, liquid, droplets, bodies or splash");
    refused("a.gif", {"--sheet"}, "a sheet is one PNG");
    refused("a.png", {"--grid", "2x2"}, "add --sheet");
    refused("a.png", {"--sheet", "--grid", "2x2", "--frames", "5"}, "holds 4 frames, not 5");
    refused("a.png", {"--sheet", "--size", "1080p"}, "the limit is 16384 pixels a side");
    refused("a.png", {"--size", "9000x100", "--supersample", "2"}, "past the limit of 16384");
    refused("a.png", {"--tile", "--fit"}, "choose one");
    refused("a.mp4", {"--fps", "29,97"}, "write decimals with a point");
    CHECK(sandbox.list().empty());
}

TEST_CASE("a full disk is reported, and leaves no half-written file", "[gl]") {
    const Sandbox sandbox;
    for (const std::string name :
         {"a.png", "a%d.png", "a.mp4", "a.webm", "a.mov", "a.gif", "sheet.png"}) {
        Arguments options =
            name == "a.png" ? Arguments() : Arguments{"--frames", "20", "--fps", "10"};
        if (name == "sheet.png") options.emplace_back("--sheet");
        // A limit on the size of files makes writes fail part-way, as a full disk does.
        Arguments command{"prlimit", "--fsize=6000", "env", "--ignore-signal=XFSZ"};
        const Arguments own = sandbox.command(small_render("storm", name, options));
        command.insert(command.end(), own.begin(), own.end());
        const Outcome outcome = run(command);
        CAPTURE(name, outcome.errors);
        CHECK(outcome.status == 1);
        CHECK((contains(outcome.errors, "cannot write") ||
               contains(outcome.errors, "check that the disk has room")));
        CHECK(sandbox.list().empty());
    }
}

TEST_CASE("Ctrl-C ends an ffmpeg that has stopped reading", "[gl]") {
    const Sandbox sandbox;
    const std::string path =
        fake_ffmpeg(sandbox, "echo $$ >pid.part; mv pid.part pid; exec sleep 600");
    os::Process process(
        sandbox.command(small_render("tutorial", "out/a.gif", {"--to", "3000"}), {path}));
    REQUIRE(eventually([&] { return std::filesystem::exists(sandbox / "pid"); }));
    process.interrupt();
    CHECK(process.wait() == 1);
    CHECK(contains(process.errors(), "interrupted before out/a.gif was finished"));
    CHECK_FALSE(std::filesystem::exists(fmt::format("/proc/{}", trimmed(sandbox.read("pid")))));
    CHECK(sandbox.list("out").empty());
}

TEST_CASE("memory does not grow with a video's length, even if ffmpeg lags", "[gl]") {
    const Sandbox sandbox;
    const std::string path = fake_ffmpeg(
        sandbox, "sleep 1; cat >/dev/null; awk '/VmHWM/ {print $2}' /proc/$PPID/status >peak");
    const auto peak_for = [&](const char* frames) {
        sandbox.springwater(
            small_render("tutorial", "a.mp4", {"--size", "640x360", "--frames", frames}), {path});
        return parse_number(sandbox.read("peak")).value() / 1024;
    };
    peak_for("30");  // This one fills the driver's cache of shaders.
    // The 200 more frames are 176 MiB.
    CHECK(peak_for("230") - peak_for("30") < 16);
}

TEST_CASE("the option --saved renders as the scene's own export settings say", "[gl]") {
    const Sandbox sandbox;
    sandbox.write(
        "art/a.toml",
        "[export]\nformat = 'gif'\nfile = 'out/pond'\nwidth = 64\nheight = 48\nfps = 10\nto = 0.5");
    CHECK(sandbox.springwater({"render", "art/a.toml", "--saved", "--to", "0.3"}).status == 0);
    CHECK(decode(sandbox / "art/out/pond.gif", {64, 48}).size() == 3);
    render(sandbox, "plain.png", {}, "art/a.toml");
    CHECK(load_image(sandbox / "plain.png").size == Size{160, 90});
}

}  // namespace springwater::test
