#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gpu/stage.h"
#include "support/test.h"

namespace springwater::test {
namespace {

using Droplets = std::vector<glsl::Droplet>;

std::size_t live_count(const Droplets& droplets) {
    return static_cast<std::size_t>(
        std::ranges::count_if(droplets, glsl::is_live, &glsl::Droplet::state));
}

Droplets droplets_at(Stage& stage, double time) {
    stage.player.count_every_droplet();
    stage.player.seek(time);
    return stage.renderer.droplets().read_back();
}

/// Where something ends up under gravity and linear drag, by many small steps.
Vec2 stepped(Vec2 position, Vec2 velocity, double gravity, double drag, double seconds) {
    constexpr int steps = 4000;
    const double dt = seconds / steps;
    for (int step = 0; step < steps; ++step) {
        const Vec2 halfway = velocity + (Vec2(0, -gravity) - drag * velocity) * (dt / 2);
        position += halfway * dt;
        velocity += (Vec2(0, -gravity) - drag * halfway) * dt;
    }
    return position;
}

/// The width and height, in pixels, of what is lit in the rows above `last_row`.
Size lit_extent(const Image& image, int last_row) {
    Range across{1e9, -1e9};
    Range down = across;
    for (int y = 0; y < last_row; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.at(x, y).g < 128) continue;
            across = across.joined({x * 1.0, x + 1.0});
            down = down.joined({y * 1.0, y + 1.0});
        }
    }
    return {static_cast<int>(across.size()), static_cast<int>(down.size())};
}

}  // namespace

TEST_CASE("droplets follow the arcs of gravity and drag") {
    const double gravity = GENERATE(9.81, 3);
    const double drag = GENERATE(0, 1.5, 20);
    CAPTURE(gravity, drag);
    Stage stage(
        scene_from("pool = [{droplets.rule = 'article'}]\nsplash = [{x = -4, droplets = 50}]",
                   {fmt::format("pool.droplets.gravity={}", gravity),
                    fmt::format("pool.droplets.drag={}", drag)}));
    const Droplets early = droplets_at(stage, 0.02);
    const Droplets late = droplets_at(stage, drag > 10 ? 0.2 : 0.8);
    REQUIRE(live_count(late) == 50);
    for (std::size_t i = 0; i < late.size(); ++i) {
        const Vec2 expected = stepped(early[i].position, early[i].velocity, gravity, drag,
                                      late[i].age - early[i].age);
        REQUIRE(length(Vec2(late[i].position) - expected) < 1e-3);
    }
}

TEST_CASE("the article's droplets leave at its speeds, around its aim, and last its lifetime") {
    Stage stage(scene_from(
        R"(pool = [{droplets = {rule = "article", gravity = 0, aim = 10, angle_spread = 20}}]
                              splash = [{x = -4, droplets = 2000}])"));
    Range speeds{1e9, -1e9};
    Range angles = speeds;
    for (const glsl::Droplet& droplet : droplets_at(stage, 0.98)) {
        const double speed = length(droplet.velocity);
        const double angle = std::atan2(droplet.velocity.x, droplet.velocity.y);
        speeds = speeds.joined({speed, speed});
        angles = angles.joined({angle, angle});
    }
    CHECK(speeds.min == near(10, 0.01));
    CHECK(speeds.max == near(11, 0.01));
    CHECK(angles.middle() == near(std::atan2(4, 8.35) + radians(10), 0.005));
    CHECK(angles.size() == near(radians(40), 0.005));
    CHECK(stage.renderer.droplets().count().live == 2000);
    CHECK(live_count(droplets_at(stage, 1.02)) == 0);
}

TEST_CASE("droplets end where they fall into the moving surface, and are counted exactly") {
    Stage stage(scene_from("splash = [{x = 0, droplets = 3000}]"));
    stage.player.step();
    const Vec2 origin = stage.renderer.droplets().bursts()[0].burst.origin();
    int landed = 0;
    while (stage.player.frame().tick < 130) {
        stage.player.step();
        const Droplets droplets = stage.renderer.droplets().read_back();
        const PoolFrame& pool = stage.player.frame().pools[0];
        for (const glsl::Droplet& droplet : droplets) {
            const Vec2 at = origin + Vec2(droplet.position);
            const double above = at.y - pool.surface_at(at.x);
            if (droplet.state == glsl::droplet_flying && above < -1e-4)
                FAIL("one flies under water");
            if (droplet.state != glsl::droplet_landing) continue;
            ++landed;
            if (above > 1e-4 || above < -0.3) FAIL("one landed away from the surface: " << above);
        }
        REQUIRE(stage.renderer.droplets().count().live == live_count(droplets));
    }
    CHECK(landed > 2800);
    CHECK(stage.renderer.droplets().count().live == 0);
}

TEST_CASE("a burst is kept until its last droplet has landed, and then costs nothing") {
    const std::string settings =
        GENERATE("drag = 0", "drag = 3", "gravity = 2, speed = 0.4", "aim = 20, speed = 0.7");
    Stage stage(scene_from(fmt::format(
        "pool = [{{bottom = -0.8, droplets = {{{}}}}}]\nsplash = [{{droplets = 500}}]", settings)));
    std::size_t last_alive = 0;
    do {
        last_alive = stage.renderer.droplets().count().live;
        stage.player.step();
    } while (stage.renderer.droplets().window().size() > 0);
    CHECK(last_alive == 0);
    CHECK(stage.player.time() < 6);
}

TEST_CASE("droplets that miss their pool land in one below, or end after ten seconds") {
    const std::string ledge = R"(splash = [{x = 0, droplets = 300, pool = "ledge"}]
        [[pool]]
        name = "ledge"
        left = -0.2
        width = 0.4
    )";
    Stage open(scene_from(ledge));
    CHECK(live_count(droplets_at(open, 9.9)) > 100);
    CHECK(live_count(droplets_at(open, 10.45)) == 0);
    Stage caught(scene_from(ledge + "[[pool]]\nleft = -30\nwidth = 60\ntop = -6\nbottom = -6.01"));
    CHECK(live_count(droplets_at(caught, 3)) == 0);
}

TEST_CASE("no droplet is ever drawn under the surface") {
    const std::string rule = GENERATE("article", "strength");
    Stage stage(scene_from(
        R"(camera = {center = [0, 0.5], width = 10}
                              splash = [{droplets = 3000, velocity = -0.3}, {time = 0.5, x = 1, droplets = 500, velocity = 0.4}])",
        white_on_black({"pool.look.opacity=0", "pool.droplets.z=-5", "pool.droplets.size=0.2",
                        rule == "article" ? "pool.droplets.speed=0.45" : "pool.droplets.speed=1.2",
                        "pool.droplets.rule=" + rule})));
    int lit = 0;
    for (int tick = 1; tick < 60; tick += 2) {
        const Image image = stage.picture_at(tick / 50.0);
        const PoolFrame& pool = stage.player.frame().pools[0];
        for (int y = 1; y < image.size.height; ++y) {
            for (int x = 0; x < image.size.width; ++x) {
                if (image.at(x, y) == rgb(0)) continue;
                ++lit;
                const Vec2 above = stage.centre_of(x, y - 1);
                if (above.y < pool.surface_at(above.x)) FAIL("tick " << tick);
            }
        }
    }
    CHECK(lit > 10'000);
}

TEST_CASE("a droplet is drawn where it is, stretched along its motion") {
    const auto extent = [](double stretch, double aim) {
        Stage stage(scene_from(R"(camera = {center = [0, 2], width = 8}
            pool = [{droplets = {rule = "article", gravity = 0, angle_spread = 0, size = 0.3}}]
            splash = [{droplets = 1}])",
                               white_on_black({"pool.droplets.color=#fff",
                                               fmt::format("pool.droplets.stretch={}", stretch),
                                               fmt::format("pool.droplets.aim={}", aim)})));
        const Image image = stage.picture_at(0.31);
        // The picture is half a tick behind the ring.
        const glsl::Droplet droplet = stage.renderer.droplets().read_back().at(0);
        const Vec2 head = Vec2(0, -0.35) + Vec2(droplet.position - 0.01F * droplet.velocity);
        CHECK(stage.color_at(image, head) == rgb(0xffffff));
        CHECK(stage.color_at(image, head + 0.024 * Vec2(droplet.velocity)) == rgb(0));
        return lit_extent(image, 155);
    };
    const Size round = extent(0, 0);
    CHECK(round.width == near(round.height, 1));
    const Size rising = extent(0.1, 0);
    CHECK(rising.height > 3 * rising.width);
    const Size skimming = extent(0.1, 68);
    CHECK(skimming.width > 1.7 * skimming.height);
}

TEST_CASE("droplets draw behind or in front by z") {
    const auto red_pixels = [](double z) {
        // The second pool is a layer that covers all of the spray.
        Stage stage(scene_from(
            R"(pool = [{name = "a", material = "plain", droplets.color = "#f00"}, {top = 6, z = 1, material = "plain"}]
                                  splash = [{pool = "a"}])",
            {fmt::format("pool.droplets.z={}", z), "pool.droplets.size=0.4"}));
        return count_pixels(stage.picture_at(0.4), rgb(0xff0000));
    };
    CHECK(red_pixels(0.9) > 100);
    CHECK(red_pixels(1.1) == 0);
}

TEST_CASE("no slider changes the droplets in flight, and later bursts leave them be") {
    const std::string toml = "splash = [{droplets = 700}]";
    Stage plain(scene_from(toml));
    Stage edited(scene_from(toml));
    edited.player.seek(0.3);
    edited.player.edit(
        scene_from("splash = [{droplets = 700}, {time = 0.34, x = 8, droplets = 9000}]",
                   {"pool.node_density=40", "pool.droplets.amount=0", "pool.droplets.gravity=50",
                    "pool.droplets.size=1", "pool.droplets.rule=article"}));
    const Droplets expected = droplets_at(plain, 0.4);
    const Droplets found = droplets_at(edited, 0.4);
    REQUIRE(found.size() == 9700);
    CHECK(live_count(expected) > 300);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const bool in_flight = expected[i].age > 0.11 && expected[i].velocity.y > 1;
        if (!in_flight || !glsl::is_live(expected[i].state)) continue;
        REQUIRE(found[i].position == expected[i].position);
        REQUIRE(found[i].radius == expected[i].radius);
    }
}

TEST_CASE("a full ring gives up its oldest droplets, wherever it has wrapped to") {
    use_gl();
    Scene scene = scene_from("pool = [{droplets = {rule = 'article', gravity = 0}}]");
    for (int tick = 0; tick < 12; ++tick)
        scene.splashes.push_back({.time = tick / 50.0, .droplets = 700});
    Renderer renderer(std::make_shared<Programs>(), 2048);
    const DropletField& field = renderer.droplets();
    Player player(scene);
    player.set_listener(&renderer);
    for (std::size_t thrown = 700; thrown <= 8400; thrown += 700) {
        player.step();
        const Droplets droplets = field.read_back();
        REQUIRE(droplets.size() == std::min<std::size_t>(thrown, 2048));
        REQUIRE(std::ranges::is_sorted(droplets, std::greater(), &glsl::Droplet::age));
        REQUIRE(droplets.back().age == 0.02F);
        REQUIRE(field.count().live == droplets.size());
    }
    CHECK(field.count().peak == 2048);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE(
    "a seek skips the bursts that will be over, and a full ring gives up the same as in play") {
    use_gl();
    // The first burst outlasts the rest, which are all over by the end.
    Scene scene = scene_from(R"(
        pool = [{droplets = {rule = 'article', gravity = 0}},
                {left = 20, width = 20, droplets.rule = 'article'}]
        splash = [{x = 0, droplets = 1000, velocity = -8}])");
    for (int tick = 1; tick <= 5; ++tick)
        scene.splashes.push_back({.time = tick / 50.0, .push = {.x = 30}, .droplets = 300});
    const auto at_the_end = [&](bool seeks) {
        Renderer renderer(std::make_shared<Programs>(), 2048);
        Player player(scene);
        player.set_listener(&renderer);
        if (seeks) {
            player.seek(1.3);
        } else {
            player.advance(1.3);
        }
        const DropletField& field = renderer.droplets();
        CHECK(field.bursts().size() == (seeks ? 1 : 6));
        std::vector<glsl::vec2> places;
        for (const glsl::Droplet& droplet : field.read_back()) {
            if (glsl::is_live(droplet.state)) places.push_back(droplet.position);
        }
        CHECK(field.count().live == places.size());
        return places;
    };
    const std::vector<glsl::vec2> played = at_the_end(false);
    CHECK(played.size() == 2048 - 5 * 300);
    CHECK(at_the_end(true) == played);
}

TEST_CASE("a million droplets can be alive") {
    Stage stage(scene_from(
        "pool = [{droplets = {rule = 'article', size = 0.01}}]\nsplash = [{droplets = 1000000}]",
        white_on_black({"pool.droplets.stretch=0"})));
    const Image image = stage.picture_at(0.2);
    CHECK(stage.renderer.droplets().count().live == 1'000'000);
    CHECK(stage.color_at(image, {0, 1.5}).g > 200);
}

}  // namespace springwater::test
