#include "scene/edit/edit.h"
#include "scene/keyframes/animation.h"
#include "scene/keyframes/time_map.h"
#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

Scene scene_at(Scene scene, double time) {
    Animation(scene).apply(scene, std::max(0.0, time * scene.tick_rate + 1e-9));
    return scene;
}

}  // namespace

TEST_CASE("a keyframe is eased toward from the scene's own value") {
    const auto wind_at = [](const std::string& ease, double time) {
        return scene_at(scene_from("pool.wind = 2\nkeyframe = [{key = 'pool.wind', time = 2, value "
                                   "= 10, ease = '" +
                                   ease + "'}]"),
                        time)
            .pools[0]
            .wind;
    };
    const std::array<std::pair<const char*, double>, 5> quarter_way{
        {{"linear", 4}, {"smooth", 3.25}, {"in", 2.5}, {"out", 5.5}, {"step", 2}}};
    for (const auto& [ease, expected] : quarter_way) {
        CAPTURE(ease);
        CHECK(wind_at(ease, 0) == near(2, 1e-6));
        CHECK(wind_at(ease, 0.5) == near(expected, 1e-6));
        CHECK(wind_at(ease, 2) == 10);
        CHECK(wind_at(ease, 50) == 10);
    }
}

TEST_CASE("points, colours and whole materials take keyframes") {
    const Scene scene = scene_from(R"(background.color = "#000000"
keyframe = [{key = "background.color", time = 2, value = "#204080"},
            {key = "camera.center", time = 1, value = [2, 4]},
            {key = "camera.center", time = 3, value = [4, 0], ease = "linear"},
            {key = "pool.material", time = 2, value = "lava"}])");
    CHECK(scene_at(scene, 1).background.color == rgb(0x102040));
    CHECK(scene_at(scene, 0).camera.center == Vec2(2, 4));
    CHECK(length(*scene_at(scene, 2).camera.center - Vec2(3, 2)) < 1e-6);
    CHECK(scene_at(scene, 1).pools[0].look.glow == near(look_of(Material::lava).glow / 2, 1e-6));
    CHECK(scene_at(scene, 2).pools[0].look == look_of(Material::lava));

    const Scene tuned = scene_from(
        "pool.look.reflection = 0\nkeyframe = [{key = 'pool.material', time = 1, value = 'acid'}, "
        "{key = 'pool.material', time = 2, value = 'water'}]");
    CHECK(scene_at(tuned, 2).pools[0].look == tuned.pools[0].look);
}

TEST_CASE("a keyframe that cannot be played is refused by its line") {
    const auto refusal = [](const std::string& key, const std::string& value) {
        return refusal_of("body = [{}]\n[[keyframe]]\nkey = '" + key +
                          "'\ntime = 1\nvalue = " + value);
    };
    for (const char* const key : {"seed", "tick_rate", "pool.node_density",
                                  "pool.reference_density", "pool.integrator", "body.time"}) {
        CHECK(contains(refusal(key, "5"),
                       "test.toml:3: \"" + std::string(key) + "\" takes no keyframes"));
    }
    CHECK(contains(refusal("pool.sprad", "1"), "did you mean \"pool.spread\""));
    CHECK(contains(refusal("pool.moat.spread", "1"), "there is no pool \"moat\""));
    CHECK(contains(refusal("pool.spread", "2"),
                   "test.toml:5: a keyframe's value for spread must be a number from 0 to 1"));
    CHECK(contains(refusal("pool.look.color", "2"), "must be a colour"));
    CHECK(contains(refusal("pool.top", "-4"), "must be below top"));
    CHECK(contains(refusal("body.size", "[0, 1]"), "has no area"));
    CHECK(contains(refusal("pool.width", "1e6"), "the limit is 1000000"));
}

TEST_CASE("a rising level lifts the surface and what floats on it") {
    Simulation simulation(
        scene_from("pool.integrator = 'verlet'\nbody = [{position = [0, 0]}]\nkeyframe = [{key = "
                   "'pool.top', time = 3, value = 2}]"));
    run_for(simulation, 75);
    CHECK(simulation.pools()[0].surface_at(8) == near(1, 0.05));
    run_for(simulation, 500);
    CHECK(simulation.pools()[0].surface_at(8) == near(2, 0.01));
    CHECK(simulation.bodies().front().pose().position.y == near(2, 0.02));
}

TEST_CASE("a calm becomes a storm with no jump in its waves") {
    Simulation simulation(
        scene_from("keyframe = [{key = 'pool.wind', time = 4, value = 14}, {key = 'pool.top', time "
                   "= 4, value = 1}]"));
    double fastest = 0;
    std::vector<float> last(simulation.pools()[0].node_count());
    for (int tick = 0; tick < 250; ++tick) {
        simulation.tick();
        fastest = std::max(fastest, largest_difference(simulation.pools()[0].heights(), last));
        last.assign(simulation.pools()[0].heights().begin(), simulation.pools()[0].heights().end());
        if (tick == 10) CHECK(amplitude(last) < 0.01);
    }
    CHECK(amplitude(last) > 0.2);
    CHECK(fastest < 0.04);
}

TEST_CASE("a body on a path keeps to it, and still splashes") {
    Simulation simulation(scene_from(R"(body = [{name = "oar", position = [-3, 1], density = 0.1}]
keyframe = [{key = "body.oar.position", time = 0.4, value = [-3, -1], ease = "linear"},
            {key = "body.oar.angle", time = 0.4, value = 90}])"));
    std::size_t bursts = 0;
    for (int tick = 1; tick <= 20; ++tick) {
        simulation.tick();
        bursts += simulation.new_bursts().size();
        CHECK(length(simulation.bodies().front().pose().position - Vec2(-3, 1 - 0.1 * tick)) <
              1e-4);
    }
    CHECK(bursts > 0);
    CHECK(amplitude(simulation.pools()[0].heights()) > 0.1);
    run_for(simulation, 300);
    CHECK(length(simulation.bodies().front().pose().position - Vec2(-3, -1)) < 1e-4);
    CHECK(simulation.bodies().front().pose().angle == near(radians(90), 1e-4));
}

TEST_CASE("a drip whose period is changing keeps its rhythm") {
    Simulation simulation(
        scene_from("drip = [{period = 1}]\nkeyframe = [{key = 'drip.period', time = 10, value = "
                   "1}, {key = 'drip.period', time = 20, value = 0.25}]"));
    std::vector<Tick> drips;
    while (simulation.now() < 1100) {
        simulation.tick();
        for (const Burst& burst : simulation.new_bursts()) {
            if (burst.owner.kind == Owner::Kind::drip) drips.push_back(simulation.now());
        }
    }
    for (std::size_t i = 2; i < drips.size(); ++i)
        CHECK(drips[i] - drips[i - 1] <= drips[i - 1] - drips[i - 2] + 1);
    CHECK(drips.back() - drips[drips.size() - 5] == 50);
}

TEST_CASE("a ramp into slow motion stretches time and leaves the physics alone") {
    const std::string splash = "splash = [{}]\n";
    const Scene scene = scene_from(
        splash + "keyframe = [{time = 1, value = 1}, {time = 2, value = 0.25, ease = 'linear'}]");
    const TimeMap map(scene);
    const double ramp = std::log(4) / 0.75;
    CHECK(map.played_time(1) == near(1, 1e-9));
    CHECK(map.played_time(2) == near(1 + ramp, 1e-3));
    CHECK(map.played_time(3) == near(5 + ramp, 1e-3));
    for (const double time : {0.0, 0.31, 1.507, 2.0, 9.0})
        CHECK(map.scene_time(map.played_time(time)) == near(time, 1e-9));
    Simulation slowed(scene);
    Simulation plain(scene_from(splash));
    run_for(slowed, 120);
    run_for(plain, 120);
    CHECK(largest_difference(slowed.pools()[0].heights(), plain.pools()[0].heights()) == 0);
}

TEST_CASE("keyframes stay with their thing as others are renamed and deleted") {
    const Scene scene = scene_from(R"(body = [{}, {name = "boat"}, {}]
keyframe = [{key = "body.0.z", value = 1}, {key = "body.boat.z", value = 2}, {key = "body.2.z", value = 3}])");
    const Section& bodies = section(ItemKind::body);
    const auto depths = [](const Scene& of) {
        std::vector<double> all;
        for (const BodyDef& body : scene_at(of, 0).bodies) all.push_back(body.z);
        return all;
    };
    CHECK(depths(without_item(scene, {&bodies, 0})) == std::vector{2.0, 3.0});
    CHECK(depths(without_item(scene, {&bodies, 1})) == std::vector{1.0, 3.0});
    CHECK(depths(with_copy_of(scene, {&bodies, 1})) == std::vector{1.0, 2.0, 3.0, 2.0});
    for (const char* const name : {"ship", "", "a.b"})
        CHECK(depths(with_value(scene, {&bodies, 1}, parameter_of<&BodyDef::name>(),
                                std::string(name))) == std::vector{1.0, 2.0, 3.0});
}

TEST_CASE("between ticks the surface and bodies move with no kink") {
    Simulation simulation(scene_from(
        "pool.integrator = 'verlet'\nsplash = [{width = 1}]\nbody = [{position = [4, 0.5]}]"));
    std::vector<float> heights(simulation.pools()[0].node_count());
    const auto at = [&](double phase) {
        simulation.pools()[0].heights_between_ticks(phase, heights);
        return Vec2(heights[50], simulation.bodies().front().pose_between_ticks(phase).position.y);
    };
    constexpr double small = 1e-3;
    Vec2 arrived = at(1);
    Vec2 arriving(0);
    for (int tick = 0; tick < 60; ++tick) {
        simulation.tick();
        CHECK(length(at(0) - arrived) < 1e-6);
        CHECK(length((at(small) - at(0)) / small - arriving) < 0.005);
        arrived = at(1);
        arriving = (arrived - at(1 - small)) / small;
        CHECK(arrived.x == simulation.pools()[0].heights()[50]);
    }
}

TEST_CASE("a keyframe's digits are a colour or a number, as its key takes") {
    const auto value_in = [](const std::string& keyframe,
                             const std::vector<std::string>& more = {}) {
        return scene_from("keyframe = [{" + keyframe + "}]", more).keyframes.at(0).value;
    };
    for (const std::string digits : {"336699", "001122", "1e5", "12e345", "99999999", "00f"}) {
        CAPTURE(digits);
        const Blend color = *parse_color(digits);
        CHECK(value_in("Value = '" + digits + "', key = 'background.color'") == color);
        CHECK(value_in("key = 'pool.look.color'", {"keyframe.value=" + digits}) == color);
        CHECK(value_in("", {"keyframe.value=" + digits, "keyframe.key=pool.look.color"}) == color);
    }
    CHECK(value_in("key = 'camera.width', value = '120'") == Blend(120.0));
    CHECK(value_in("key = 'camera.width', value = '12f'") == Blend(12.0));
}

TEST_CASE("a colour that fades to clear or from it keeps its hue") {
    const auto halfway = [](const std::string& from, const std::string& to) {
        return scene_at(scene_from("background.color = '" + from +
                                   "'\nkeyframe = [{key = 'background.color', time = 2, value = '" +
                                   to + "'}]"),
                        1)
            .background.color;
    };
    CHECK(halfway("#ff8040c8", "#00000000") == Color{0xff, 0x80, 0x40, 100});
    CHECK(halfway("#00ff0000", "#ff8040c8") == Color{0xff, 0x80, 0x40, 100});
    CHECK(halfway("#000000", "#c8c8c8") == rgb(0x646464));
}

}  // namespace springwater::test
