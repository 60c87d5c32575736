#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gpu/stage.h"
#include "render/spray_extent.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// A fixed body that blocks water, and is not seen against black.
std::string solid(std::string_view keys) {
    return fmt::format("\n[[body]]\nfixed = true\nblocks_water = true\ncolor = '#000'\nz = 9\n{}\n",
                       keys);
}

/// Visits each droplet that has left and not ended, with its burst and where it is in the world.
void for_live(const DropletField& field, auto visit) {
    const std::vector<glsl::Droplet> droplets = field.read_back();
    for (const LiveBurst& live : field.bursts()) {
        for (gl::Serial serial = live.droplets.first; serial < live.droplets.end; ++serial) {
            const glsl::Droplet& droplet = droplets.at(serial - field.window().first);
            if (glsl::is_live(droplet.state) && droplet.age > 0)
                visit(live.burst.origin() + Vec2(droplet.position), droplet, live);
        }
    }
}

/// Plays until a time, and after each tick visits the droplets as for_live() does.
void watch_until(Stage& stage, double time, auto visit) {
    while (stage.player.time() < time) {
        stage.player.step();
        for_live(stage.renderer.droplets(), visit);
    }
}

/// How many pixels with any light have their centres where `test` holds.
int lit_where(Stage& stage, double time, auto test) {
    const Image image = stage.picture_at(time);
    int lit = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            lit += image.at(x, y).g > 8 && test(stage.centre_of(x, y)) ? 1 : 0;
    }
    return lit;
}

/// A closed, fluted flask about 2 units across, whose wall is a hundredth as thick.
std::shared_ptr<const Outline> flask_with(int corners) {
    Contour outside;
    Contour inside;
    for (int corner = 0; corner < corners / 2; ++corner) {
        const double angle = 4 * std::numbers::pi * corner / corners;
        outside.push_back(direction(angle) * (1 + 0.25 * std::sin(5 * angle)));
        inside.push_back(0.98 * outside.back());
    }
    std::ranges::reverse(inside);
    return Outline::polygon({outside, inside});
}

}  // namespace

TEST_CASE("it is dry under a roof, and the rain runs down it and falls from its eave") {
    const auto [x, tick_rate] =
        GENERATE(std::pair(0.0, 50), std::pair(0.0, 10), std::pair(3e6, 50));
    CAPTURE(x, tick_rate);
    Stage stage(scene_from(
        fmt::format("tick_rate = {}\npool = [{{left = {}, width = 12}}]\n", tick_rate, x - 6) +
        "rain = [{rate = 300, spray = 0}]" +
        solid(fmt::format("position = [{}, 3]\nsize = [4, 0.01]\nangle = -25", x))));
    const Pose roof{{x, 3}, radians(-25)};
    int under = 0;
    int running = 0;
    int falling = 0;
    double highest_bounce = 0;
    watch_until(stage, 4, [&](Vec2 at, const glsl::Droplet& droplet, const auto&) {
        const Vec2 own = roof.to_own(at);
        const bool within = std::abs(at.x - x) < 1.3;
        under += within && own.y < -0.05 ? 1 : 0;
        if (droplet.state != glsl::droplet_tumbling) return;
        if (within) highest_bounce = std::max(highest_bounce, own.y);
        running += within && own.y > 0 && own.y < 0.05 && droplet.velocity.x > 0.5 ? 1 : 0;
        falling += at.x > x + 1.5 && at.y < 1 ? 1 : 0;
    });
    CHECK(under == 0);
    CHECK(running > 20 * tick_rate);
    CHECK(falling > 10 * tick_rate);
    CHECK(highest_bounce > 0.1);
    CHECK(highest_bounce < 1);
}

TEST_CASE("in a tile, a drop meets a solid however often it has gone round") {
    // It falls for 0.64 seconds to a shelf over the whole tile, which is 2 wide.
    const double speed = GENERATE(0, 3, 15, -15);
    CAPTURE(speed);
    const NeedsGl gl;
    RenderedPlayer tile(
        scene_from(fmt::format("pool = [{{left = 7, width = 2, ends = 'wrapping'}}]\n"
                               "waterfall = [{{position = [8, 4], velocity = [{}, 0], rate = 100, "
                               "duration = 0.1}}]",
                               speed) +
                   solid("position = [8, 2]\nsize = [2.2, 0.05]")),
        {.tiles = true});
    double lowest = HUGE_VAL;
    while (tile.player.time() < 1.5) {
        tile.player.step();
        for_live(tile.renderer.droplets(),
                 [&](Vec2 at, const auto&, const auto&) { lowest = std::min(lowest, at.y); });
    }
    CHECK(lowest == near(2.05, 0.05));
    // Nor do the CPU's tracers get through, to ripple the pool.
    CHECK(std::ranges::all_of(tile.player.frame().pools[0].heights,
                              [](float height) { return height == 0; }));
}

TEST_CASE("a closed flask keeps its spray in, however it is shaken and spun") {
    const int corners = GENERATE(14, 2000);
    const auto [x, violence] = GENERATE(std::pair(0.0, 0.0), std::pair(0.0, 1.0),
                                        std::pair(0.0, 6.0), std::pair(-5e6, 1.0));
    CAPTURE(corners, x, violence);
    const NeedsGl gl;
    Surfaces surfaces;
    Programs programs;
    DropletField field(programs, DropletField::default_limit);
    const Burst burst{.record = {.origin = glsl::place_of({x, 0}),
                                 .pool = glsl::no_pool,
                                 .key = 7,
                                 .count = 200,
                                 .angle_spread = 3.14F,
                                 .slowest = 1,
                                 .fastest = 60,
                                 .radius = 0.03F,
                                 .gravity = 9.81F,
                                 .lifetime = 5},
                      .span = 5};
    Blocker flask{.outline = flask_with(corners), .pose = {{x, 0}}};
    for (Tick tick = 1; tick <= 30; ++tick) {
        const double phase = 0.05 * violence * static_cast<double>(tick);
        flask.before = std::exchange(
            flask.pose, {{x + 2 * std::sin(3 * phase), std::sin(4 * phase)}, 3 * phase});
        field.step({tick, 50, 0, {&burst, tick == 1 ? 1U : 0U}, {}, {&flask, 1}}, surfaces);
        int inside = 0;
        int outside = 0;
        for_live(field, [&](Vec2 at, const auto&, const auto&) {
            ++(encloses(flask.outline->contours().last(1), flask.pose.to_own(at)) ? inside
                                                                                  : outside);
        });
        CAPTURE(tick);
        REQUIRE(outside == 0);
        // They are kept in, and not merely ended. None has had the time to soak away.
        REQUIRE(inside >= 198);
    }
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("a droplet that is born inside a solid is never seen") {
    Stage stage(scene_from("waterfall = [{position = [0, 3], rate = 200}]" +
                           solid("position = [-1, 3]\nsize = [2, 0.2]")));
    int seen = 0;
    watch_until(stage, 0.3, [&](Vec2 at, const auto&, const auto&) {
        REQUIRE(at.x > -0.1);
        ++seen;
    });
    CHECK(seen > 100);
}

TEST_CASE("a crate that blocks water splashes from its sides, and not through itself") {
    const auto airborne = [](bool blocks) {
        Stage stage(scene_from(fmt::format(
            "body = [{{position = [0, 3], size = [1.2, 0.7], blocks_water = {}}}]", blocks)));
        stage.player.seek(0.86);
        int flying = 0;
        for_live(stage.renderer.droplets(), [&](Vec2 at, const auto&, const auto&) {
            if (blocks) REQUIRE(std::abs(at.x) > 0.55);
            ++flying;
        });
        return flying;
    };
    CHECK(airborne(true) > airborne(false) / 2);
}

TEST_CASE("no spray rises through a lid, or begins beyond a wall") {
    Stage stage(scene_from("splash = [{droplets = 1500, width = 1.8, velocity = -0.3}]" +
                           solid(R"(position = [0, 0]
        shape = "polygon"
        points = [[-1, -3], [-1, 1], [1, 1], [1, -3], [1.02, -3], [1.02, 1.02], [-1.02, 1.02], [-1.02, -3]])")));
    double highest = 0;
    watch_until(stage, 1.5, [&](Vec2 at, const auto&, const auto&) {
        if (std::abs(at.x) > 1 || at.y > 1) FAIL("one is out at " << at.x << ", " << at.y);
        highest = std::max(highest, at.y);
    });
    CHECK(highest > 0.95);
}

TEST_CASE("droplets that come to rest on a flat or in a dip soak away") {
    const std::string shape = GENERATE(
        "size = [9, 0.2]",
        "shape = 'polygon'\npoints = [[-2, 1], [0, -1], [2, 1], [2, 1.1], [0, -0.5], [-2, 1.1]]");
    Stage stage(scene_from("waterfall = [{position = [0, 3], duration = 0.2, rate = 500}]" +
                           solid("position = [0, 2]\n" + shape)));
    stage.player.seek(0.6);
    CHECK(stage.renderer.droplets().count().live == 100);
    watch_until(stage, 3.2, [](Vec2 at, const auto&, const auto&) { REQUIRE(at.y > 1.5); });
    CHECK(stage.renderer.droplets().count().live == 0);
}

TEST_CASE("bubbles go round a sloping ledge, and end under a level one") {
    const int angle = GENERATE(30, 0);
    Stage stage(
        scene_from("bubbles = [{position = [0, -3], width = 0.5, rate = 40, duration = 0.5}]" +
                   solid(fmt::format("position = [0, -2]\nsize = [3, 0.01]\nangle = {}", angle))));
    int past = 0;
    watch_until(stage, 6, [&](Vec2 at, const auto&, const LiveBurst& live) {
        if (!live.burst.owner.bubbly() || at.y < -1) return;
        REQUIRE(at.x > 1);
        ++past;
    });
    if (angle > 0) {
        CHECK(past > 200);
    } else {
        CHECK(past == 0);
        CHECK(stage.renderer.droplets().count().live == 0);
    }
}

TEST_CASE("nothing is drawn through a thin shelf, at a tick or between two") {
    const std::string look = GENERATE("waterfall.merge=false", "pool.look.merge=1");
    CAPTURE(look);
    Stage stage(scene_from(
        "camera = {center = [0, 2], width = 3}\n"
        "waterfall = [{position = [0, 3], velocity = [0, -9], rate = 600, stretch = 0.2}]" +
            solid("position = [0, 2]\nsize = [20, 0.06]"),
        white_on_black({look, "pool.droplets.color=#fff"})));
    for (const double time : {0.3, 0.403, 0.51, 0.617}) {
        CHECK(lit_where(stage, time, [](Vec2 at) { return at.y < 1.97; }) == 0);
        CHECK(lit_where(stage, time, [](Vec2 at) { return at.y < 2.1 && at.x > 0.6; }) > 0);
    }
}

TEST_CASE("between ticks a droplet is drawn on its way to a bounce, and then on its way from it") {
    // It falls 0.2 in a tick, and lands in the middle of the third.
    Stage stage(
        scene_from("camera = {center = [0, 2.2], width = 1}\n"
                   "waterfall = [{position = [0, 2.55], width = 0, velocity = [0, -10], "
                   "rate = 1, size = 0.03, stretch = 0}]" +
                       solid("position = [0, 2]\nsize = [2, 0.06]"),
                   white_on_black({"pool.droplets.color=#fff"})));
    const auto near_shelf = [](Vec2 at) { return at.y < 2.1; };
    const auto anywhere = [](Vec2) { return true; };
    CHECK(lit_where(stage, 0.0405, near_shelf) == 0);
    CHECK(lit_where(stage, 0.0405, anywhere) > 20);
    CHECK(lit_where(stage, 0.055, near_shelf) > 20);
}

TEST_CASE("deflected droplets stay within their burst's extent, and its span lets them land") {
    const std::string paddle =
        GENERATE("", "keyframe = [{key = 'body.angle', time = 1.5, value = -350}]\n");
    Stage stage(scene_from(
        paddle + "waterfall = [{position = [-3, 4], rate = 200, duration = 0.3, spray = 0}]" +
        solid("position = [0, 2.5]\nsize = [8, 0.1]\nangle = -15")));
    int strayed = 0;
    watch_until(stage, 10, [&](Vec2 at, const glsl::Droplet& droplet, const auto& live) {
        if (extent_of(live, 0).bounds.nearest(at) != at) FAIL("one is outside its extent");
        if (paddle.empty() && droplet.age > live.burst.record.lifetime - 0.15)
            FAIL("one ends in mid-air");
        strayed += std::abs(at.x + 3) > 4 ? 1 : 0;
    });
    CHECK(strayed > 100);
}

TEST_CASE("the CPU's tracers come off a roof where the GPU's droplets do") {
    Stage stage(scene_from("drip = [{position = [0, 4], period = 0.3, spray = 50}]" +
                           solid("position = [0, 2]\nsize = [2, 0.1]\nangle = -30")));
    std::vector<double> cpu;
    std::vector<double> gpu;
    while (stage.player.time() < 4) {
        stage.player.step();
        const DropletField& field = stage.renderer.droplets();
        const std::vector<glsl::Droplet> droplets = field.read_back();
        for (const LiveBurst& live : field.bursts()) {
            const glsl::Droplet& first = droplets.at(live.droplets.first - field.window().first);
            if (live.burst.owner.kind == Owner::Kind::drip) {
                if (first.state == glsl::droplet_landing) gpu.push_back(first.position.x);
            } else if (live.age <= stage.player.frame().tick_seconds) {
                cpu.push_back(live.burst.origin().x);
            }
        }
    }
    REQUIRE(gpu.size() > 5);
    REQUIRE(cpu.size() == gpu.size());
    std::ranges::sort(cpu);
    std::ranges::sort(gpu);
    for (std::size_t i = 0; i < cpu.size(); ++i) CHECK(cpu[i] == near(gpu[i], 0.01));
}

TEST_CASE("among blockers that come and go, a frame depends on the time alone") {
    const Scene scene = scene_from(R"(
        rain = [{rate = 60, left = -3, width = 6, spray = 0}]
        waterfall = [{position = [-1, 4], rate = 50, spray = 0}]
        body = [{blocks_water = true, fixed = true, position = [-1, 2], angle = 20, time = 0.5, lifetime = 8},
                {blocks_water = true, position = [1, 2], time = 7, lifetime = 1.5}]
    )",
                                   {"pool.material=plain", "pool.node_density=2"});
    Stage played(scene, {160, 90});
    Stage sought(scene, {160, 90});
    sought.player.keep_checkpoints();
    for (const double time : {0.71, 8.43, 8.61}) {
        played.player.advance(time - played.player.time());
        sought.player.seek(time + 0.1);
        CHECK(difference(sought.picture_at(played.player.time()), played.picture()) == 0);
    }
}

}  // namespace springwater::test
