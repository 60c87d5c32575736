#include <random>

#include "editor/labels.h"
#include "editor/lanes.h"
#include "editor/placement.h"
#include "editor/recovery.h"
#include "editor/resolution.h"
#include "scene/edit/edit.h"
#include "scene/file/load.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"
#include "unit/document_news.h"

namespace springwater::test {
namespace {

/// Throws InputError if what it picks is not allowed.
Scene edited_at_random(const Scene& scene, std::mt19937& random) {
    const Section& part = sections()[random() % sections().size()];
    if (part.size(scene) == 0 || (part.list && random() % 6 == 0))
        return with_new_item(scene, part);
    const Item item{&part, random() % part.size(scene)};
    if (part.list && random() % 8 == 0) return without_item(scene, item);
    if (part.list && random() % 8 == 0) return with_copy_of(scene, item);
    const Parameter& parameter = part.parameters[random() % part.parameters.size()];
    if (parameter.key == "name")
        return with_value(scene, item, parameter, "thing " + std::to_string(random() % 9));
    if (parameter.field.type == ValueType::color)
        return with_value(scene, item, parameter,
                          rgb(static_cast<std::uint32_t>(random() % 0xffffff)));
    if (parameter.field.type != ValueType::number) return scene;
    const double value = random_in(parameter.slider.range, random);
    return random() % 3 == 0 ? with_keyframe(scene, item, parameter, 1, value)
                             : with_value(scene, item, parameter, value);
}

Scene placed(const Scene& scene, Item item,
             const std::function<ui::Placement(ui::Placement)>& move) {
    const ui::Placement from = ui::placement_of(scene, item, 2).value();
    Scene result = scene;
    for (const ui::Change& change : ui::changes_for(scene, item, from, move(from), 0.01))
        item.set(result, *change.parameter, change.value);
    return result;
}

}  // namespace

TEST_CASE("random edits and as many undos give back the same scene") {
    std::mt19937 random(7);
    for (const std::string_view preset : {"lake", "storm", "waterfall"}) {
        ui::History history;
        std::vector<Scene> steps{parse_scene(find_scene(preset))};
        while (steps.size() < 150) {
            try {
                Scene changed = edited_at_random(steps.back(), random);
                history.record(steps.back(), "edit");
                history.end_step(changed);
                if (changed != steps.back()) steps.push_back(std::move(changed));
            } catch (const InputError&) {
                continue;
            }
        }
        CHECK(scene_from(to_toml(steps.back())) == steps.back());
        for (std::size_t step = steps.size() - 1; step > 0; --step)
            REQUIRE((history.undo(steps[step]) == steps[step - 1]));
        CHECK_FALSE(history.undo(steps[0]).has_value());
        for (std::size_t step = 1; step < steps.size(); ++step)
            REQUIRE((history.redo(steps[step - 1]) == steps[step]));
    }
}

TEST_CASE("a drag is one step, and one that comes back is none") {
    ui::Workspace workspace({Scene(), "test", std::nullopt});
    const auto drag = [&](const char* what, std::initializer_list<double> values) {
        for (const double gravity : values)
            workspace.edit(what, [=](const Scene&) {
                Scene scene;
                scene.gravity = gravity;
                return scene;
            });
        workspace.end_step();
    };
    drag("drag", {1, 2, 3});
    drag("there and back", {4, 3});
    CHECK(*workspace.history.undo_name() == "drag");
    workspace.undo();
    CHECK(workspace.scene() == Scene());
    drag("another", {5});
    CHECK(workspace.history.redo_name() == nullptr);
}

TEST_CASE("everything with a place moves by its handles") {
    const Scene scene = scene_from(
        "body = [{}, {shape = 'circle'}]\nrain = [{}]\ndrip = [{}]\nwaterfall = [{}]\nfountain = "
        "[{}]\nbubbles = [{}]\nsplash = [{}]");
    std::size_t count = 0;
    for (const Section& part : sections()) {
        for (const Item item : part.items(scene)) {
            const std::optional<ui::Placement> before = ui::placement_of(scene, item, 2);
            if (!before) continue;
            CAPTURE(part.key);
            const Scene moved = placed(scene, item, [](ui::Placement box) {
                box.center.x += 1.5;
                return box;
            });
            const ui::Placement after = *ui::placement_of(moved, item, 2);
            CHECK(length(after.center - before->center - Vec2(1.5, 0)) < 1e-9);
            CHECK(length(after.size - before->size) < 1e-9);
            ++count;
        }
    }
    CHECK(count == 10);
}

TEST_CASE("a handle moves its own side, and leaves the opposite one") {
    const Scene scene =
        scene_from("body = [{size = [2, 1], angle = 90}]\ncamera = {center = [0, 0], width = 8}");
    const auto dragged = [&](ItemKind kind, Vec2 grip, Vec2 offset) {
        return placed(scene, {&section(kind)},
                      [&](const ui::Placement& box) { return box.resized(grip, offset); });
    };
    const PoolDef pool = dragged(ItemKind::pool, {-1, 1}, {2.504, 1}).pools[0];
    CHECK(std::array{pool.left, pool.width, pool.top, pool.bottom} ==
          std::array{-7.5, 17.5, 1.0, -3.0});
    CHECK(dragged(ItemKind::pool, {0, 1}, {0, -99}).pools[0].top == -2.95);
    // The body is on end, so its width grows upward.
    const BodyDef body = dragged(ItemKind::body, {1, 0}, {0.3, 1}).bodies[0];
    CHECK((body.size == Vec2(3, 1) && body.position == Vec2(0, 3.5)));
    const CameraDef camera = dragged(ItemKind::camera, {1, 1}, {2, 0}).camera;
    CHECK((camera.width == 10 && camera.center == Vec2(1, 0.5)));
}

TEST_CASE("a scene or a picture changed on disk is noticed, and a bad one changes nothing") {
    const Sandbox sandbox;
    save_png(Image({2, 2}, rgb(0xff0000)), sandbox / "a.png");
    sandbox.write("a.toml", "layer = [{image = 'a.png'}]");
    ui::Workspace workspace(
        {parse_scene(read_scene_file(sandbox / "a.toml")), {}, sandbox / "a.toml"});
    CHECK_FALSE(scene_changed(workspace));

    save_png(Image({3, 3}, rgb(0x00ff00)), sandbox / "a.png");
    CHECK_FALSE(scene_changed(workspace));
    CHECK(workspace.scene().layers[0].image.image->at(0, 0) == rgb(0x00ff00));
    sandbox.write("a.png", "not a picture");
    CHECK_FALSE(scene_changed(workspace));
    CHECK(contains(complaint_of(workspace), "a.png is not a PNG"));
    CHECK(workspace.scene().layers[0].image.image->size == Size{3, 3});

    sandbox.write("a.toml", "seed = 'oops");
    CHECK(scene_changed(workspace));
    workspace.reload();
    CHECK(contains(complaint_of(workspace), "a.toml:1"));
    CHECK(workspace.scene().layers.size() == 1);
    sandbox.write("a.toml", "seed = 9");
    CHECK(scene_changed(workspace));
    workspace.reload();
    CHECK((workspace.scene().seed == 9 && !workspace.modified()));
    workspace.undo();
    CHECK(workspace.scene().layers.at(0).image.image->size == Size{3, 3});
    workspace.save_as(sandbox / "a.toml");
    CHECK_FALSE(scene_changed(workspace));
}

TEST_CASE("unsaved work is offered once its program is gone, and not before") {
    const Sandbox sandbox;
    const ui::Recovery::Work work{parse_scene(find_scene("lava")), "my \"lava\"",
                                  sandbox / "é.toml"};
    std::optional<ui::Recovery> crashed(sandbox / "kept");
    crashed->keep(work);
    ui::Recovery next(sandbox / "kept");
    CHECK_FALSE(next.adopt());
    crashed.reset();
    const std::optional<ui::Recovery::Work> found = next.adopt();
    REQUIRE(found);
    CHECK((found->scene == work.scene && found->name == work.name && found->file == work.file));
    next.forget();
    CHECK(sandbox.list("kept").empty());

    sandbox.write("kept/old.toml", "layer = [{image = 'gone.png'}]");
    CHECK_THROWS_AS(next.adopt(), InputError);
    CHECK(sandbox.list("kept") == std::vector<std::string>{"old.unopened"});
}

TEST_CASE("the timeline has a lane for each kind of event and each key") {
    const std::vector<ui::Lane> lanes =
        ui::lanes_of(scene_from("splash = [{}, {time = 2}]\nrain = [{time = 1, duration = "
                                "2}]\nkeyframe = [{}, {key = 'gravity'}, {time = 3}]"));
    std::vector<std::string> names;
    names.reserve(lanes.size());
    for (const ui::Lane& lane : lanes)
        names.push_back(lane.name + " " + std::to_string(lane.markers.size()));
    CHECK(names ==
          std::vector<std::string>{"Splashes 2", "Sources 1", "time_scale 2", "gravity 1"});
    CHECK(lanes[1].markers[0].seconds.max == 3);
}

TEST_CASE("a search finds parameters by key, heading or help") {
    const Section& pool = section(ItemKind::pool);
    CHECK(ui::matches(pool, parameter_of<&Look::line_width>(), "Line WIDTH"));
    CHECK(ui::matches(pool, parameter_of<&Look::foam_life>(), "foam"));
    CHECK_FALSE(ui::matches(pool, parameter_of<&SpringSettings::damping>(), "foam"));
}

TEST_CASE("the preview's resolution falls until it keeps up, and comes back") {
    ui::Resolution resolution;
    const auto run_at = [&](double full_frame) {
        for (int frame = 0; frame < 60; ++frame)
            resolution.note(frame % 9 == 0 ? 2
                                           : full_frame * resolution.share() * resolution.share());
        return resolution.share();
    };
    CHECK(run_at(0.016) == 1);
    CHECK(run_at(0.16) == 0.5);
    CHECK(run_at(0.016) == 1);
}

}  // namespace springwater::test
