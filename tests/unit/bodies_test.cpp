#include <fmt/format.h>

#include <cmath>

#include "editor/mouse_tools.h"
#include "scene/edit/edit.h"
#include "scene/file/load.h"
#include "scene/table/schema.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A ring and, apart from it, a bar, on a clear 200x100 ground.
Image logo() {
    Image image({200, 100}, {0, 0, 0, 0});
    for (int y = 0; y < 100; ++y) {
        for (int x = 0; x < 200; ++x) {
            const bool ring = Range{25, 45}.contains(length(Vec2(x - 49.5, y - 49.5)));
            if (ring || (x >= 120 && x < 190 && y >= 10 && y < 40)) image.at(x, y) = rgb(0xffffff);
        }
    }
    return image;
}

}  // namespace

TEST_CASE("a body appears at its time, with its motion, and stays unless it has a lifetime") {
    Simulation simulation(scene_from(R"(gravity = 0
        body = [{time = 0.2, lifetime = 1, position = [0, 5], velocity = [2, 1], angle = 30, spin = 90}, {position = [0, 9]}])"));
    run_for(simulation, 10);
    CHECK(simulation.bodies().size() == 1);
    run_for(simulation, 50);
    REQUIRE(simulation.bodies().size() == 2);
    CHECK(length(simulation.bodies().back().pose().position - Vec2(2, 6)) < 1e-4);
    CHECK(simulation.bodies().back().pose().angle == near(radians(120), 1e-4));
    simulation.tick();
    CHECK(simulation.bodies().size() == 1);
}

TEST_CASE("a fixed body is a ledge, with friction and bounce") {
    const auto on_ledge = [](const std::string& keys, int ticks) {
        Simulation simulation(scene_from(fmt::format(
            "body = [{{fixed = true, size = [40, 1], position = [0, 1.5]}}, {{{}}}]", keys)));
        run_for(simulation, ticks);
        CHECK(simulation.bodies().front().pose().position == Vec2(0, 1.5));
        CHECK(simulation.pools()[0].springs().at_rest());
        return simulation.bodies().back().pose().position;
    };
    CHECK(on_ledge("", 100).y == near(2.25, 0.02));
    // It slides v² / (2 μ g).
    CHECK(on_ledge("position = [0, 2.26], velocity = [4, 0]", 100).x ==
          near(16 / (2 * 0.5 * 9.81), 0.1));
    CHECK(on_ledge("position = [0, 2.26], velocity = [4, 0], friction = 0", 100).x ==
          near(8, 0.01));
    // Falling 2 takes 32 ticks, and it comes back to 0.8² of that in 26 more.
    CHECK(on_ledge("shape = 'circle', position = [0, 4.5], bounce = 0.8", 58).y ==
          near(2.5 + 2 * 0.64, 0.12));
}

TEST_CASE("keyframes on a floor or a wall move a rock, and never throw it") {
    const std::string ease = GENERATE("smooth", "step");
    const bool floor = GENERATE(true, false);
    CAPTURE(ease, floor);
    Simulation simulation(
        scene_from(fmt::format("body = [{{density = 3, position = [-9, -2.73]}}]\n"
                               "keyframe = [{{key = '{}', time = 3, value = {}, ease = '{}'}}]",
                               floor ? "pool.bottom" : "pool.left", floor ? -1 : -8, ease)));
    double fastest = 0;
    for (int tick = 0; tick < 300; ++tick) {
        simulation.tick();
        fastest = std::max(fastest, length(simulation.bodies().front().motion().velocity));
    }
    const Vec2 rests = floor ? Vec2(-9, -0.735) : Vec2(-7.485, -2.735);
    CHECK(length(simulation.bodies().front().pose().position - rests) < 0.02);
    // An eased one is at its fastest half way, at 1.5 times its mean speed.
    CHECK(fastest < (ease == "step" ? 0.2 : 1.05));
}

TEST_CASE("a concave body holds what falls into it") {
    Simulation simulation(scene_from(R"(body = [
        {fixed = true, shape = "polygon", position = [0, 2], points = [[-1, 2], [-0.8, 2], [-0.8, 0], [0.8, 0], [0.8, 2], [1, 2], [1, -0.2], [-1, -0.2]]},
        {shape = "circle", radius = 0.3, position = [0, 6]}])"));
    run_for(simulation, 150);
    CHECK(simulation.bodies().back().pose().position.y == near(2.3, 0.02));
}

TEST_CASE("a sprite's outline has the picture's parts and holes, and floats as they say") {
    const Sandbox sandbox;
    save_png(logo(), sandbox / "logo.png");
    sandbox.write("a.toml", "body = [{shape = 'sprite', sprite = 'logo.png', position = [0, 3]}]");
    Simulation simulation(parse_scene(read_scene_file(sandbox / "a.toml")));
    const Body& body = simulation.bodies().front();
    CHECK(body.area() ==
          Approx(std::numbers::pi * (0.45 * 0.45 - 0.25 * 0.25) + 0.7 * 0.3).epsilon(0.03));
    CHECK(body.contains({-0.85, 3}));
    CHECK(body.contains({0.5, 3.25}));
    CHECK_FALSE(body.contains({-0.5, 3}));
    CHECK_FALSE(body.contains({0.5, 2.75}));
    run_for(simulation, 1500);
    CHECK(std::abs(body.pose().position.y) < 0.3);
    CHECK(length(body.motion().velocity) < 0.01);
}

TEST_CASE("a body that cannot be made is named") {
    const Sandbox sandbox;
    save_png(Image({8, 8}, {0, 0, 0, 0}), sandbox / "clear.png");
    const auto refusal = [](const std::string& keys) {
        return refusal_of("[[body]]\nname = 'logo'\n" + keys);
    };
    CHECK(refusal("size = [1, 0]").starts_with(R"(test.toml:3: body "logo" has no area)"));
    CHECK(refusal("shape = 'circle'\nradius = 0")
              .starts_with(R"(test.toml:4: body "logo" has no area)"));
    CHECK(refusal("shape = 'polygon'").starts_with(R"(test.toml:1: body "logo" has no area)"));
    CHECK(contains(refusal("shape = 'polygon'\npoints = [[0, 0], [1, 1], [2, 2]]"),
                   R"(body "logo" has no area)"));
    CHECK(contains(refusal("shape = 'polygon'\npoints = [[0, 0], [1, 1], [1, 0], [0, 1]]"),
                   R"(:4: body "logo" crosses itself)"));
    CHECK(contains(refusal("shape = 'polygon'\npoints = [0, 0, 1]"),
                   R"(body "logo": points must be a list)"));
    CHECK(contains(refusal("shape = 'sprite'"), R"(body "logo" has no sprite)"));
    CHECK(contains(
        refusal(fmt::format("shape = 'sprite'\nsprite = '{}'", to_utf8(sandbox / "clear.png"))),
        "clear.png is all but clear"));
    const std::string missing = refusal("sprite = 'gone.png'");
    CHECK(missing.starts_with(R"(test.toml:3: body "logo": cannot read)"));
    CHECK(contains(missing, "gone.png"));
    CHECK(contains(refusal_of("body = [{}, {size = [0, 0]}]"), "body 1 has no area"));
    CHECK(refusal("shape = 'polygon'\npoints = [[0, 0], [0, 1], [1, 0], [0, 0]]") == "accepted");
}

TEST_CASE("the limit is on the bodies that exist at once") {
    std::string crowd;
    for (int body = 0; body < 2000; ++body) crowd += "[[body]]\nlifetime = 1\n";
    CHECK(refusal_of(crowd + "[[body]]\ntime = 1") == "accepted");
    CHECK(contains(refusal_of(crowd + "[[body]]\ntime = 0.9"),
                   "too many bodies; the limit is 2000 at once"));
}

TEST_CASE("editing one body, or deleting it, leaves the others as they were") {
    const Scene scene =
        scene_from("body = [{position = [-5, 3]}, {position = [5, 3], angle = 20}]");
    Simulation simulation(scene);
    run_for(simulation, 400);
    const Vec2 first = simulation.bodies().front().pose().position;
    const Vec2 second = simulation.bodies().back().pose().position;
    const Item item{&section(ItemKind::body), 0};

    simulation.retune(with_value(scene, item, parameter_of<&BodyDef::density>(), 3.0));
    CHECK(simulation.bodies().front().pose().position == first);
    run_for(simulation, 200);
    CHECK(simulation.bodies().front().pose().position.y < -2);

    simulation.retune(
        with_value(simulation.scene(), item, parameter_of<&BodyDef::position>(), Vec2(-8, 2)));
    CHECK(simulation.bodies().back().pose().position == Vec2(-8, 2));

    simulation.retune(without_item(simulation.scene(), item));
    REQUIRE(simulation.bodies().size() == 1);
    CHECK(simulation.instances().front().event.index == 0);
    CHECK(length(simulation.bodies().front().pose().position - second) < 0.1);
}

TEST_CASE("the mouse drops, grabs, throws and deletes") {
    Simulation simulation(scene_from(""));
    simulation.perform(command::Drop{ui::make_toy(Toy::crate, {-5, 4}, {})});
    const Body& crate = simulation.bodies().front();
    simulation.perform(command::Drag{GestureKind::grab, {-5, 4}});
    run_for(simulation, 50);
    CHECK(length(crate.pose().position - Vec2(-5, 4)) < 0.05);
    for (int tick = 1; tick <= 20; ++tick) {
        simulation.perform(command::Drag{GestureKind::grab, {-5 + 0.1 * tick, 4}});
        simulation.tick();
    }
    simulation.perform(command::Release{});
    run_for(simulation, 10);
    CHECK(crate.motion().velocity.x == near(5, 0.3));

    simulation.perform(command::Drag{GestureKind::remove, {9, 9}});
    REQUIRE(simulation.bodies().size() == 1);
    simulation.perform(command::Drag{GestureKind::grab, crate.pose().position});
    simulation.tick();
    simulation.perform(command::Drag{GestureKind::remove, crate.pose().position});
    simulation.tick();
    CHECK(simulation.bodies().empty());
}

TEST_CASE("the tutorial's bricks are the article's") {
    const Scene tutorial = parse_scene(find_scene("tutorial"));
    CHECK(tutorial.mouse.tool == Tool::drop);
    CHECK(tutorial.pools[0].body_rule == BodyRule::article);
    Range widths{1, 0};
    for (int click = 0; click < 200; ++click) {
        const BodyDef brick = ui::make_toy(tutorial.mouse.drop, {0, 3}, RandomKey().with(click));
        widths = widths.joined({brick.extent().x, brick.extent().x});
        REQUIRE((brick.extent().y == 0.24 && brick.density == 5 && brick.lifetime == 1.4));
    }
    CHECK(widths.min == near(0.4, 0.01));
    CHECK(widths.max == near(0.8, 0.01));
}

TEST_CASE("no body, in any liquid, makes anything infinite") {
    std::mt19937 random(8);
    for (int trial = 0; trial < 150; ++trial) {
        CAPTURE(trial);
        Scene scene;
        scene.tick_rate = random_in({5, 200}, random);
        scene.gravity = random_in({0, 200}, random);
        PoolDef& pool = scene.pools[0];
        pool.body_rule = static_cast<BodyRule>(trial % 2);
        pool.liquid_density = random_in({0, 1000}, random);
        pool.drag = random_in({0, 100}, random);
        pool.current = random_in({-50, 50}, random);
        for (int i = 0; i < 3; ++i) {
            scene.bodies.push_back(
                {.size = Vec2{random_in({0.01, 30}, random), random_in({0.01, 30}, random)},
                 .position = {random_in({-11, 11}, random), random_in({-4, 4}, random)},
                 .velocity = {random_in({-100, 100}, random), random_in({-100, 100}, random)},
                 .spin = random_in({-3600, 3600}, random),
                 .density = random_in({0.001, 1000}, random)});
        }
        Simulation simulation(scene);
        run_for(simulation, 60);
        REQUIRE(amplitude(simulation.pools()[0].heights()) <= Springs::highest);
        // Contacts can throw a body as fast as Box2D allows: 2 units in a step.
        for (const Body& body : simulation.bodies()) REQUIRE(length(body.motion().velocity) < 401);
    }
}

TEST_CASE("a mirrored sprite has the mirrored outline") {
    const Scene scene = scene_from(
        "body = [{shape = 'sprite', size = [2, 1]}, {shape = 'sprite', size = [2, 1]}]",
        {"body.sprite=" + to_utf8(source_folder() / "tests/data/arrow.png"), "body.1.mirror=true"});
    BodyDef plain = scene.bodies[0];
    BodyDef mirrored = scene.bodies[1];
    Image wedge({128, 128});
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) wedge.at(x, y).a = x + y > 127 ? 255 : 0;
    }
    plain.sprite.silhouettes = mirrored.sprite.silhouettes =
        std::make_shared<const Silhouettes>(std::make_shared<const Image>(wedge));
    const Moments before = moments_of(plain.outline());
    const Moments after = moments_of(mirrored.outline());
    CHECK(after.area == near(before.area, 1e-9));
    CHECK(before.centroid.x == near(1.0 / 3, 2.0 / 128));
    CHECK(length(after.centroid - before.centroid * Vec2(-1, 1)) < 1e-9);
}

}  // namespace springwater::test
