#include <cmath>

#include "gpu/stage.h"
#include "render/droplet_field.h"
#include "render/spray_extent.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr const char* crowded_splash = R"(
    camera = {center = [0, 1], width = 8}
    background.color = "#203040"
    splash = [{x = 0.5, velocity = -0.5, width = 1, droplets = 6000}]
    pool = [{material = "plain", look.opacity = 0.3}]
)";

struct Drawn {
    Image image;
    GLuint triangles = 0;
};

Drawn drawn(Stage& stage, bool splats) {
    stage.draw(stage.canvas);  // The first frame also draws the noise.
    GLuint query = 0;
    glCreateQueries(GL_PRIMITIVES_GENERATED, 1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    stage.renderer.draw(stage.player.frame(), stage.canvas,
                        camera_of(stage.player.scene(), stage.canvas.size().aspect()),
                        {.shortcuts = splats});
    glEndQuery(GL_PRIMITIVES_GENERATED);
    Drawn result{stage.canvas.read()};
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &result.triangles);
    glDeleteQueries(1, &query);
    return result;
}

}  // namespace

TEST_CASE("the splat draws what quads do, with none of their triangles") {
    const std::string setting =
        GENERATE("pool.droplets.color=#ffffff", "pool.droplets.color=#ff804020",
                 "pool.droplets.stretch=0", "pool.droplets.size=0.01", "pool.droplets.aim=70",
                 "pool.material=water", "camera.center=[2.5, 3]");
    const double time = GENERATE(0.11, 0.53);
    CAPTURE(setting, time);
    Stage stage(scene_from(crowded_splash, {setting}), {321, 180});
    stage.player.seek(time);
    const Drawn quads = drawn(stage, false);
    const Drawn splat = drawn(stage, true);
    CHECK(quads.triangles - splat.triangles > 11'900);
    CHECK(difference(splat.image, quads.image) <= 5);
}

TEST_CASE("large droplets, and a few small ones, are quads") {
    const std::string setting = GENERATE("pool.droplets.size=0.5", "splash.droplets=300");
    Stage stage(scene_from(crowded_splash, {setting}));
    stage.player.seek(0.3);
    CHECK(drawn(stage, true).triangles == drawn(stage, false).triangles);
}

TEST_CASE("a pixel that very many droplets cross is opaque, and spills into no other") {
    // A stream two pixels wide, at each place in a word of the sums.
    const std::string left = GENERATE("rain.left=0", "rain.left=0.025");
    Stage stage(scene_from(R"(
        pool = []
        camera = {center = [0, 0], width = 8}
        background.color = "#000000"
        rain = [{rate = 400000, width = 0.001, height = 1, speed = 2, size = 0.04, stretch = 0, color = "#ffffff"}])",
                           {left}));
    stage.player.seek(0.3);
    const Image splat = drawn(stage, true).image;
    CHECK(count_pixels(splat, {255, 255, 255, 255}) > 40);
    CHECK(count_pixels(splat, {0, 0, 0, 255}) ==
          count_pixels(drawn(stage, false).image, {0, 0, 0, 255}));
    CHECK(drawn(stage, true).image == splat);
}

TEST_CASE("a splatted frame is the same bytes however its time was reached") {
    const Scene scene = scene_from(std::string(crowded_splash) + R"(
        rain = [{rate = 1500, size = 0.03, stretch = 0.005, speed = 9, height = 4}])");
    Stage played(scene);
    for (int frame = 1; frame <= 30; ++frame) {
        played.player.advance(0.07);
        if (frame % 6 == 0) CHECK(played.picture() == Stage(scene).picture_at(0.07 * frame));
    }
}

TEST_CASE("no droplet leaves the extent that is worked out for its burst") {
    const std::string source = GENERATE(
        "splash = [{x = 2, velocity = -2, width = 1}]\npool = [{droplets = {aim = 40, drag = 1}}]",
        "splash = [{x = 2}]\npool = [{droplets = {rule = 'article', gravity = 30}}]",
        "splash = [{x = 2, velocity = -1.5}, {time = 0.3, x = 2.5, velocity = -0.1, droplets = "
        "500}]",
        "rain = [{rate = 3000, slant = -30}]", "waterfall = [{velocity = [3, 2]}]",
        "fountain = [{aim = -50, angle_spread = 60, position = [0, 2]}]");
    CAPTURE(source);
    Stage stage(scene_from(source));
    const DropletField& field = stage.renderer.droplets();
    int checked = 0;
    int strays = 0;
    for (int moment = 0; moment < 25; ++moment) {
        stage.player.advance(0.1);
        const std::vector<glsl::Droplet> droplets = field.read_back();
        for (const LiveBurst& live : field.bursts()) {
            const SprayExtent extent = extent_of(live, 0);
            for (const glsl::Droplet& droplet : std::span(droplets).subspan(
                     live.droplets.first - field.window().first, live.droplets.size())) {
                if (droplet.state == glsl::droplet_gone || droplet.age <= 0) continue;
                const Vec2 at = live.burst.origin() + Vec2(droplet.position);
                const Vec2 nearest(extent.bounds.x.clamp(at.x), extent.bounds.y.clamp(at.y));
                strays +=
                    length(at - nearest) > 1e-4 || droplet.radius > live.burst.largest_radius() ? 1
                                                                                                : 0;
                ++checked;
            }
        }
    }
    CHECK(checked > 200);
    CHECK(strays == 0);
}

}  // namespace springwater::test
