#include <fmt/format.h>

#include <cmath>

#include "gpu/stage.h"
#include "support/programs.h"
#include "support/test.h"

namespace springwater::test {

TEST_CASE("a body is drawn where its outline is") {
    const std::string shape =
        GENERATE("size = [3, 1]", "shape = 'circle', radius = 1.2",
                 "shape = 'polygon', points = [[-1.5, 1], [-1, -1], [1, -1], [1.5, 1], [0, -0.4]]");
    Stage stage(scene_from(fmt::format(R"(camera = {{center = [0, 5], width = 8}}
        body = [{{{}, position = [-1, 5], velocity = [2, 2], spin = 100, color = "#f00"}}])",
                                       shape),
                           white_on_black()));
    const Image image = stage.picture_at(0.4);
    const BodyFrame& body = stage.player.frame().bodies.front();
    int covered = 0;
    for (int y = 1; y + 1 < image.size.height; ++y) {
        for (int x = 1; x + 1 < image.size.width; ++x) {
            int inside = 0;
            for (const glm::ivec2 step : {glm::ivec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
                inside += body.contains(stage.centre_of(x + step.x, y + step.y)) ? 1 : 0;
            }
            covered += inside;
            if (inside == 4 && image.at(x, y).r < 100) FAIL("a hole at " << x << ", " << y);
            if (inside == 0 && !body.contains(stage.centre_of(x, y)) && image.at(x, y).r > 200)
                FAIL("a spill at " << x << ", " << y);
        }
    }
    CHECK(covered / 4.0 == Approx(body.area() * 40 * 40).epsilon(0.02));
    CHECK(count_pixels(image, rgb(0xff0000)) > covered / 4 * 3 / 4);
}

TEST_CASE("a sprite is drawn the right way up, and bodies are ordered by z with the water") {
    Image picture({32, 32}, {0, 0, 0, 0});
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < (y < 16 ? 32 : 16); ++x)
            picture.at(x, y) = y < 16 ? rgb(0xff0000) : rgb(0x0000ff);
    }
    const Sandbox sandbox;
    save_png(picture, sandbox / "a.png");
    const double z = GENERATE(0, -2);
    Stage stage(
        scene_from("body = [{shape = 'sprite', size = [4, 4], position = [0, 0], fixed = true}]",
                   white_on_black({"body.sprite=" + to_utf8(sandbox / "a.png"),
                                   fmt::format("body.z={}", z)})));
    const Image image = stage.picture();
    CHECK(stage.color_at(image, {1, 1}) == rgb(0xff0000));
    CHECK(stage.color_at(image, {1, -1}) == rgb(0xffffff));
    CHECK(stage.color_at(image, {-1, -1}) == (z < -1 ? rgb(0x0000ff) : rgb(0xffffff)));
}

TEST_CASE("each source is visible, on its own side of the surface") {
    const std::string source = GENERATE("rain", "drip", "waterfall", "fountain", "bubbles");
    CAPTURE(source);
    Stage stage(
        scene_from(
            fmt::format("camera = {{center = [0, 0], width = 12}}\n[[{}]]\ncolor = '#fff'", source),
            white_on_black({"pool.look.opacity=0", source + ".ripple=0"})),
        {640, 360});
    const Image image = stage.picture_at(1.7);
    int above = 0;
    int below = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            (y < 180 ? above : below) += image.at(x, y).g > 60 ? 1 : 0;
    }
    CHECK((source == "bubbles" ? below : above) > 20);
    CHECK((source == "bubbles" ? above : below) == 0);
}

TEST_CASE("the CPU's sample lands when and where the same droplets do on the GPU") {
    // Few enough that the sample is all of them. Each landing throws a burst at its own x.
    const std::string source =
        GENERATE("rain = [{rate = 20, slant = 20, spray = 50}]", "bubbles = [{spray = 50}]",
                 "fountain = [{rate = 20, position = [0, -0.5], spray = 50}]");
    Stage stage(scene_from("pool = [{wind = 8}]\n" + source));
    std::size_t landings = 0;
    std::vector<Burst> thrown;
    while (stage.player.frame().tick < 200) {
        stage.player.step();
        std::vector<double> cpu;
        for (const LiveBurst& live : stage.renderer.droplets().bursts()) {
            if (live.age > stage.player.frame().tick_seconds) continue;
            const Burst& burst = live.burst;
            thrown.push_back(burst);
            if (burst.owner.kind == Owner::Kind::pool) cpu.push_back(burst.origin().x);
        }
        std::vector<double> gpu;
        for (const glsl::Droplet& droplet : stage.renderer.droplets().read_back()) {
            const Burst& burst = thrown.at(droplet.burst);
            if (droplet.state != glsl::droplet_landing || burst.owner.kind == Owner::Kind::pool)
                continue;
            gpu.push_back(burst.origin().x + droplet.position.x);
        }
        REQUIRE(cpu.size() == gpu.size());
        for (std::size_t i = 0; i < cpu.size(); ++i) REQUIRE(cpu[i] == near(gpu[i], 1e-3));
        landings += cpu.size();
    }
    CHECK(landings >= 8);
}

TEST_CASE("a step shows at its keyframe's time, and not a frame before") {
    const std::string step =
        GENERATE("key = 'body.position', value = [5, 0]", "key = 'body.position', value = [-4, 0]",
                 "key = 'body.angle', value = 45", "key = 'body.size', value = [3, 2]");
    CAPTURE(step);
    Stage stage(scene_from(fmt::format(R"(pool = []
        camera = {{center = [0, 0], width = 16}}
        body = [{{position = [-5, 0], size = [1, 1], fixed = true}}]
        keyframe = [{{time = 1, ease = 'step', {}}}])",
                                       step)));
    const Image before = stage.picture_at(0.5);
    CHECK(difference(stage.picture_at(59.0 / 60), before) == 0);
    CHECK(difference(stage.picture_at(0.999), before) == 0);
    const Image after = stage.picture_at(1);
    CHECK(difference(after, before) > 100);
    CHECK(difference(stage.picture_at(61.0 / 60), after) == 0);
}

TEST_CASE("drops go on until they land or leave the picture") {
    struct Fall {
        std::string things;
        double time = 0;
        Size size{96, 54};
        int row = 52;  ///< Which they must reach.
    };
    const std::string wide = "camera = {center = [0, 0], width = 24}\n";
    const std::string dry =
        "pool = []\nwaterfall = [{position = [0, 6], size = 0.3, rate = 200}]\n";
    for (const Fall& fall : std::vector<Fall>{
             {wide + dry, 3},
             {wide + dry, 5, {24, 96}, 94},
             {wide + dry + "keyframe = [{key = 'camera.center', time = 4, value = [0, -40]}]", 5},
             {wide + "pool = [{}]\nrain = [{speed = 0.5, size = 0.3}]", 30, {96, 54}, 25},
             {wide + "pool = [{bottom = -7}]\nbubbles = [{position = [0, -6], speed = 0.2, size = "
                     "0.4}]",
              40,
              {96, 54},
              29},
             {wide + "splash = [{droplets = 3000}]\n"
                     "pool = [{width = 0.5, left = -0.25, droplets = {gravity = 1, drag = 3, size "
                     "= 0.3}}]",
              23}}) {
        CAPTURE(fall.things);
        Scene scene = scene_from("background.color = '#000'\n" + fall.things);
        for (PoolDef& pool : scene.pools) {
            pool.apply_material(Material::plain);
            pool.look.opacity = pool.look.line_width = 0;
        }
        use_gl();
        RenderedPlayer rendered(scene, {.aspect = fall.size.aspect()});
        Canvas canvas(fall.size);
        rendered.player.seek(fall.time);
        rendered.draw(canvas);
        const Image image = canvas.read();
        int lit = 0;
        for (int x = 0; x < fall.size.width; ++x) lit += image.at(x, fall.row).b > 40 ? 1 : 0;
        CHECK(lit > 0);
    }
}

}  // namespace springwater::test
