#include "editor/workspace.h"

#include <random>

#include "editor/mouse_tools.h"
#include "gpu/stage.h"
#include "scene/file/presets.h"
#include "scene/table/schema.h"
#include "support/programs.h"
#include "support/test.h"
#include "ui/dialogs/files.h"
#include "ui/output/exporter.h"

namespace springwater::test {
namespace {

void arrive(ui::Transport& transport, double time) {
    transport.seek(time);
    while (transport.seeking()) transport.play(0);
}

Image picture_of(Player& player) {
    Canvas canvas({160, 90});
    player.draw(canvas);
    return canvas.read();
}

ui::Document document_of(const std::string& toml) {
    use_gl();
    return {scene_from(toml), "test", std::nullopt};
}

}  // namespace

TEST_CASE("a seek to any time, either way, equals playing to it") {
    Scene scene = parse_scene(find_scene("storm"));
    scene.rains[0].rate = 100;
    scene.splashes.push_back({.time = 7});
    scene.gestures.push_back(
        {.tool = GestureKind::grab, .time = 5, .rate = 2, .path = {{-3.5, 0}, {-2, 1}, {0, 2}}});
    scene.keyframes.push_back({.key = "pool.material", .time = 14, .value = Material::acid});
    const std::array times{0.0, 0.41, 2.56, 5.3, 7.215, 7.9, 10.24, 13.37};
    Stage played(scene, {160, 90});
    std::vector<Image> expected;
    for (const double time : times) {
        played.player.advance(time - played.player.time());
        expected.push_back(played.picture());
    }
    ui::Transport transport(scene);
    for (const std::size_t index : {7, 4, 5, 0, 6, 3, 2, 7, 1, 6}) {
        CAPTURE(times[index]);
        if (index % 2 == 0) transport.improvise([](World& world) { world.splash(0, {}); });
        arrive(transport, times[index]);
        CHECK(difference(picture_of(transport.player()), expected[index]) == 0);
    }
}

TEST_CASE("a play range repeats, with each change in it") {
    ui::Workspace workspace(document_of("splash = [{time = 1}]"));
    ui::Transport& transport = workspace.transport;
    transport.set_range({0.9, 1.5});
    transport.repeats = true;
    const auto play_to_its_end = [&] {
        do {
            transport.play(0.07);
            REQUIRE(Range{0.899, 1.501}.contains(transport.time()));
        } while (transport.time() < 1.499);
        return picture_of(transport.player());
    };
    const Image first = play_to_its_end();
    CHECK(difference(play_to_its_end(), first) == 0);
    workspace.set_text(*workspace.pool(), section("pool").at("spread"), "0.2");
    CHECK(difference(play_to_its_end(), Stage(workspace.scene(), {160, 90}).picture_at(1.5)) == 0);
    CHECK(difference(play_to_its_end(), first) > 50);
}

TEST_CASE("A and B take the same splashes, and differ by what was tuned") {
    ui::Workspace workspace(document_of("splash = [{time = 0.1, x = -4}]"));
    ui::Transport& transport = workspace.transport;
    ui::MouseTools tools(workspace);
    const auto apart_after_a_click = [&] {
        tools.press({3, 0});
        tools.release();
        for (int frame = 0; frame < 10; ++frame) transport.play(0.05);
        CHECK(transport.pinned()->world().pools()[0].surface_at(3) != 0);
        return largest_difference(transport.pinned()->world().pools()[0].heights(),
                                  transport.player().world().pools()[0].heights());
    };
    transport.pin();
    CHECK(apart_after_a_click() == 0);
    workspace.set_text(*workspace.pool(), section("pool").at("damping"), "0.2");
    CHECK(apart_after_a_click() > 0.02);
    workspace.end_step();
    workspace.adopt_pinned();
    CHECK((workspace.scene().pools[0].springs.damping == 0.04 && transport.pinned() == nullptr));
}

TEST_CASE("a value with keyframes is edited at the playhead") {
    ui::Workspace workspace(document_of(""));
    const Item pool = *workspace.pool();
    const Parameter& wind = pool.section->at("wind");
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
    ui::FileBrowser browser;
    ui::Questions questions;
    ui::Files files(workspace, browser, questions);
    const Path picture = full_path(source_folder() / "tests/data/arrow.png");
    const Camera view{{3, 1}, 10};
    for (const std::size_t use : {0, 1, 2}) {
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

TEST_CASE("an export from the window shows its progress, and leaves nothing if it is cancelled") {
    const Sandbox sandbox;
    ui::Workspace workspace(document_of(
        "duration = 3000\nsplash = [{}]\n[export]\nformat = 'gif'\nwidth = 64\nheight = 36"));
    const ui::Captures captures(workspace, {.folder = sandbox / "out"});
    ui::Exporter exporter(workspace, captures);
    exporter.start();
    while (exporter.job() != nullptr && !exporter.seconds_left()) exporter.work();
    REQUIRE(exporter.job() != nullptr);
    CHECK(exporter.job()->frames_done() >= 3);
    CHECK_FALSE(sandbox.list("out").empty());
    exporter.cancel();
    CHECK(sandbox.list("out").empty());

    workspace.set({&section("export")}, section("export").at("transparent"), true);
    CHECK(exporter.plan() == nullptr);
    CHECK(contains(exporter.problem(), "use PNG, WebM or MOV"));
}

TEST_CASE("a still is exported at the playhead, and says when it would replace a file") {
    const Sandbox sandbox;
    sandbox.write("a.png", "mine");
    ui::Workspace workspace(
        document_of("splash = [{}]\n[export]\nformat = 'png'\nwidth = 160\nheight = 90\nfile = '" +
                    to_utf8(sandbox / "a") + "'"));
    const ui::Captures captures(workspace, {});
    ui::Exporter exporter(workspace, captures);
    arrive(workspace.transport, 0.32);
    CHECK(exporter.would_replace());
    exporter.start();
    while (exporter.busy()) exporter.work();
    CHECK(difference(load_image(sandbox / "a.png"), picture_of(workspace.transport.player())) == 0);
    CHECK_FALSE(exporter.would_replace());
}

TEST_CASE(
    "a capture or a new event belongs to the playhead, even while a seek is on its way there") {
    const Sandbox sandbox;
    ui::Workspace workspace(document_of("splash = [{time = 1}]"));
    Stage expected(workspace.scene(), {160, 90});
    expected.player.seek(1.3);
    ui::Captures captures(workspace, {.folder = sandbox / "out", .size = {160, 90}});
    const auto saved = [&] {
        captures.finish();
        return sandbox / "out" / sandbox.list("out").at(0);
    };
    workspace.transport.seek_allowance = {};
    workspace.transport.seek(1.3);
    REQUIRE(workspace.transport.seeking());

    SECTION("a screenshot") {
        captures.screenshot();
        CHECK(difference(load_image(saved()), expected.picture()) == 0);
    }
    SECTION("a recording") {
        captures.toggle_recording();
        const Image first = decode(saved(), {160, 90}).at(0);
        const Image start = Stage(workspace.scene(), {160, 90}).picture();
        CHECK(difference(first, expected.picture()) < difference(first, start));
    }
    SECTION("a splash") {
        workspace.add(section("splash"));
        CHECK(workspace.scene().splashes.at(1).time == near(1.3, 1 / workspace.scene().tick_rate));
    }
}

TEST_CASE("undo during a take removes the take, and nothing before it") {
    ui::Workspace workspace(document_of(""));
    workspace.set_text(*workspace.pool(), section("pool").at("wind"), "3");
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

TEST_CASE("drops reach the foot of a view that is zoomed out, in a paused picture too") {
    ui::Workspace workspace(document_of("pool = []\nwaterfall = [{size = 1, rate = 200}]"));
    ui::Transport& transport = workspace.transport;
    transport.paused = true;
    arrive(transport, 4);
    const auto foot = [&] {
        transport.finish_seek();
        Canvas canvas({41, 41});
        transport.player().draw(canvas, {{0, 0}, 80});
        return canvas.read().at(20, 40);
    };
    CHECK(foot() == Background().color);
    transport.see_down_to(transport.player(), -40);
    CHECK(foot().b > 100);
}

TEST_CASE("a save asks before it replaces another window's, and keeps that one") {
    const Sandbox sandbox;
    const Path file = sandbox / "a.toml";
    save_scene(Scene(), file);
    use_gl();
    ui::Workspace mine(ui::Document(Scene(), {}, file));
    ui::Workspace theirs(ui::Document(Scene(), {}, file));
    ui::FileBrowser browser;
    ui::Questions questions;
    ui::Files files(mine, browser, questions);
    const auto wind_in = [](const Path& saved) {
        return parse_scene(read_scene_file(saved)).pools[0].wind;
    };
    mine.toggle_take();
    theirs.set(*theirs.pool(), section("pool").at("wind"), 6.0);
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
