#include "editor/workspace.h"

#include "editor/files.h"
#include "editor/mouse_tools.h"
#include "scene/table/schema.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

void arrive(ui::Transport& transport, double time) {
    transport.seek(time);
    while (transport.seeking()) transport.play(0);
}

ui::Document document_of(const std::string& toml) {
    return {scene_from(toml), "test", std::nullopt};
}

}  // namespace

TEST_CASE("A and B take the same splashes, and differ by what was tuned") {
    ui::Workspace workspace(document_of("splash = [{time = 0.1, x = -4}]"));
    ui::Transport& transport = workspace.transport;
    ui::MouseTools tools(workspace);
    const auto apart_after_a_click = [&] {
        tools.press({3, 0});
        tools.release();
        for (int frame = 0; frame < 10; ++frame) transport.play(0.05);
        CHECK(transport.pinned()->simulation().pools()[0].surface_at(3) != 0);
        return largest_difference(transport.pinned()->simulation().pools()[0].heights(),
                                  transport.player().simulation().pools()[0].heights());
    };
    transport.pin();
    CHECK(apart_after_a_click() == 0);
    workspace.set_text(*workspace.pool(), parameter_of<&SpringSettings::damping>(), "0.2");
    CHECK(apart_after_a_click() > 0.02);
    workspace.end_step();
    workspace.adopt_pinned();
    CHECK((workspace.scene().pools[0].springs.damping == 0.04 && transport.pinned() == nullptr));
}

TEST_CASE("a value with keyframes is edited at the playhead") {
    ui::Workspace workspace(document_of(""));
    const Item pool = *workspace.pool();
    const Parameter& wind = parameter_of<&PoolDef::wind>();
    arrive(workspace.transport, 2);
    workspace.toggle_keyframe(pool, wind);
    workspace.set(pool, wind, 8.0);
    arrive(workspace.transport, 3);
    workspace.set(pool, wind, 4.0);
    arrive(workspace.transport, 1);
    CHECK(workspace.scene().keyframes.size() == 2);
    CHECK(workspace.scene().pools[0].wind == 0);
    CHECK(workspace.shown().pools[0].wind == near(4, 1e-9));
    arrive(workspace.transport, 2);
    workspace.toggle_keyframe(pool, wind);
    CHECK((workspace.scene().keyframes.size() == 1 && workspace.scene().keyframes[0].time == 3));
}

TEST_CASE("a dropped picture, palette or scene is put to use") {
    const Sandbox sandbox;
    ui::Workspace workspace(document_of(""));
    ui::Questions& questions = workspace.questions;
    ui::Files files(workspace);
    const Path picture = full_path(source_folder() / "tests/data/arrow.png");
    const Camera view{{3, 1}, 10};
    for (const std::size_t use : {0, 3, 4}) {
        files.take_dropped(picture, view);
        questions.answer(use);
    }
    const Scene& scene = workspace.scene();
    CHECK((scene.layers.at(0).position == view.center &&
           std::abs(scene.layers[0].extent().x - 10) < 1e-9));
    CHECK((scene.bodies.at(0).shape == Shape::sprite && scene.bodies[0].sprite.path == picture));
    CHECK(scene.pools[0].look.texture.path == picture);

    sandbox.write("two.hex", "102030\na0b0c0\n");
    files.take_dropped(sandbox / "two.hex", view);
    CHECK((scene.style.mode == StyleMode::pixel && scene.style.colors().size() == 2));

    // The scene has unsaved changes, so another is not opened over it unasked.
    sandbox.write("other.TOML", "seed = 5");
    files.take_dropped(sandbox / "other.TOML", view);
    REQUIRE(questions.is_new());
    questions.answer(std::nullopt);
    CHECK(scene.layers.size() == 1);
}

TEST_CASE("undo during a take removes the take, and nothing before it") {
    ui::Workspace workspace(document_of(""));
    workspace.set_text(*workspace.pool(), parameter_of<&PoolDef::wind>(), "3");
    ui::MouseTools tools(workspace);
    for (const bool played : {false, true}) {
        workspace.toggle_take();
        if (played) tools.press({0, 0});
        workspace.undo();
        CHECK((workspace.scene().pools[0].wind == 3 && workspace.scene().splashes.empty()));
    }
    workspace.redo();
    CHECK(workspace.scene().splashes.size() == 1);
}

TEST_CASE("a take that keeps nothing leaves the scene as it was, even past its end") {
    ui::Workspace workspace(document_of("duration = 0.2"));
    workspace.toggle_take();
    workspace.transport.play(0.5);
    workspace.toggle_take();
    CHECK(workspace.scene().duration == 0.2);
    CHECK_FALSE(workspace.modified());
}

TEST_CASE("a save asks before it replaces another window's, and keeps that one") {
    const Sandbox sandbox;
    const Path file = sandbox / "a.toml";
    save_scene(Scene(), file);
    ui::Workspace mine(ui::Document(Scene(), {}, file));
    ui::Workspace theirs(ui::Document(Scene(), {}, file));
    ui::Questions& questions = mine.questions;
    ui::Files files(mine);
    const auto wind_in = [](const Path& saved) {
        return parse_scene(read_scene_file(saved)).pools[0].wind;
    };
    mine.toggle_take();
    theirs.set(*theirs.pool(), parameter_of<&PoolDef::wind>(), 6.0);
    REQUIRE(theirs.save_as(file));

    files.save();
    REQUIRE(questions.is_new());
    questions.answer(std::nullopt);
    CHECK(wind_in(file) == 6);
    files.save();
    questions.answer(1);
    CHECK((wind_in(file) == 0 && wind_in(sandbox / "a.toml.bak") == 6));
    files.save();
    CHECK_FALSE(questions.is_new());
}

}  // namespace springwater::test
