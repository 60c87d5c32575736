#include <random>

#include "playback/settling.h"
#include "scene/keyframes/animation.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Units a tick, on one side of a tick.
Vec2 velocity_beside(const Track& track, double tick, double side) {
    const double step = 1e-5 * side;
    return (std::get<Vec2>(track.at(tick + step)) - std::get<Vec2>(track.at(tick))) / step;
}

}  // namespace

TEST_CASE("a spline passes through its key without stopping, whatever ease comes next") {
    const std::string next = GENERATE("spline", "smooth", "linear", "in", "out");
    CAPTURE(next);
    const Animation animation(scene_from(R"(body = [{position = [0, 0]}]
        keyframe = [{key = "body.position", time = 1, value = [2, 1], ease = "spline"},
                    {key = "body.position", time = 3, value = [5, 4]}])",
                                         {"keyframe.1.ease=" + next}));
    const Track& track = animation.tracks()[0];
    CHECK(std::get<Vec2>(track.at(50)) == Vec2(2, 1));
    CHECK(length(velocity_beside(track, 50, -1) - velocity_beside(track, 50, 1)) < 1e-6);
    CHECK(velocity_beside(track, 50, 1).x > 0.02);
}

TEST_CASE("a spline that ends where it began is smooth there too, and four keys make a round") {
    const Animation animation(scene_from(R"(body = [{position = [1, 0]}]
        keyframe = [{key = "body.position", time = 1, value = [0, 1]},
                    {key = "body.position", time = 2, value = [-1, 0]},
                    {key = "body.position", time = 3, value = [0, -1]},
                    {key = "body.position", time = 4, value = [1, 0]}])",
                                         {"keyframe.ease=spline"}));
    const Track& track = animation.tracks()[0];
    CHECK(length(velocity_beside(track, 200, -1) - velocity_beside(track, 0, 1)) < 1e-6);
    for (int tick = 0; tick < 200; ++tick)
        CHECK(length(std::get<Vec2>(track.at(tick))) == near(1, 0.12));
    CHECK(track.travelled_by(200) == 4);
}

TEST_CASE("no mix of eases takes a value outside the two keys that it is between") {
    std::mt19937 random(5);
    Scene scene = scene_from("body = [{}]");
    double time = 0;
    for (int key = 0; key < 200; ++key) {
        time += 0.02 * static_cast<double>(1 + random() % 40);
        scene.keyframes.push_back(
            {.key = "body.bounce",
             .time = time,
             .value = static_cast<double>(random() % 5) / 4,
             .ease = random() % 2 == 0 ? Ease::spline : static_cast<Ease>(random() % 5)});
    }
    const Animation animation(scene);
    const Track& track = animation.tracks()[0];
    for (std::size_t key = 1; key < track.keys.size(); ++key) {
        const double end = std::get<double>(track.keys[key].value);
        double left = std::abs(end - std::get<double>(track.keys[key - 1].value));
        for (double tick = track.keys[key - 1].tick; tick <= track.keys[key].tick; tick += 0.5) {
            const double now = std::abs(end - std::get<double>(track.at(tick)));
            REQUIRE(now <= std::exchange(left, now) + 1e-12);
        }
    }
}

TEST_CASE("an angle goes several turns, and whole turns close a loop") {
    const std::string spinning = R"(body = [{position = [0, 5]}]
        keyframe = [{key = "body.angle", time = 4, value = 1080, ease = "linear"}])";
    Simulation simulation(scene_from(spinning));
    run_for(simulation, 150);
    CHECK(simulation.bodies()[0].pose().angle == near(radians(810), 1e-9));
    CHECK(jumps_in_loop(scene_from(spinning)).empty());
    CHECK(jumps_in_loop(scene_from(spinning, {"keyframe.value=900"})).size() == 1);
}

}  // namespace springwater::test
