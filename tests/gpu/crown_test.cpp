#include <fmt/format.h>

#include <utility>

#include "gpu/stage.h"
#include "render/crown_shape.h"
#include "scene/table/schema.h"
#include "support/test.h"

namespace springwater::test {
namespace {

struct Blow {
    double velocity = 0;
    double width = 0;
    double seconds = 0;  ///< By which its walls are down.
    Camera camera;
};
constexpr Blow small_blow{-0.08, 0.25, 0.7, {{0, 0.45}, 1.9}};
constexpr Blow medium_blow{-0.22, 0.6, 1.2, {{0, 1.3}, 5.4}};
constexpr Blow big_blow{-0.3, 1.7, 1.7, {{0, 2.6}, 11}};

Scene pond_with(const Blow& blow, std::vector<std::string> overrides = {}) {
    overrides.insert(overrides.begin(), {fmt::format("splash.velocity={}", blow.velocity),
                                         fmt::format("splash.width={}", blow.width)});
    return scene_from(R"(
        splash = [{x = 0}]
        [[pool]]
        ends = "absorbing"
        integrator = "verlet"
        springconstant = 0.014
        damping = 0.06
        spread = 0.012
        node_density = 20
        look = {opacity = 0.85, refraction = 0, reflection = 0}
        droplets.rule = "crown"
    )",
                      overrides);
}

/// Many of the keys that direct its splash are at one end of their range.
Scene extreme_pond(std::uint32_t seed) {
    const RandomKey dice = RandomKey().with(seed);
    Scene scene = pond_with({seed % 5 == 0 ? 2.0 : -std::pow(100, dice.uniform(0)) / 20,
                             std::pow(100, dice.uniform(1)) / 10});
    for (const Parameter& row : section(ItemKind::pool).parameters) {
        const bool directs = row.sub_table() == parameter_of<&CrownDesc::jet>().sub_table() ||
                             row.is<&DropletSettings::gravity, &DropletSettings::drag,
                                    &DropletSettings::speed, &DropletSettings::size>();
        const double pick = dice.with(row.key).uniform(0);
        if (directs && pick < 0.4)
            row.field.set(scene, 0, pick < 0.15 ? row.range.min : row.range.max);
    }
    return scene;
}

Image splash_at(Stage& stage, const Blow& blow, double time, Part part = Part::droplets) {
    stage.player.seek(time);
    return stage.picture(blow.camera, {.transparent = true, .part = part});
}

/// The areas of the joined patches of pixels that are over half opaque, or that are not.
std::vector<int> patches_of(const Image& image, bool solid) {
    std::vector<bool> seen(image.pixels.size());
    std::vector<int> areas;
    std::vector<glm::ivec2> open;
    const auto visit = [&](int x, int y) {
        if (x < 0 || y < 0 || x >= image.size.width || y >= image.size.height) return;
        const auto index = static_cast<std::size_t>(y) * image.size.width + x;
        if (seen[index] || (image.at(x, y).a > 127) != solid) return;
        seen[index] = true;
        open.emplace_back(x, y);
    };
    for (int start = 0; std::cmp_less(start, seen.size()); ++start) {
        visit(start % image.size.width, start / image.size.width);
        if (!open.empty()) areas.push_back(0);
        for (; !open.empty(); ++areas.back()) {
            const glm::ivec2 at = open.back();
            open.pop_back();
            for (int near = 0; near < 9; ++near) visit(at.x + near % 3 - 1, at.y + near / 3 - 1);
        }
    }
    std::ranges::sort(areas, std::greater());
    return areas;
}

int area_of(const Image& image) {
    return static_cast<int>(
        std::ranges::count_if(image.pixels, [](Color pixel) { return pixel.a > 127; }));
}

/// How many opaque pixels of one picture have nothing even faint near them in another.
int strangers(const Image& in, const Image& to, int reach) {
    int count = 0;
    for (int y = reach; y < in.size.height - reach; ++y) {
        for (int x = reach; x < in.size.width - reach; ++x) {
            bool known = in.at(x, y).a < 160;
            for (int dy = -reach; dy <= reach && !known; ++dy) {
                for (int dx = -reach; dx <= reach; ++dx)
                    known = known || to.at(x + dx, y + dy).a > 32;
            }
            count += known ? 0 : 1;
        }
    }
    return count;
}

}  // namespace

TEST_CASE("a crown is one piece when it is largest, and has holes before it breaks up") {
    const Blow blow = GENERATE(small_blow, medium_blow, big_blow);
    Stage stage(pond_with(blow), {192, 192});
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(blow.width, seed);
        stage.player.start(pond_with(blow, {fmt::format("seed={}", seed)}));
        int peak = 0;
        double whole_at_peak = 0;
        bool holed_while_whole = false;
        double least_whole = 1;
        for (int frame = 1; frame <= 20; ++frame) {
            const Image image = splash_at(stage, blow, blow.seconds * frame / 16);
            const int area = area_of(image);
            const double whole = static_cast<double>(patches_of(image, true).at(0)) / area;
            if (area > peak) std::tie(peak, whole_at_peak) = std::pair(area, whole);
            // The largest clear patch is the sky.
            const std::vector<int> clear = patches_of(image, false);
            least_whole = std::min(least_whole, whole);
            if (least_whole > 0.7 && clear.size() > 1 && clear[1] >= 6) holed_while_whole = true;
        }
        CHECK(whole_at_peak >= 0.85);
        CHECK(holed_while_whole);
        CHECK(least_whole < 0.7);
    }
}

TEST_CASE("nothing in a splash pops in or out between close frames") {
    const Blow blow = GENERATE(small_blow, medium_blow, big_blow);
    Stage stage(pond_with(blow), {128, 128});
    for (int seed = 1; seed <= 2; ++seed) {
        stage.player.start(pond_with(blow, {fmt::format("seed={}", seed)}));
        // The pool is in the picture, since things may rightly come out of that and go into it.
        Image before = splash_at(stage, blow, 0, Part::all);
        constexpr int frames = 240;
        for (int frame = 1; frame <= frames; ++frame) {
            CAPTURE(blow.width, seed, frame);
            // Nothing moves as much as four pixels in this time.
            const Image after =
                splash_at(stage, blow, 1.8 * blow.seconds * frame / frames, Part::all);
            CHECK(strangers(after, before, 4) + strangers(before, after, 4) == 0);
            before = after;
        }
    }
}

TEST_CASE("a crown shows in every style and in normals, and a seek finds it as playing does") {
    const std::string style = GENERATE("smooth", "toon", "pixel");
    CAPTURE(style);
    const Scene scene = pond_with(medium_blow, {"style.mode=" + style, "style.resolution=96"});
    Stage stage(scene, {96, 96});
    for (int frame = 0; frame < 20; ++frame) splash_at(stage, medium_blow, frame * 0.02);
    const Image played = splash_at(stage, medium_blow, 0.41, Part::splash);
    // It is about two units wide and one and a half high, at 18 pixels to each.
    CHECK(area_of(played) > 500);
    const Image normals =
        stage.picture(medium_blow.camera,
                      {.transparent = true, .part = Part::splash, .output = RenderOutput::normals});
    CHECK(strangers(played, normals, 1) + strangers(normals, played, 1) == 0);

    stage.player.seek(4);
    CHECK(difference(splash_at(stage, medium_blow, 0.41, Part::splash), played) == 0);
}

TEST_CASE("the surface's line gives way where a crown stands on it") {
    Stage stage(pond_with(medium_blow, {"pool.material=plain", "pool.look.line_color=#ff0000",
                                        "pool.look.line_width=0.06"}),
                {320, 180});
    const Image image = stage.picture_at(0.3);
    const auto on_surface = [&](double x) {
        return stage.color_at(image, {x, stage.player.frame().pools[0].surface_at(x)});
    };
    CHECK(on_surface(3).r > on_surface(3).b);
    CHECK(on_surface(0).r < on_surface(0).b);
}

TEST_CASE("no sheet rises through a roof, or passes a wall") {
    Scene scene = pond_with(medium_blow);
    for (const auto& [position, size] :
         {std::pair(Vec2(-1, 0.9), Vec2(4, 0.2)), std::pair(Vec2(0.9, -1), Vec2(0.2, 4))})
        scene.bodies.push_back({.size = size, .position = position});
    for (BodyDef& body : scene.bodies) body.fixed = body.blocks_water = true;
    Stage stage(scene, {160, 160});
    const double pixel = medium_blow.camera.width / 160;
    for (const double time : {0.15, 0.3, 0.5, 0.8}) {
        CAPTURE(time);
        const Image image = splash_at(stage, medium_blow, time);
        int beyond = 0;
        for (int y = 0; y < 160; ++y) {
            for (int x = 0; x < 160; ++x) {
                const Vec2 at = medium_blow.camera.center + Vec2(x - 79.5, 79.5 - y) * pixel;
                if (image.at(x, y).a > 0 && (at.y > 1 || at.x > 1)) ++beyond;
            }
        }
        CHECK(area_of(image) > 100);
        CHECK(beyond == 0);
    }
}

TEST_CASE("no setting of a crown's keys makes a place that is not a number") {
    Stage stage(pond_with(medium_blow), {32, 32});
    CrownShape shape;
    int traced = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        stage.player.start(extreme_pond(seed));
        for (const double time : {0.001, 0.03, 0.2, 0.7}) {
            stage.picture_at(time);
            const Frame& frame = stage.player.frame();
            for (const LiveBurst& live : stage.renderer.droplets().bursts()) {
                if (!shape.trace(live.burst, live.age_in(frame), frame, 0.02)) continue;
                ++traced;
                for (const glsl::StrandKnot& knot : shape.knots()) {
                    const glsl::vec2 sum = knot.position + knot.along + knot.normal + knot.sides;
                    REQUIRE(std::isfinite(sum.x + sum.y + knot.radius + knot.slope));
                }
            }
            for (const glsl::Droplet& drop : stage.renderer.droplets().read_back())
                REQUIRE(std::isfinite(drop.position.x + drop.position.y + drop.radius));
        }
    }
    CHECK(traced > 100);
}

TEST_CASE("a stone drags air under, which then closes") {
    const auto air_at = [](double time) {
        const auto picture = [&](const std::string& amount) {
            return Stage(scene_from(R"(
                camera = {center = [0, -1.7], width = 4}
                body = [{shape = "circle", radius = 0.3, position = [0, 0.4], velocity = [0, -8], density = 4}]
                pool = [{bottom = -8, droplets.rule = "crown", look = {bubbles = 0, reflection = 0}}]
            )",
                                    {"pool.droplets.amount=" + amount}),
                         {96, 64})
                .picture_at(time);
        };
        const Image with = picture("1");
        const Image without = picture("0");
        int changed = 0;
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 96; ++x)
                changed += difference(with.at(x, y), without.at(x, y)) > 10 ? 1 : 0;
        }
        return changed;
    };
    const int open = air_at(0.26);
    CHECK(open > 50);
    CHECK(air_at(1.2) < open / 2);
}

}  // namespace springwater::test
