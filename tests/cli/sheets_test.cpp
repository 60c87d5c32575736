#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "cli/rendering.h"
#include "image/frames.h"
#include "io/os.h"
#include "io/text.h"
#include "support/pictures.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

int pixels_apart(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] == b.pixels[i] ? 0 : 1;
    return count;
}

}  // namespace

TEST_CASE("a sheet holds each frame where its JSON says, with extruded edges", "[gl]") {
    const Sandbox sandbox;
    const Arguments range{"--size", "48x40", "--fps", "12", "--frames", "7", "--transparent"};
    render(sandbox, "%d.png", range, "splash");
    Arguments sheet_options = range;
    sheet_options.emplace_back("--sheet");
    render(sandbox, "a \"hit\".png", sheet_options, "splash");
    const Image sheet = load_image(sandbox / "a \"hit\".png");
    const auto json = nlohmann::ordered_json::parse(sandbox.read("a \"hit\".json"));
    CHECK(json["meta"]["image"] == "a \"hit\".png");
    CHECK((json["meta"]["size"]["w"] == sheet.size.width &&
           json["meta"]["size"]["h"] == sheet.size.height));
    REQUIRE(json["frames"].size() == 7);
    int frame = 0;
    int milliseconds = 0;
    for (const auto& entry : json["frames"]) {
        const int x = entry["frame"]["x"];
        const int y = entry["frame"]["y"];
        if (frame < 2) CHECK((x == 2 + 52 * frame && y == 2));
        const Image own = load_image(sandbox / fmt::format("{}.png", frame++));
        CHECK(difference(cropped(sheet, x, y, {entry["frame"]["w"], entry["frame"]["h"]}), own) ==
              0);
        CHECK(sheet.at(x - 2, y + 30) == own.at(0, 30));
        CHECK(sheet.at(x + 49, y + 41) == own.at(47, 39));
        milliseconds += entry["duration"].get<int>();
    }
    CHECK(milliseconds == 583);
    sandbox.write("data.json", "{}");
    CHECK(contains(sandbox.springwater(small_render("splash", "data.png", sheet_options)).errors,
                   "data.json is not a sprite sheet's"));
    CHECK(sandbox.read("data.json") == "{}");
    // The camera is 12.6 units wide, and its middle is 2.3 above the water.
    CHECK(json["meta"]["slices"][0]["keys"][0]["pivot"] ==
          nlohmann::ordered_json{{"x", 24}, {"y", 29}});
}

TEST_CASE("clipped spray is warned of, and fitting the camera holds it all", "[gl]") {
    const Sandbox sandbox;
    Arguments options{"--sheet", "--grid",  "4x2",    "--size", "64x64",         "--fps",
                      "6",       "--layer", "splash", "--set",  "camera.width=2"};
    CHECK(contains(render(sandbox, "a.png", options, "splash").errors, "spray is clipped"));
    options.emplace_back("--fit");
    CHECK_FALSE(contains(render(sandbox, "a.png", options, "splash").errors, "clipped"));
    const Image sheet = load_image(sandbox / "a.png");
    REQUIRE(sheet.size == Size{256, 128});
    int furthest = 0;
    for (int i = 0; i < 256 * 128; ++i) {
        if (sheet.pixels[i].a > 0)
            furthest = std::max({furthest, std::abs(2 * (i % 64) - 63), 63 - 2 * (i / 256 % 64)});
    }
    CHECK((furthest > 50 && furthest < 63));
}

TEST_CASE("a pixel-art lava strip loops and tiles with no seam", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", R"(duration = 1.3333
style = {mode = "pixel", resolution = 64, palette = ["#2b0f10", "#8f1004", "#e0480c", "#ff8a12", "#fff0a3"]}
pool = [{left = -3, width = 6, bottom = -1.8, material = "lava", integrator = "verlet"}]
wave = [{wavelength = 3, speed = 2}]
splash = [{x = 2.8, time = 1, velocity = -0.3}])");
    const Outcome outcome = render(sandbox, "a.png",
                                   {"--sheet", "--grid", "16x2", "--size", "64x32", "--fps", "12",
                                    "--to", "2.6667", "--loop", "--tile", "--transparent"},
                                   "a.toml");
    CHECK(contains(outcome.errors, "a lap is 16 frames and 67 ticks"));
    CHECK_FALSE(contains(outcome.errors, "does not close"));
    const Image sheet = load_image(sandbox / "a.png");
    const auto frame = [&](int number) {
        return cropped(sheet, number % 16 * 64, number / 16 * 32, {64, 32});
    };
    std::vector<int> steps;
    std::vector<int> across(64);
    for (int number = 0; number < 16; ++number) {
        const Image image = frame(number);
        CHECK(difference(image, frame(number + 16)) == 0);
        steps.push_back(pixels_apart(image, frame((number + 1) % 16)));
        for (int x = 0; x < 64; ++x)
            across[x] += pixels_apart(cropped(image, x, 0, {1, 32}),
                                      cropped(image, (x + 1) % 64, 0, {1, 32}));
    }
    // Each seam is no larger a step than others that are not seams.
    CHECK(std::ranges::min(steps) > 30);
    CHECK(steps.back() <= std::ranges::max(std::span(steps).first(15)));
    CHECK(across.back() <= std::ranges::max(std::span(across).first(63)));
}

TEST_CASE("a loop that cannot close is rendered, with a warning", "[gl]") {
    const Sandbox sandbox;
    const std::string errors =
        render(sandbox, "a.png", {"--loop", "--set", "pool.damping=0"}, "splash").errors;
    CHECK(contains(errors, "warning: the loop does not close, and has a seam of "));
    CHECK(contains(errors, "too little damping"));
}

TEST_CASE("a sweep is a labelled grid of the renders that --set gives", "[gl]") {
    const Sandbox sandbox;
    const Outcome outcome = sandbox.springwater(
        {"sweep", "splash", "--vary", "camera.center=[0,1],[2, 1],[4,0]", "--vary",
         "pool.material=\"acid\",lava", "--size", "160x90", "--time", "0.4", "-o", "grid.png"});
    REQUIRE(outcome.errors.empty());
    const Image grid = load_image(sandbox / "grid.png");
    // Cells this small have their keys in a title.
    REQUIRE(grid.size == Size{2 + 3 * 162, 20 + 2 * 110});
    render(sandbox, "cell.png",
           {"--set", "camera.center=2,1", "--set", "pool.material=lava", "--time", "0.4"},
           "splash");
    CHECK(difference(cropped(grid, 164, 130, {160, 90}), load_image(sandbox / "cell.png")) == 0);
    const Image caption = cropped(grid, 164, 220, {160, 20});
    CHECK(difference(caption, Image(caption.size, caption.at(0, 0))) > 80);
    CHECK(difference(caption, cropped(grid, 164, 110, {160, 20})) > 80);

    CHECK(sandbox
              .springwater({"sweep", "splash", "--vary", "seed=1,2", "--size", "160x90", "--frames",
                            "3", "-o", "grid.mp4"})
              .status == 0);
    CHECK(decode(sandbox / "grid.mp4", {326, 112}).size() == 3);
    CHECK(contains(
        sandbox.springwater({"sweep", "splash", "--vary", "pool.spread=0.1,7", "-o", "no.png"})
            .errors,
        "spread must be a number from 0 to 1, not 7"));
}

TEST_CASE("the manual's recipe for GNU parallel gives the frames of one render", "[gl]") {
    const Sandbox sandbox;
    const std::string manual = read_file(source_folder() / "docs/capture.md", 1U << 20U);
    const std::size_t start = manual.find("seq 0 ");
    REQUIRE(start != std::string::npos);
    const std::string recipe = manual.substr(start, manual.find("\n```", start) - start);
    // The recipe runs as it is written, and a wrapper makes its renders small.
    const Arguments options{"--size=64x36", "--fps=7", "--loop", "--motion-blur=0.5",
                            "--blur-samples=2"};
    Arguments whole = sandbox.command({});
    sandbox.write("bin/springwater", fmt::format("#!/bin/sh\nexec '{}' \"$@\" {}\n", whole.back(),
                                                 fmt::join(options, " ")));
    std::filesystem::permissions(sandbox / "bin/springwater", std::filesystem::perms::owner_all);
    sandbox.write("pond.toml", "duration = 4\nrain = [{}]\nsplash = [{time = 0.8}]\npool.wind = 3");
    const Outcome outcome =
        run({"env", "-C", to_utf8(sandbox / "."), "PARALLEL_HOME=" + to_utf8(sandbox / "parallel"),
             fmt::format("PATH={}:/usr/bin:/bin", to_utf8(sandbox / "bin")), "sh", "-ec",
             recipe + "\nspringwater render pond.toml -o whole/%04d.png"});
    CAPTURE(outcome.errors);
    REQUIRE(outcome.status == 0);
    REQUIRE(sandbox.list("whole").size() == 28);
    REQUIRE(sandbox.list("frames") == sandbox.list("whole"));
    for (const std::string& name : sandbox.list("whole"))
        CHECK((sandbox.read("frames/" + name) == sandbox.read("whole/" + name)));
}

}  // namespace springwater::test
