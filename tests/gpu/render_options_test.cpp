#include "capture/plan_renderer.h"
#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Frames as `render` draws them.
std::vector<Image> render_frames(const Scene& scene, ExportDef settings,
                                 std::initializer_list<FrameNumber> frames = {0}) {
    use_gl();
    if (settings.width == ExportDef().width) {
        settings.width = 192;
        settings.height = 108;
    }
    RenderPlan plan(scene, settings, frames.size() > 1 ? "%d.png" : "still.png");
    Renderer passes;
    PlanRenderer renderer(plan, passes);
    REQUIRE(renderer.prepare([] { return true; }));
    std::vector<Image> images;
    for (const FrameNumber frame : frames) {
        REQUIRE(renderer.draw(frame, [] { return true; }));
        images.push_back(renderer.canvas().read());
    }
    CHECK(renderer.warnings().empty());
    return images;
}

int count_where(const Image& image, auto test) {
    return static_cast<int>(std::ranges::count_if(image.pixels, test));
}
int count_solid(const Image& image) {
    return count_where(image, [](Color pixel) { return pixel.a > 0; });
}

/// The mean difference between two columns.
double step_between(const Image& image, int a, int b) {
    double sum = 0;
    for (int y = 0; y < image.size.height; ++y) sum += difference(image.at(a, y), image.at(b, y));
    return sum / image.size.height;
}

constexpr const char* centred = "camera = {center = [0, 0], width = 8}\n";

}  // namespace

TEST_CASE("transparent white water has white pixels wherever it is partly clear") {
    const Scene scene =
        scene_from(std::string(centred) + "splash = [{}]\nbackground.scenery = 'hills'",
                   white_on_black({"pool.look.opacity=0.6", "pool.droplets.amount=3",
                                   "pool.droplets.color=#fff"}));
    for (const ExportDef& settings :
         {ExportDef{.time = 0.3, .transparent = true},
          ExportDef{.time = 0.3, .transparent = true, .supersample = 2, .motion_blur = 1}}) {
        const Image image = render_frames(scene, settings)[0];
        CHECK(image.at(2, 2).a == 0);
        CHECK(image.at(2, 100).a == near(153, 1));
        CHECK(count_where(image, [](Color pixel) { return pixel.a > 0 && pixel.a < 140; }) > 200);
        CHECK(count_where(image, [](Color pixel) {
                  return pixel.a > 0 && std::min({pixel.r, pixel.g, pixel.b}) < 254;
              }) == 0);
    }
}

TEST_CASE("a transparent glow keeps its light") {
    const Scene scene =
        scene_from(std::string(centred) + "background.color = '#000'\npool.material = 'lava'",
                   {"pool.look.fumes=0", "pool.look.embers=0"});
    const Color over_black = render_frames(scene, {})[0].at(96, 44);
    const Color clear = render_frames(scene, {.transparent = true})[0].at(96, 44);
    CHECK((over_black.r > 60 && clear.a > 10 && clear.a < 128));
    glm::vec4 light = to_light(clear);
    light.a = 1;
    CHECK(difference(to_color(light), over_black) <= 2);
}

TEST_CASE("each part holds only itself, and the splash no pool") {
    const Scene scene = scene_from(std::string(centred) +
                                   "pool.integrator = 'verlet'\nsplash = [{time = 0.5, x = -2, "
                                   "width = 0.5}]\nbody = [{fixed = true, position = [3, 1.5]}]");
    const auto only = [&](Part part, double time) {
        return render_frames(scene, {.time = time, .part = part})[0];
    };
    CHECK(count_solid(only(Part::bodies, 0.8)) == near(24 * 12, 40));
    CHECK(count_solid(only(Part::droplets, 0.2)) == 0);
    CHECK(count_solid(only(Part::droplets, 0.8)) > 100);
    CHECK(only(Part::liquid, 0.2).at(168, 18).a == 0);
    CHECK(count_solid(only(Part::liquid, 0.2)) == near(192 * 55, 192));
    CHECK(count_solid(only(Part::splash, 0.2)) == 0);
    const Image splash = only(Part::splash, 0.8);
    const auto strongest_in_row = [&](int y) {
        return std::ranges::max(std::span(splash.pixels).subspan(std::size_t{192} * y, 192), {},
                                &Color::a)
            .a;
    };
    CHECK(strongest_in_row(54) == 0);
    CHECK((strongest_in_row(49) > 0 && strongest_in_row(49) < 200));
    CHECK(std::ranges::max(splash.pixels, {}, &Color::a).a > 200);
}

TEST_CASE("a normal map has Y up, and unit normals") {
    const Image image = render_frames(
        scene_from(std::string(centred) +
                   "body = [{fixed = true, shape = 'circle', radius = 0.8, position = [0, 1.25]}]"),
        {.normals = true})[0];
    CHECK(image.at(3, 3) == rgb(0x8080ff));
    CHECK(image.at(20, 54).g > 220);
    CHECK((image.at(96, 8).g > 200 && image.at(96, 40).g < 56));
    CHECK((image.at(112, 24).r > 200 && image.at(80, 24).r < 56));
    const auto off_unit = [](Color pixel) {
        return std::abs(std::hypot(pixel.r - 127.5, pixel.g - 127.5, pixel.b - 127.5) - 127.5) >
               1.5;
    };
    CHECK(count_where(image, off_unit) == 0);
}

TEST_CASE("supersampling is the mean of a larger picture") {
    const Scene scene = scene_from(std::string(centred) + "splash = [{}]",
                                   white_on_black({"pool.droplets.amount=2"}));
    const Image large = render_frames(scene, {.width = 576, .height = 324, .time = 0.3})[0];
    Image expected({192, 108});
    for (int i = 0; i < 192 * 108; ++i) {
        glm::vec4 sum(0);
        for (int sample = 0; sample < 9; ++sample)
            sum += to_light(large.at(i % 192 * 3 + sample % 3, i / 192 * 3 + sample / 3));
        expected.pixels[i] = to_color(sum / 9.0F);
    }
    CHECK(difference(render_frames(scene, {.time = 0.3, .supersample = 3})[0], expected) <= 2);
    CHECK(difference(render_frames(scene, {.time = 0.3})[0], expected) > 10);
}

TEST_CASE("motion blur smears a body by its speed, about its own place") {
    const Scene scene =
        scene_from(std::string(centred) +
                   "gravity = 0\npool = []\nbody = [{position = [-4, 0], velocity = [4, 0]}]");
    const Image image = render_frames(
        scene, {.fps = 4, .transparent = true, .motion_blur = 1, .blur_samples = 32})[0];
    // It is a unit wide and moves a unit, so its cover is a triangle two units wide.
    for (const int x : {60, 76, 84, 96, 108, 116, 130})
        CHECK(image.at(x, 54).a == near(255 * std::max(0.0, 1 - std::abs(x + 0.5 - 96) / 24), 6));
}

TEST_CASE("a loop's second lap equals its first, with rain, wind, droplets and every effect") {
    const Scene scene = scene_from(std::string(centred) + R"(duration = 1.3
rain = [{rate = 70}]
splash = [{time = 1.1, x = 1}]
bubbles = [{}]
pool = [{wind = 5, droplets.ripple = 1, look = {band = 0.4, crust = 0.3, glow = 0.4, embers = 1, fumes = 1}}])");
    const std::vector<Image> frames =
        render_frames(scene, {.fps = 24, .loop = true}, {0, 1, 13, 30, 31, 32, 44, 61});
    for (int i = 0; i < 4; ++i) CHECK(difference(frames[i], frames[i + 4]) <= 2);
    CHECK(difference(frames[0], frames[1]) > 50);
}

TEST_CASE("nothing jumps as a loop starts again") {
    const Scene scene = scene_from(std::string(centred) + R"(duration = 2
pool = [{wind = 5, look = {band = 0.4, crust = 0.3, glow = 0.4, embers = 1, fumes = 1}}])");
    // A thousandth of a second apart, the last frame and the first are all but the same.
    const std::vector<Image> frames =
        render_frames(scene, {.fps = 1000, .loop = true}, {1998, 1999, 2000});
    CHECK(difference(frames[1], frames[2]) <= 2 * difference(frames[0], frames[1]) + 2);
    CHECK(difference(frames[0], frames[1]) < 30);
}

TEST_CASE("a tile's two sides meet, spray and all") {
    const Scene scene = scene_from(R"(background.scenery = "hills"
splash = [{x = 3.4, width = 0.4}]
pool = [{left = -3.5, width = 7, wind = 5, node_density = 20, look = {crust = 0.5, glow = 1, fumes = 1}}])");
    const Image image = render_frames(scene, {.time = 0.35, .tile = true})[0];
    CHECK(step_between(image, 191, 0) <
          1.3 * std::max(step_between(image, 190, 191), step_between(image, 0, 1)));
    CHECK(step_between(image, 191, 40) > 3 * step_between(image, 191, 0));
    const Image spray =
        render_frames(scene, {.time = 0.35, .tile = true, .part = Part::droplets})[0];
    int on_the_left = 0;
    for (int i = 0; i < 108 * 40; ++i) on_the_left += spray.at(i % 40, i / 40).a > 0 ? 1 : 0;
    CHECK(on_the_left > 30);
}

TEST_CASE("in a tile, ground that overhangs one side keeps the water out at the other") {
    // The tile is 24 pixels to a unit. The rock's copy is the first 24, and goes down to the 78th.
    const Image liquid = render_frames(
        scene_from(
            "camera = {center = [0, 0]}\npool = [{left = -4, width = 8}]\n"
            "body = [{position = [4, 0], size = [2, 2], fixed = true, blocks_water = true}]"),
        {.tile = true, .part = Part::liquid})[0];
    for (const int x : {12, 180}) {
        CHECK(liquid.at(x, 66).a == 0);
        CHECK(liquid.at(x, 90).a > 0);
    }
    CHECK(liquid.at(30, 66).a > 0);
}

TEST_CASE("in a tile, a ribbon is drawn however often it goes round") {
    const Image image = render_frames(
        scene_from("camera = {center = [0, 0]}\npool = [{left = -4, width = 8}]\n"
                   "waterfall = [{position = [0, 2.25], velocity = [50, 0], width = 0.1, "
                   "form = 'ribbon', spray = 0, rate = 0}]",
                   {"pool.material=plain"}),
        {.time = 0.7, .tile = true, .transparent = true})[0];
    // It falls from the picture's top, and passes the middle every 0.16 seconds.
    const auto alpha_after = [&](double laps) {
        return image.at(96, static_cast<int>(24 * 9.81 / 2 * std::pow(0.16 * laps, 2))).a;
    };
    for (const double laps : {2, 3, 4}) {
        CAPTURE(laps);
        CHECK(alpha_after(laps) > 40);
        CHECK(alpha_after(laps - 0.5) == 0);
    }
}

TEST_CASE(
    "a sheet that is not fitted plays its scene once, and finds what a survey beforehand would") {
    use_gl();
    const Scene scene =
        scene_from(R"(pool = [{left = -20, width = 4, top = 2}, {left = -6, width = 12}]
camera = {center = [0, 0], width = 2}
body = [{shape = "circle", position = [0, 4], density = 1.5}])");
    ExportDef settings;
    settings.format = Format::sheet;
    settings.width = settings.height = 32;
    settings.fps = 7;
    settings.from = 0.5;
    settings.to = 1.3;
    const auto never = [] { return false; };
    const auto always = [] { return true; };
    Renderer passes;

    RenderPlan beforehand(scene, settings, "sheet.png");
    REQUIRE(PlanRenderer(beforehand, passes).finish_survey(always));
    REQUIRE(beforehand.warnings().size() == 2);
    REQUIRE(beforehand.pivot() == Vec2(16, 16));

    RenderPlan plan(scene, settings, "sheet.png");
    PlanRenderer drawing(plan, passes);
    // Each call stops after one tick at most, so there is no going back unseen.
    const auto play_on = [&](auto work) {
        for (bool done = false; !done;) {
            const Tick before = drawing.ticks();
            done = work();
            REQUIRE(drawing.ticks() >= before);
        }
    };
    play_on([&] { return drawing.prepare(never); });
    for (FrameNumber frame = plan.frames().first; frame < plan.frames().end; ++frame)
        play_on([&] { return drawing.draw(frame, never); });
    play_on([&] { return drawing.finish_survey(never); });
    CHECK(plan.warnings() == beforehand.warnings());
    CHECK(plan.pivot() == beforehand.pivot());
}

}  // namespace springwater::test
