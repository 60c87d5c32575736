#include <fmt/format.h>

#include <ranges>

#include "cli/rendering.h"
#include "core/polygon.h"
#include "support/pictures.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Outcome render_flipbook(const Sandbox& sandbox, const std::string& scene, Arguments more) {
    more.insert(more.end(), {"--sheet", "--layer", "splash"});
    return render(sandbox, "hit.png", more, scene);
}

/// Of the pixels that are not clear in any of them.
std::optional<Bounds> painted_in(std::span<const Image> cells) {
    std::optional<Bounds> bounds;
    for (const Image& cell : cells) {
        for (int y = 0; y < cell.size.height; ++y) {
            for (int x = 0; x < cell.size.width; ++x) {
                if (cell.at(x, y).a > 0) join(bounds, Bounds::around(Vec2(x, y) + 0.5, Vec2(0.5)));
            }
        }
    }
    return bounds;
}

bool is_empty(const Image& cell) {
    return !painted_in({&cell, 1});
}

/// Whether nothing touches the sides or the top.
bool is_whole(const Sheet& sheet) {
    const Bounds bounds = painted_in(sheet.cells).value();
    return bounds.x.min >= 1 && bounds.x.max < sheet.cells[0].size.width && bounds.y.min >= 1;
}

double seconds_of(const Sheet& sheet) {
    int milliseconds = 0;
    for (const auto& entry : sheet.json["frames"]) milliseconds += entry["duration"].get<int>();
    return milliseconds / 1000.0;
}

}  // namespace

TEST_CASE("a trim runs from the hit until the last drop lands, even past the duration", "[gl]") {
    const Sandbox sandbox;
    // Drops that leave at 4.905 units a second or less are down within a second.
    sandbox.write("a.toml", R"(duration = 1.2
fountain = [{time = 0.8, duration = 0.1, speed = 4.905, angle_spread = 0, rate = 400, spray = 0}])");
    const Arguments options{"--size", "48x96", "--fit"};
    Arguments trimmed = options;
    trimmed.insert(trimmed.end(), {"--trim", "--grid", "4x3"});
    CHECK_FALSE(contains(render_flipbook(sandbox, "a.toml", trimmed).errors, "warning"));
    const Sheet sheet(sandbox, "hit");
    REQUIRE(sheet.cells.size() == 12);
    CHECK(seconds_of(sheet) == near(1.1, 0.1));
    CHECK_FALSE(is_empty(sheet.cells.front()));
    CHECK(is_empty(sheet.cells.back()));
    CHECK(std::ranges::count_if(sheet.cells, is_empty) <= 2);

    CHECK(contains(render_flipbook(sandbox, "a.toml", options).errors,
                   "warning: the effect is cut off"));
    trimmed.insert(trimmed.end(), {"--set", "fountain.duration=100"});
    CHECK(contains(render_flipbook(sandbox, "a.toml", trimmed).errors,
                   "give its sources a duration"));
    trimmed.insert(trimmed.end(), {"--set", "fountain.time=50"});
    CHECK(contains(render_flipbook(sandbox, "a.toml", trimmed).errors, "nothing to trim to"));
}

TEST_CASE("ripples lengthen neither a trim nor its fit, and are gone by its last frame", "[gl]") {
    const Sandbox sandbox;
    const auto sheet_with = [&](const std::string& damping) {
        sandbox.write("a.toml",
                      "duration = 6\nsplash = [{velocity = -0.5, time = 0.5}]\n[[pool]]\n"
                      "integrator = 'verlet'\nspringconstant = 0.005\ndamping = " +
                          damping);
        render_flipbook(sandbox, "a.toml",
                        {"--trim", "--fps", "10", "--pixels-per-unit", "12", "--crop"});
        return Sheet(sandbox, "hit");
    };
    const Sheet calm = sheet_with("0.1");
    const Sheet lively = sheet_with("0.001");
    CHECK(seconds_of(lively) == near(seconds_of(calm), 0.35));
    CHECK(lively.cells[0].size.width <= calm.cells[0].size.width + 16);
    CHECK(is_empty(lively.cells.back()));
    CHECK(is_whole(lively));
}

TEST_CASE("no glow is left in a trim's last frame", "[gl]") {
    const Sandbox sandbox;
    render_flipbook(sandbox, "splash-small",
                    {"--trim", "--frames", "2", "--pixels-per-unit", "48", "--crop", "--set",
                     "pool.material=lava"});
    CHECK(is_empty(Sheet(sandbox, "hit").cells.back()));
}

TEST_CASE("sheets at one scale have one pivot, and keep their effects' sizes", "[gl]") {
    const Sandbox sandbox;
    std::vector<double> heights;
    for (const std::string scene : {"splash-small", "splash", "splash-big"}) {
        CAPTURE(scene);
        Arguments options{"--trim", "--frames", "8",     "--pixels-per-unit", "8",
                          "--size", "201x90",   "--set", "splash.x=0.33"};
        CHECK_FALSE(contains(render_flipbook(sandbox, scene, options).errors, "warning"));
        const Sheet sheet(sandbox, "hit");
        CHECK(sheet.json["meta"]["pixelsPerUnit"] == 8);
        CHECK(sheet.json["meta"]["slices"][0]["keys"][0]["pivot"] ==
              nlohmann::ordered_json{{"x", 100}, {"y", 90}});
        CHECK(painted_in({sheet.cells.data(), 1})->x.middle() == near(100, 4));
        heights.push_back(90 - painted_in(sheet.cells)->y.min);

        options.emplace_back("--crop");
        render_flipbook(sandbox, scene, options);
        const Sheet cropped(sandbox, "hit");
        const Size size = cropped.cells[0].size;
        CHECK(cropped.json["frames"].front()["pivot"] ==
              nlohmann::ordered_json{{"x", 0.5}, {"y", 1}});
        CHECK(size.height - painted_in(cropped.cells)->y.min == near(heights.back(), 1));
        CHECK(size.height < 1.1 * heights.back() + 8);
        CHECK(is_whole(cropped));
    }
    CHECK((2 * heights[0] < heights[1] && 1.2 * heights[1] < heights[2]));
    CHECK(contains(
        render_flipbook(sandbox, "splash", {"--trim", "--frames", "2", "--pixels-per-unit", "30"})
            .errors,
        "at this scale it needs "));
}

TEST_CASE("a body's splash is framed on the pool that it hits, and only while it lasts", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml",
                  R"(pool = [{left = -20, width = 4, top = 2}, {left = -6, width = 12, bottom = -9}]
body = [{shape = "circle", position = [0, 12], density = 1.5}])");
    const Arguments options{"--sheet",           "--trim", "--transparent", "--frames", "4",
                            "--pixels-per-unit", "8",      "--crop"};
    const auto cell_with = [&](Arguments more) {
        more.insert(more.end(), options.begin(), options.end());
        render(sandbox, "a.png", more, "a.toml");
        return Sheet(sandbox, "a").cells[0].size;
    };
    CHECK(cell_with({}) == cell_with({"--from", "1.2", "--set", "duration=9"}));
    cell_with({"--layer", "splash"});
    CHECK(Sheet(sandbox, "a").json["frames"].front()["pivot"] ==
          nlohmann::ordered_json{{"x", 0.5}, {"y", 1}});
    // With no fit, the hit is found only as the frames are drawn.
    render(sandbox, "a.png",
           {"--sheet", "--fps", "2", "--to", "2", "--set", "camera.center=0,0", "--set",
            "camera.width=16"},
           "a.toml");
    CHECK(Sheet(sandbox, "a").json["frames"].front()["pivot"]["y"] == 0.5);
}

TEST_CASE("a lower edge that is above the water clips, and an empty picture is not cropped",
          "[gl]") {
    const Sandbox sandbox;
    CHECK(contains(
        render_flipbook(sandbox, "splash-small",
                        {"--fps", "2", "--set", "camera.width=16", "--set", "camera.center=0,5"})
            .errors,
        "spray is clipped"));
    sandbox.write("a.toml", "duration = 1");
    CHECK(contains(
        render_flipbook(sandbox, "a.toml", {"--frames", "1", "--pixels-per-unit", "8", "--crop"})
            .errors,
        "nothing to crop to"));
}

TEST_CASE("a fixed scale puts the waterline between two rows of art pixels", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", R"(camera.center = [0.13, 0.37]
style = {mode = "pixel", resolution = 20}
pool = [{left = -2, width = 4, material = "plain", look.line_width = 0}])");
    render(
        sandbox, "a.png",
        {"--sheet", "--frames", "1", "--size", "60x45", "--pixels-per-unit", "9", "--transparent"},
        "a.toml");
    const Sheet sheet(sandbox, "a");
    const Bounds pool = painted_in(sheet.cells).value();
    CHECK(pool.x.size() == 36);
    CHECK(sheet.json["frames"].front()["pivot"]["y"].get<double>() * 45 == near(pool.y.min, 1e-9));
}

TEST_CASE("strays make a fit closer, and shrink away before any edge", "[gl]") {
    const Sandbox sandbox;
    const std::string scene = GENERATE("splash", "splash-toon", "splash-pixel");
    const auto sheet_with = [&](const std::string& strays) {
        const Arguments options{"--trim", "--fit", "--size",   "128x72",
                                "--fps",  "25",    "--strays", strays};
        CHECK_FALSE(contains(render_flipbook(sandbox, scene, options).errors, "warning"));
        return Sheet(sandbox, "hit");
    };
    const Sheet all = sheet_with("0");
    const Sheet most = sheet_with("0.3");
    const auto crown_width = [](const Sheet& sheet) {
        return painted_in({&sheet.cells[4], 1})->x.size();
    };
    CHECK(crown_width(most) > 1.1 * crown_width(all));
    CHECK(most.cells.size() <= all.cells.size());
    CHECK(is_whole(most));
    CHECK(is_empty(most.cells.back()));
}

TEST_CASE("frames are named as in Aseprite, and PixiJS's keys list them", "[gl]") {
    const Sandbox sandbox;
    const auto names_for = [&](Arguments options) {
        options.insert(options.end(), {"--frames", "2", "--size", "16x16"});
        render_flipbook(sandbox, "splash", options);
        const Sheet sheet(sandbox, "hit");
        Names names;
        for (const auto& [name, entry] : sheet.json["frames"].items()) {
            names.push_back(name);
            CHECK(entry["anchor"] == entry["pivot"]);
        }
        CHECK(sheet.json["animations"]["hit"] == names);
        return names;
    };
    CHECK(names_for({}) == Names{"hit 0.png", "hit 1.png"});
    CHECK(names_for({"--frame-names", "{frame}"}) == Names{"0", "1"});
    CHECK(names_for({"--frame-names", "{title}_{frame001}.{extension}"}) ==
          Names{"hit_001.png", "hit_002.png"});
    CHECK(sandbox.list() == Names{"hit.json", "hit.png"});
}

TEST_CASE("patterns travel with the current, in a strip that still loops and tiles", "[gl]") {
    const Sandbox sandbox;
    Image stripes({8, 8}, rgb(0x2040a0));
    for (int y = 0; y < 8; ++y) std::fill_n(&stripes.at(0, y), 3, rgb(0xffffff));
    save_png(stripes, sandbox / "stripes.png");
    const std::string look =
        GENERATE("material = 'lava'",
                 "material = 'plain'\nlook = {texture = 'stripes.png', texture_size = 1}");
    const double current = GENERATE(1.5, -1.5);
    const bool loops = GENERATE(true, false);
    CAPTURE(look, current, loops);
    sandbox.write("a.toml", fmt::format("duration = 2\ncamera = {{center = [0, -1], width = "
                                        "8}}\n[[pool]]\nleft = -4\nwidth = 8\ncurrent = {}\n{}",
                                        current, look));
    Arguments options{"--sheet", "--size",   "128x64", "--fps",
                      "8",       "--frames", "17",     "--transparent"};
    if (loops) options.insert(options.end(), {"--loop", "--tile"});
    render(sandbox, "a.png", options, "a.toml");
    const std::vector<Image> cells = Sheet(sandbox, "a").cells;
    const auto unlikeness = [](const Image& a, int column, const Image& b, int other) {
        int sum = 0;
        for (int y = 48; y < 64; ++y) sum += difference(a.at(column, y), b.at(other % 128, y));
        return sum;
    };
    for (std::size_t frame = 0; frame < 16; ++frame) {
        const auto mismatch = [&](int shift) {
            int sum = 0;
            for (int x = 8; x < 120; ++x)
                sum += unlikeness(cells[frame], x, cells[frame + 1], x + shift);
            return sum;
        };
        // There are 16 pixels in a unit, and 8 frames in a second.
        CHECK(std::ranges::min(std::views::iota(-7, 8), {}, mismatch) == near(2 * current, 1));
    }
    if (!loops) return;
    CHECK(difference(cells[0], cells[16]) == 0);
    std::vector<int> steps(128);
    for (const Image& cell : cells) {
        for (int x = 0; x < 128; ++x) steps[x] += unlikeness(cell, x, cell, x + 1);
    }
    CHECK(steps.back() <= std::ranges::max(std::span(steps).first(127)));
}

TEST_CASE("foam drifts with the current, and round a tile's seam", "[gl]") {
    const Sandbox sandbox;
    sandbox.write("a.toml", R"(splash = [{x = 3, velocity = -0.3, droplets = 0}]
[[pool]]
left = -4
width = 8
current = 2
damping = 0.2
look = {color = "#000", deep_color = "#000", foam_color = "#f00", line_width = 0, foam = 2, foam_life = 5, reflection = 0})");
    render(sandbox, "a.png", {"--tile", "--time", "1.5", "--size", "160x60"}, "a.toml");
    Image foam = load_image(sandbox / "a.png");
    for (Color& pixel : foam.pixels) pixel.a = pixel.r > 128 && pixel.g < 64 ? 255 : 0;
    // From 3 it has gone to 6, which is -2.
    CHECK(painted_in({&foam, 1}).value().x.middle() == near(40, 10));
}

}  // namespace springwater::test
