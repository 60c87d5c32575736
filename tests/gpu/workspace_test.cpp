#include "editor/workspace.h"

#include <fmt/format.h>

#include "gpu/stage.h"
#include "scene/file/load.h"
#include "scene/table/schema.h"
#include "support/programs.h"
#include "support/test.h"
#include "ui/app_state.h"

namespace springwater::test {
namespace {

void arrive(ui::Transport& transport, double time) {
    transport.seek(time);
    while (transport.seeking()) transport.play(0);
}

Image picture_of(ui::Transport& transport, Renderer& renderer) {
    Canvas canvas({160, 90});
    const Frame& frame = transport.player().frame();
    renderer.draw(frame, canvas, camera_of(frame.scene, canvas.size().aspect()));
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
    Renderer renderer;
    ui::Transport transport(scene);
    transport.set_listeners(&renderer, nullptr);
    for (const std::size_t index : {7, 4, 5, 0, 6, 3, 2, 7, 1, 6}) {
        CAPTURE(times[index]);
        if (index % 2 == 0) transport.perform(command::Strike{});
        arrive(transport, times[index]);
        CHECK(difference(picture_of(transport, renderer), expected[index]) == 0);
    }
}

TEST_CASE("each pinned scene is drawn with its own droplets, from the moment that it is pinned") {
    ui::AppState app(document_of("splash = [{droplets = 300}]"), {});
    ui::Workspace& workspace = app.workspace;
    ui::Transport& transport = workspace.transport;
    transport.set_range({0.1, 1});
    transport.repeats = true;
    for (int pin = 0; pin < 2; ++pin) {
        transport.pin();
        transport.finish_seek();
        CHECK(app.pinned_renderer.droplets().count().live == 300);
        transport.unpin();
    }
}

TEST_CASE("a play range repeats, with each change in it") {
    ui::AppState app(document_of("splash = [{time = 1}]"), {});
    ui::Workspace& workspace = app.workspace;
    ui::Transport& transport = workspace.transport;
    transport.set_range({0.9, 1.5});
    transport.repeats = true;
    const auto play_to_its_end = [&] {
        do {
            transport.play(0.07);
            REQUIRE(Range{0.899, 1.501}.contains(transport.time()));
        } while (transport.time() < 1.499);
        return picture_of(transport, app.renderer);
    };
    const Image first = play_to_its_end();
    CHECK(difference(play_to_its_end(), first) == 0);
    workspace.set_text(*workspace.pool(), parameter_of<&SpringSettings::spread>(), "0.2");
    CHECK(difference(play_to_its_end(), Stage(workspace.scene(), {160, 90}).picture_at(1.5)) == 0);
    CHECK(difference(play_to_its_end(), first) > 50);
}

TEST_CASE("an export from the window shows its progress, and leaves nothing if it is cancelled") {
    const Sandbox sandbox;
    ui::AppState app(
        document_of(
            "duration = 3000\nsplash = [{}]\n[export]\nformat = 'gif'\nwidth = 64\nheight = 36"),
        {});
    ui::Workspace& workspace = app.workspace;
    app.captures.settings.folder = sandbox / "out";
    ui::Exporter& exporter = app.exporter;
    exporter.start();
    while (exporter.job() != nullptr && exporter.job()->time_left().empty()) exporter.work();
    REQUIRE(exporter.job() != nullptr);
    CHECK(exporter.job()->frames_done() >= 3);
    CHECK_FALSE(sandbox.list("out").empty());
    exporter.cancel();
    CHECK(sandbox.list("out").empty());

    workspace.set({&section(ItemKind::exported)}, parameter_of<&ExportDef::transparent>(), true);
    workspace.set_text({&section(ItemKind::exported)}, parameter_of<&ExportDef::format>(), "mp4");
    CHECK(exporter.plan() == nullptr);
    CHECK(contains(exporter.problem(), "use PNG, WebM or MOV"));
}

TEST_CASE("the Export page plays the export's own frames at its rate, and moves the playhead") {
    const Sandbox sandbox;
    ui::AppState app(document_of(R"(splash = [{time = 0.5}]
export = {format = "frames", layer = "splash", trim = true, fit = true, fps = 10, width = 64, height = 48})"),
                     {.folder = sandbox / "out"});
    ui::Exporter& exporter = app.exporter;
    ui::ExportPreview& preview = exporter.preview();
    app.workspace.set(item_of(ItemKind::exported), parameter_of<&ExportDef::file>(),
                      to_utf8(sandbox / "%d"));
    exporter.start();
    while (exporter.busy()) exporter.work();
    exporter.open();
    exporter.plan();
    const auto play = [&](double seconds) {
        REQUIRE(eventually([&] {
            const FrameNumber before = preview.picture() ? preview.picture()->place : -1;
            preview.play(seconds);
            return !preview.busy() && (seconds == 0 || preview.picture()->place != before);
        }));
        return preview.picture()->place;
    };
    REQUIRE(play(0) == 0);
    const FrameNumber count = preview.picture()->count;
    REQUIRE(count == std::ssize(sandbox.list()));
    for (FrameNumber frame = 0; frame < count; ++frame) {
        CHECK(preview.picture()->images[0] ==
              load_image(sandbox / (std::to_string(frame) + ".png")));
        CHECK(play(0.1) == (frame + 1) % count);
    }
    // Now that it has them all, it keeps time.
    CHECK(play(0.301) == 3);
    CHECK(app.workspace.transport.time() == near(0.9, 1e-6));
    app.workspace.transport.seek(0.71);
    REQUIRE(eventually([&] { return play(0) == 1; }));
}

TEST_CASE("the Export page follows a picture that is repainted, and the playhead of a still") {
    const Sandbox sandbox;
    save_png(Image({4, 4}, rgb(0xff0000)), sandbox / "sky.png");
    sandbox.write("a_motion.png", "mine");
    ui::AppState app(document_of(fmt::format(R"(splash = [{{time = 0.5}}]
layer = [{{image = '{}', pixels_per_unit = 0.1}}]
export = {{format = "png", file = '{}', with_motion_vectors = true, fps = 12, width = 160, height = 90}})",
                                             to_utf8(sandbox / "sky.png"), to_utf8(sandbox / "a"))),
                     {});
    ui::Workspace& workspace = app.workspace;
    ui::Exporter& exporter = app.exporter;
    workspace.transport.paused = true;
    exporter.open();
    const auto shown = [&] {
        REQUIRE(eventually([&] {
            exporter.plan();
            exporter.preview().play(0);
            return !exporter.busy() && !workspace.transport.seeking() &&
                   exporter.preview().picture();
        }));
        return exporter.preview().picture()->images;
    };
    CHECK(shown()[0].at(0, 0) == rgb(0xff0000));
    save_png(Image({5, 5}, rgb(0x00ff00)), sandbox / "sky.png");
    REQUIRE(eventually([&] {
        workspace.look_at_disk();
        return shown()[0].at(0, 0) == rgb(0x00ff00);
    }));

    arrive(workspace.transport, 0.6);
    exporter.preview().play(0);
    const Image motion = shown()[1];
    CHECK(exporter.would_replace() == sandbox / "a_motion.png");
    exporter.start();
    while (exporter.job() != nullptr) exporter.work();
    CHECK(difference(motion, load_image(sandbox / "a_motion.png")) == 0);
}

TEST_CASE("pixel art keeps its camera's grid, however the view is zoomed and panned") {
    Stage stage(parse_scene(find_scene("splash-pixel")), {128, 72});
    const Image own = stage.picture_at(0.4);
    const Scene& scene = stage.player.scene();
    const Camera camera = camera_of(scene, 128 / 72.0);
    const RenderOptions options{.grid = pixel_grid_of(scene, 128 / 72.0)};
    // A quarter as wide, and moved by 13 of the close view's pixels to the right and 6 down.
    const Image close = stage.picture(
        {camera.center + Vec2(13, -6) * (camera.width / 512), camera.width / 4}, options);
    int unlike = 0;
    for (int i = 0; i < 128 * 72; ++i)
        unlike +=
            close.pixels[i] == own.at(48 + (i % 128 + 13) / 4, 27 + (i / 128 + 6) / 4) ? 0 : 1;
    CHECK(count_pixels(close, rgb(0xffffff)) > 200);
    CHECK(unlike == 0);
}

TEST_CASE("a still is exported at the playhead, and says when it would replace a file") {
    const Sandbox sandbox;
    sandbox.write("a.png", "mine");
    ui::AppState app(
        document_of("splash = [{}]\n[export]\nformat = 'png'\nwidth = 160\nheight = 90\nfile = '" +
                    to_utf8(sandbox / "a") + "'"),
        {});
    ui::Workspace& workspace = app.workspace;
    ui::Exporter& exporter = app.exporter;
    arrive(workspace.transport, 0.32);
    CHECK(exporter.would_replace());
    exporter.start();
    while (exporter.busy()) exporter.work();
    CHECK(difference(load_image(sandbox / "a.png"),
                     picture_of(workspace.transport, app.renderer)) == 0);
    CHECK_FALSE(exporter.would_replace());
}

TEST_CASE(
    "a capture or a new event belongs to the playhead, even while a seek is on its way there") {
    const Sandbox sandbox;
    ui::AppState app(document_of("splash = [{time = 1}]"), {});
    ui::Workspace& workspace = app.workspace;
    Stage expected(workspace.scene(), {160, 90});
    expected.player.seek(1.3);
    ui::Captures& captures = app.captures;
    captures.settings = {.folder = sandbox / "out", .size = {160, 90}};
    const auto saved = [&] {
        captures.stop_recording();
        captures.wait_for_files();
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
        workspace.add(section(ItemKind::splash));
        CHECK(workspace.scene().splashes.at(1).time == near(1.3, 1 / workspace.scene().tick_rate));
    }
}

TEST_CASE("drops reach the foot of a view that is zoomed out, in a paused picture too") {
    ui::AppState app(document_of("pool = []\nwaterfall = [{size = 1, rate = 200}]"), {});
    ui::Workspace& workspace = app.workspace;
    ui::Transport& transport = workspace.transport;
    transport.paused = true;
    arrive(transport, 4);
    const auto foot = [&] {
        transport.finish_seek();
        Canvas canvas({41, 41});
        app.renderer.draw(transport.player().frame(), canvas, {{0, 0}, 80});
        return canvas.read().at(20, 40);
    };
    CHECK(foot() == Background().color);
    transport.see_down_to(transport.player(), -40);
    CHECK(foot().b > 100);
}

}  // namespace springwater::test
