#include <fmt/format.h>

#include "editor/files.h"
#include "editor/labels.h"
#include "editor/motion_path.h"
#include "scene/edit/checks.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/art.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"
#include "unit/document_news.h"

namespace springwater::test {
namespace {

/// A folder that holds walk.png, and the scenes that use it.
struct Studio : Sandbox {
    Studio() { save_png(walk_sheet(), *this / "walk.png"); }

    Scene scene(const std::string& toml, const std::vector<std::string>& overrides = {}) const {
        write("scene.toml", toml);
        return parse_scene(read_scene_file(*this / "scene.toml"), overrides);
    }

    /// A figure 2.4 tall and shin deep, which goes right at `speed` for 3 seconds.
    Scene wader(double speed, const std::vector<std::string>& overrides = {}) const {
        return scene(fmt::format(R"(duration = 4
            keyframe = [{{key = "body.position", time = 3, value = [{}, 0.7], ease = "linear"}}]
            [[pool]]
            integrator = "verlet"
            droplets.rule = "crown"
            [[body]]
            shape = "sprite"
            sprite = "walk.png"
            size = [1.28, 2.56]
            position = [-7, 0.7]
            animation = {{frames = "grid", stride = 1.6}})",
                                 3 * speed - 7),
                     overrides);
    }
};

/// Which cel of the walk a picture is, by the colour of its chest.
long cel_number(const Picture& cel) {
    return std::ranges::find(art_colors, cel.image->at(8, 10)) - art_colors.begin();
}

/// The cels that the first body shows at these times, as digits.
std::string cels_at(Player& player, std::initializer_list<double> times) {
    std::string cels;
    for (const double time : times) {
        player.seek(time);
        cels += std::to_string(cel_number(*player.frame().bodies[0].cel));
    }
    return cels;
}

struct Wash {
    double highest = 0;
    double droplets = 0;
    int rings = 0;
};

Wash wash_of(const Scene& scene) {
    Simulation simulation(scene);
    Wash wash;
    while (simulation.now() < scene.tick_at(3)) {
        simulation.tick();
        wash.highest = std::max<double>(wash.highest, amplitude(simulation.pools()[0].heights()));
        for (const Burst& burst : simulation.new_bursts()) {
            wash.rings += burst.ring > 0.1 ? 1 : 0;
            if (burst.ring == 0) wash.droplets += burst.record.count;
        }
    }
    return wash;
}

constexpr const char* marching = R"(duration = 1
    [[body]]
    shape = "sprite"
    sprite = "walk.png"
    fixed = true
    animation = {frames = "grid", fps = 5})";

void import_as(ui::Workspace& workspace, const Path& file, std::string_view use) {
    ui::Files(workspace).take_dropped(file, workspace.seen());
    REQUIRE(workspace.questions.any());
    const auto& answers = workspace.questions.show().answers;
    const auto answer = std::ranges::find(answers, use, &ui::Question::Answer::label);
    REQUIRE(answer != answers.end());
    workspace.questions.answer(answer - answers.begin());
    workspace.end_step();
    REQUIRE(complaint_of(workspace).empty());
}

}  // namespace

TEST_CASE("the cel that shows follows from the time, in any direction and however it is reached") {
    const Studio studio;
    const auto played = [&](const std::vector<std::string>& overrides) {
        Player player(studio.scene(marching, overrides));
        return cels_at(player, {1.2, 0, 0.199, 0.2, 0.4, 0.6, 0.8, 1.0});
    };
    CHECK(played({}) == "20012301");
    CHECK(played({"body.animation.direction=reverse"}) == "13321032");
    CHECK(played({"body.animation.direction=pingpong"}) == "00012321");
    CHECK(played({"body.animation.repeat=false"}) == "30012333");
    CHECK(played({"body.animation.first=1", "body.animation.count=2"}) == "11121212");
    CHECK(played({"body.animation.offset=0.5"}) == "02230123");

    const Scene still = studio.scene(marching, {"body.animation.frames=still"});
    CHECK(still.bodies[0].extent() == Vec2(2, 1));
    CHECK(contains(warnings_for(still).at(0), "fps has no effect with animation.frames"));
    const Scene scene = studio.scene(marching);
    CHECK(scene.bodies[0].extent() == Vec2(1, 2));
    CHECK(studio.scene(to_toml(scene, full_path(studio / "."))) == scene);
}

TEST_CASE("a loop holds a whole number of cycles, by the time or by the stride") {
    const Studio studio;
    // A cycle of 0.8 s is slowed to fill the lap of 1 s.
    Player timed(studio.scene(marching), {.loops = true});
    CHECK(cels_at(timed, {0, 0.24, 0.26, 0.99, 1, 1.24, 1.26}) == "0013001");
    // 3.6 units are 2.25 strides, which become 2.
    Player striding(studio.wader(1.2, {"duration=3"}), {.loops = true});
    CHECK(cels_at(striding, {0, 1.49, 1.51, 2.97, 3.01}) == "03030");
}

TEST_CASE("a character keeps step with its path, faces along it, and stands when it ends") {
    const Studio studio;
    Scene scene = studio.wader(1.6, {"body.face_path=true"});
    scene.keyframes.push_back(
        {.key = "body.position", .time = 4, .value = Vec2(-5.4, 0.7), .ease = Ease::linear});
    Player player(scene);
    CHECK(cels_at(player, {0.1, 0.3, 0.6, 0.8, 2.9}) == "01233");
    CHECK_FALSE(player.frame().bodies[0].turned);
    const std::vector<Contour> outline = scene.bodies[0].outline();
    CHECK(std::ranges::equal(player.frame().bodies[0].outline, outline));
    CHECK(cels_at(player, {3.1, 3.2, 3.3, 3.4, 4.5, 4.7}) == "012311");
    CHECK(player.frame().bodies[0].turned);
    // Its outline has room for the widest stride: 14 of a cel's 16 pixels.
    CHECK(bounds_of(outline).x.size() == near(1.28 * 14 / 16, 0.05));
}

TEST_CASE("wading makes ripples at a walk and spray at a run, at any density and tick rate") {
    const Studio studio;
    const std::string setting =
        GENERATE("seed=1", "pool.node_density=40", "tick_rate=30", "tick_rate=120",
                 "pool.droplets.rule=strength", "pool.integrator=euler", "pool.flow=true");
    CAPTURE(setting);
    const Wash walk = wash_of(studio.wader(1.2, {setting}));
    const Wash run = wash_of(studio.wader(4.5, {setting}));
    // Ripples show, and at a run no wave is as high as its hips.
    CHECK(walk.highest > 0.05);
    CHECK(walk.highest < 0.25);
    CHECK(run.highest < 0.45);
    CHECK(walk.droplets == 0);
    CHECK(run.droplets > 150);
    // It has gone 3.6 units, in steps of 0.8.
    if (!contains(setting, "strength")) CHECK(walk.rings == 4);
}

TEST_CASE("footsteps need water to stand in, and a seek gives the same ones") {
    const Studio studio;
    CHECK(wash_of(studio.scene(marching, {"body.position=0,0.6"})).highest > 0.03);
    CHECK(wash_of(studio.scene(marching, {"body.position=0,1.5"})).highest == 0);
    CHECK(wash_of(studio.scene(marching, {"body.position=0,-1.5"})).highest == 0);
    CHECK(wash_of(studio.scene(marching, {"body.position=0,0.6", "body.animation.steps=0"}))
              .highest == 0);

    Player played(studio.wader(1.2, {"pool.droplets.amount=0"}));
    played.keep_checkpoints();
    played.seek(2.8);
    const std::vector<double> state = state_of(played.simulation());
    played.seek(4);
    played.seek(2.8);
    CHECK(state_of(played.simulation()) == state);
}

TEST_CASE("every file of an animation is an input, and is read again when it changes") {
    const Studio studio;
    for (const int number : {0, 1})
        save_png(figure(art_colors.at(number), true), studio / fmt::format("f{}.png", number));
    const auto describe = [&](int x) {
        studio.write(
            "data.json",
            fmt::format(R"({{"frames": [{{"frame": {{"x": {}, "y": 0, "w": 16, "h": 32}}}}],
            "meta": {{"image": "walk.png"}}}})",
                        x));
    };
    describe(0);
    const Scene scene = studio.scene(R"(layer = [{image = "f0.png", animation.frames = "numbered"},
        {image = "data.json"}])");
    for (const char* const name : {"f0.png", "f1.png", "data.json", "walk.png"})
        CHECK(std::ranges::count(files_of(scene), full_path(studio / name)) == 1);

    ui::Workspace workspace({scene, "test", studio / "scene.toml"});
    const auto cels = [&](std::size_t layer) {
        scene_changed(workspace);
        return cels_of(workspace.scene(), item_of(ItemKind::layer, layer))->pictures;
    };
    save_png(figure(art_colors[3], false), studio / "f2.png");
    CHECK(cel_number(cels(0).at(2)) == 3);
    describe(32);
    CHECK(cel_number(cels(1).at(0)) == 2);
    describe(320);
    CHECK(cel_number(cels(1).at(0)) == 2);
    CHECK(contains(complaint_of(workspace), "does not fit its picture"));
}

TEST_CASE("a sheet that is brought in as a walker wades across the view, shin deep") {
    const Studio studio;
    ui::Workspace workspace({parse_scene(find_preset("lake").value()), "lake", std::nullopt});
    const auto [use, speed] = GENERATE(std::pair("Walker", 1.2), std::pair("Runner", 4.5));
    import_as(workspace, studio / "walk.png", use);
    const BodyDef& body = workspace.scene().bodies.back();
    const Bounds figure = bounds_of(body.outline());
    CHECK((body.name == "walk" && body.animation.cut.columns == 4 && body.stride));
    CHECK(figure.y.size() == near(2.4, 0.01));
    CHECK(body.position.y + figure.y.min == near(-0.48, 0.01));
    const ui::MotionPath path = ui::MotionPath::selected(workspace).value();
    CHECK(path.last_speed().value() == near(speed, 0.05));
    CHECK(path.time(path.size() - 1) == workspace.scene().duration);
    workspace.undo();
    CHECK_FALSE(workspace.modified());
}

TEST_CASE("characters that are brought in start clear of each other, and keep their pace") {
    const Studio studio;
    const double duration = GENERATE(8.0, 10.0, 16.0);
    ui::Workspace workspace({scene_from(fmt::format(R"(duration = {}
        camera = {{center = [0, 0], width = 16}}
        [[body]]
        fixed = true
        blocks_water = true
        position = [0, 0]
        shape = "polygon"
        points = [[-11, -4], [11, -4], [11, 0.5], [0, -0.6], [-11, 0.5]])",
                                                    duration)),
                             "test", std::nullopt});
    std::vector<Range> taken;
    for (const auto& [use, speed] :
         {std::pair("Walker", 1.2), std::pair("Walker", 1.2), std::pair("Runner", 4.5)}) {
        import_as(workspace, studio / "walk.png", use);
        const BodyDef& body = workspace.scene().bodies.back();
        const Bounds figure = bounds_of(body.outline());
        const Range start{body.position.x + figure.x.min, body.position.x + figure.x.max};
        for (const Range other : taken) CHECK_FALSE(start.overlaps(other));
        taken.push_back(start);

        const ui::MotionPath path = ui::MotionPath::selected(workspace).value();
        double distance = 0;
        for (std::size_t key = 1; key < path.size(); ++key) {
            const Vec2 place = path.point_at(path.time(key));
            distance += std::abs(place.x - path.point_at(path.time(key - 1)).x);
            CHECK(distance == near(speed * path.time(key), 0.05));
            CHECK(place.y + figure.y.min ==
                  near(std::max(-0.48, std::abs(place.x) / 10 - 0.6), 0.03 * figure.y.size()));
        }
        CHECK(path.time(path.size() - 1) == duration);
    }
}

TEST_CASE("a walker goes up a beach, and turns short of a cliff") {
    const Studio studio;
    ui::Workspace workspace({scene_from(R"(duration = 8
        camera = {center = [0, 0], width = 16}
        [[body]]
        fixed = true
        blocks_water = true
        position = [0, 0]
        shape = "polygon"
        points = [[-11, -4], [11, -4], [11, 2], [-1, -2], [-4, -2], [-4, 2], [-11, 2]])"),
                             "test", std::nullopt});
    import_as(workspace, studio / "walk.png", "Walker");
    const double feet = bounds_of(workspace.scene().bodies.back().outline()).y.min;
    const ui::MotionPath path = ui::MotionPath::selected(workspace).value();
    for (double time = 0; time <= 8; time += 0.25) {
        const Vec2 place = path.point_at(time);
        CHECK(place.x > -3.5);
        CHECK(place.y + feet == near(std::max(-0.48, (place.x - 5) / 3), 0.12));
    }
    CHECK(path.point_at(8).x > 5);
}

TEST_CASE("a body that does not collide passes by others, and still lands on a pool's floor") {
    const auto rests_at = [](const std::string& setting) {
        Simulation simulation(scene_from(R"(body = [{position = [0, 1], density = 3},
            {position = [0, -1], fixed = true, size = [4, 0.5]}])",
                                         {setting}));
        run_for(simulation, 300);
        return simulation.bodies()[0].pose().position.y;
    };
    CHECK(rests_at("body.collides=true") == near(-0.5, 0.03));
    CHECK(rests_at("body.0.collides=false") == near(-2.75, 0.03));
    CHECK(rests_at("body.1.collides=false") == near(-2.75, 0.03));
}

TEST_CASE("imports are named after their files and kept apart, and a backdrop holds the camera") {
    const Studio studio;
    save_png(soft_ellipse({30, 20}, art_colors[0]), studio / "egg.png");
    ui::Workspace workspace({scene_from(""), "test", std::nullopt});
    const Camera camera = workspace.seen();
    for (const char* const use : {"Backdrop", "Body", "Body", "Body"})
        import_as(workspace, studio / "egg.png", use);
    const Scene& scene = workspace.scene();
    CHECK((scene.layers[0].name == "egg" && scene.bodies[0].name == "egg" &&
           scene.bodies[2].name == "egg 3"));
    for (const auto& [one, other] : {std::pair(0, 1), {0, 2}, {1, 2}})
        CHECK(std::abs(scene.bodies[one].position.x - scene.bodies[other].position.x) >= 2);
    workspace.set(item_of(ItemKind::pool), parameter_of<&PoolDef::width>(), 5.0);
    CHECK(workspace.seen().width == near(camera.width, 1e-4));
    CHECK(length(workspace.seen().center - camera.center) < 1e-4);
}

TEST_CASE("everyday words find the parameters that they mean") {
    const auto finds = [](std::string_view word, ItemKind kind, const Parameter& parameter) {
        return ui::matches(section(kind), parameter, word);
    };
    for (const char* const word : {"thick", "Thicker", "viscosity", "visc", "pool gooey"})
        CHECK(finds(word, ItemKind::pool, parameter_of<&SpringSettings::damping>()));
    CHECK(finds("bouncy", ItemKind::body, parameter_of<&BodyDef::bounce>()));
    CHECK(finds("bouncy", ItemKind::pool, parameter_of<&SpringSettings::springconstant>()));
    CHECK(finds("heavy", ItemKind::body, parameter_of<&BodyDef::density>()));
    CHECK_FALSE(finds("bouncy", ItemKind::pool, parameter_of<&PoolDef::wind>()));
}

}  // namespace springwater::test
