#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "cli/rendering.h"
#include "support/pictures.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A pixel's vector, in pixels to the right and down.
Vec2 vector_at(const Sheet& motion, std::size_t cell, int x, int y) {
    const Image& map = motion.cells.at(cell);
    return (Vec2(map.at(x, y).r, map.at(x, y).g) / 127.5 - 1.0) *
           Vec2(map.size.width, -map.size.height) *
           motion.json["meta"]["motionScale"].get<double>();
}

/// As a GPU filters it, multiplied by alpha.
glm::dvec4 filtered(const Image& image, Vec2 point) {
    const auto texel = [&](int right, int down) {
        const Color color = image.at(
            std::clamp(static_cast<int>(std::floor(point.x)) + right, 0, image.size.width - 1),
            std::clamp(static_cast<int>(std::floor(point.y)) + down, 0, image.size.height - 1));
        return glm::dvec4(color.r, color.g, color.b, 255) * (color.a / 255.0);
    };
    const Vec2 share = glm::fract(point);
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x),
                    glm::mix(texel(0, 1), texel(1, 1), share.x), share.y);
}

}  // namespace

TEST_CASE("motion vectors rebuild the frames between a splash's cells far better than a cross-fade",
          "[gl]") {
    const Sandbox sandbox;
    const std::string rule = GENERATE("crown", "strength");
    const std::string layer = GENERATE("splash", "all");
    CAPTURE(rule, layer);
    const auto make = [&](const std::string& name, Arguments options) {
        options.insert(options.end(),
                       {"--sheet", "--size", "192x144", "--layer", layer, "--set", "camera.width=7",
                        "--set", "camera.center=0,1.5", "--set", "pool.droplets.rule=" + rule});
        render(sandbox, name, options, "splash");
    };
    make("cells.png", {"--fps", "12", "--frames", "16", "--with-motion-vectors"});
    make("truth.png", {"--fps", "48", "--frames", "60"});
    const Sheet colors(sandbox, "cells");
    const Sheet motion(sandbox, "cells", "_motion");
    const Sheet truth(sandbox, "truth");
    double rebuilt = 0;
    double faded = 0;
    for (std::size_t frame = 0; frame < truth.cells.size(); ++frame) {
        const std::size_t cell = frame / 4;
        const double blend = static_cast<double>(frame % 4) / 4;
        for (int i = 0; i < 192 * 144; ++i) {
            const int x = i % 192;
            const int y = i / 192;
            const Vec2 here(x, y);
            // As Unity's flipbook player does.
            const auto error = [&](Vec2 way, Vec2 next_way) {
                const glm::dvec4 miss =
                    glm::mix(filtered(colors.cells[cell], here - blend * way),
                             filtered(colors.cells[cell + 1], here + (1 - blend) * next_way),
                             blend) -
                    filtered(truth.cells[frame], here);
                return glm::dot(miss, miss);
            };
            rebuilt += error(vector_at(motion, cell, x, y), vector_at(motion, cell + 1, x, y));
            faded += error(Vec2(0), Vec2(0));
        }
    }
    CHECK(rebuilt / faded < 0.5);
}

TEST_CASE("a vector is the true motion of a body, a drop, the surface or the camera", "[gl]") {
    const Sandbox sandbox;
    // There are 16 pixels in a unit, and the origin is at (64, 64). A frame is a tenth of a second.
    const auto motion_of = [&](const std::string& scene, const std::string& from = "1") {
        sandbox.write("a.toml", "camera = {center = [0, 0], width = 8}\n" + scene);
        render(sandbox, "a.png",
               {"--sheet", "--motion-vectors", "--transparent", "--size", "128x128", "--fps", "10",
                "--from", from, "--frames", "1"},
               "a.toml");
        return Sheet(sandbox, "a");
    };
    const auto is_near = [](Vec2 found, Vec2 expected) {
        CAPTURE(found.x, found.y);
        CHECK(length(found - expected) < 0.25);
    };
    SECTION("a body that goes and turns, and the pixels that it is about to reach") {
        const Sheet sheet = motion_of(R"(pool = []
body = [{position = [-4, 0], size = [3, 1], angle = -60}]
keyframe = [{key = "body.position", time = 2, value = [4, 0], ease = "linear"},
            {key = "body.angle", time = 2, value = 60, ease = "linear"}])");
        is_near(vector_at(sheet, 0, 64, 64), {6.4, 0});
        is_near(vector_at(sheet, 0, 80, 64), {6.4, -16.5 * std::sin(radians(6))});
        CHECK(sheet.cells[0].at(80, 64).b == 255);
        CHECK(vector_at(sheet, 0, 93, 62).x == near(6.4, 0.5));
        CHECK(sheet.cells[0].at(93, 62).b == 0);
        CHECK(sheet.cells[0].at(5, 5) == rgb(0x808000));
    }
    SECTION("but not a jump, of a body or the camera") {
        const Sheet sheet = motion_of(R"(body = [{position = [0, 2]}]
keyframe = [{key = "body.position", time = 1.04, value = [3, 2], ease = "step"},
            {key = "camera.center", time = 1.04, value = [-2, 0], ease = "step"}])");
        REQUIRE(sheet.cells[0].at(64, 32).b == 255);
        is_near(vector_at(sheet, 0, 64, 32), {0, 0});
    }
    SECTION("a body that goes round a tile, at the seam of a loop") {
        sandbox.write("a.toml", R"(duration = 2
pool = [{left = -4, width = 8}]
body = [{position = [-4, 1]}]
keyframe = [{key = "body.position", time = 2, value = [4, 1], ease = "linear"}])");
        render(
            sandbox, "a.png",
            {"--sheet", "--motion-vectors", "--loop", "--tile", "--size", "128x128", "--fps", "5"},
            "a.toml");
        CHECK(Sheet(sandbox, "a").json["meta"]["motionScale"].get<double>() == near(0.1, 0.015));
    }
    SECTION("a falling drop") {
        const std::string drop = R"(pool = []
fountain = [{position = [0, 3], aim = 180, speed = 1, angle_spread = 0, rate = 50, duration = 0.02, size = 0.4}])";
        const Sheet sheet = motion_of(drop, "0.5");
        const Sheet later = motion_of(drop, "0.6");
        const auto lowest = [](const Sheet& of) {
            int y = 127;
            while (y > 0 && of.cells[0].at(64, y).b < 128) --y;
            return y;
        };
        REQUIRE(lowest(later) - lowest(sheet) > 4);
        CHECK(vector_at(sheet, 0, 64, lowest(sheet)).y == near(lowest(later) - lowest(sheet), 1));
    }
    SECTION("a surface that rises as it flows") {
        const Sheet sheet = motion_of(R"(pool = [{top = -1, current = -2}]
keyframe = [{key = "pool.top", time = 2, value = 1, ease = "linear"}])");
        is_near(vector_at(sheet, 0, 64, 64), {-3.2, -1.6});
    }
    SECTION("still water, under a camera that pans") {
        const Sheet sheet = motion_of(
            R"(keyframe = [{key = "camera.center", time = 2, value = [2, 0], ease = "linear"}])");
        is_near(vector_at(sheet, 0, 64, 100), {-1.6, 0});
        is_near(vector_at(sheet, 0, 5, 5), {-1.6, 0});
    }
}

TEST_CASE("the maps of one run are those of separate runs, and line up", "[gl]") {
    const Sandbox sandbox;
    const auto make = [&](const std::string& name, Arguments options) {
        options.insert(options.end(), {"--sheet", "--layer", "splash", "--trim", "--fit",
                                       "--strays", "0.1", "--frames", "6"});
        render(sandbox, name, options, "splash-toon");
    };
    make("all.png", {"--with-normals", "--with-motion-vectors"});
    make("color.png", {});
    make("normals.png", {"--normals"});
    make("motion.png", {"--motion-vectors"});
    CHECK((sandbox.read("all.png") == sandbox.read("color.png")));
    CHECK((sandbox.read("all_normals.png") == sandbox.read("normals.png")));
    CHECK((sandbox.read("all_motion.png") == sandbox.read("motion.png")));
    CHECK_FALSE(contains(sandbox.read("motion.png"), "sRGB"));
    const Sheet colors(sandbox, "all");
    CHECK(colors.json["meta"]["normalMap"] == "all_normals.png");
    CHECK(colors.json["meta"]["motionMap"] == "all_motion.png");
    CHECK(colors.json["meta"]["motionScale"] ==
          Sheet(sandbox, "motion").json["meta"]["motionScale"]);

    const Image normals = Sheet(sandbox, "all", "_normals").cells[0];
    const Image motion = Sheet(sandbox, "all", "_motion").cells[0];
    int solid = 0;
    int apart = 0;
    for (std::size_t i = 0; i < normals.pixels.size(); ++i) {
        CHECK(std::abs(normals.pixels[i].a - motion.pixels[i].b) <= 1);
        solid += colors.cells[0].pixels[i].a > 128 ? 1 : 0;
        apart += std::abs(colors.cells[0].pixels[i].a - motion.pixels[i].b) > 128 ? 1 : 0;
    }
    CHECK((solid > 300 && apart < solid / 50));
}

}  // namespace springwater::test
