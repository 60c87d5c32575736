#include "editor/lanes.h"
#include "editor/mouse_tools.h"
#include "scene/file/load.h"
#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// How many ticks it has to play, to show what a render does at that time.
Tick ticks_to_show(Player& player, double time) {
    struct Counter : TickListener {
        Tick ticks = 0;
        void on_tick(const TickReport& /*report*/) override { ++ticks; }
        void on_jump() override {}
    } counter;
    player.set_listener(&counter);
    player.replay_to(time);
    player.set_listener(nullptr);
    return counter.ticks;
}

/// Some other value that a number, a flag, a colour or a choice may have.
std::optional<Value> another_value(const Parameter& parameter, const Value& value) {
    if (const auto* const number = std::get_if<double>(&value)) {
        const Range slider = parameter.slider.range;
        const double other = (*number + (*number < slider.middle() ? slider.max : slider.min)) / 2;
        return parameter.field.type == ValueType::whole ? std::round(other) : other;
    }
    if (const auto* const flag = std::get_if<bool>(&value)) return !*flag;
    if (std::holds_alternative<Color>(value)) return rgb(0x123456);
    if (const auto* const choice = std::get_if<Choice>(&value))
        return Choice{(choice->index + 1) % parameter.choices.size()};
    return std::nullopt;
}

}  // namespace

TEST_CASE("a change to the look shows with no tick played, and keeps the checkpoints") {
    Scene scene = parse_scene(find_scene("storm"));
    Player player(scene);
    player.keep_checkpoints();
    player.seek(30);

    scene.pools[0].look.color = rgb(0xff0000);
    scene.keyframes.push_back({.key = "pool.look.glow", .time = 20, .value = 0.5});
    player.edit(scene);
    CHECK(player.faithful());
    CHECK(player.frame().scene.pools[0].look.color == rgb(0xff0000));
    CHECK(player.frame().scene.pools[0].look.glow == 0.5);
    // It goes back only as far as the droplets in the air were thrown, as if nothing had changed.
    Player unedited(parse_scene(find_scene("storm")));
    unedited.keep_checkpoints();
    unedited.seek(30);
    const Tick replayed = ticks_to_show(player, 29);
    CHECK(replayed == ticks_to_show(unedited, 29));
    CHECK(replayed < 29 * 50 / 2);

    scene.pools[0].springs.damping *= 2;
    player.edit(scene);
    CHECK(ticks_to_show(player, 29) == Tick{29} * 50);
}

TEST_CASE("no parameter that keeps the checkpoints changes the motion") {
    const Scene scene = scene_from(R"(pool = [{width = 6, left = -3, droplets.ripple = 1}]
splash = [{}]
body = [{position = [1, 0.6], velocity = [0, -4], density = 2}]
rain = [{}]
drip = [{}]
waterfall = [{position = [-2, 0.5]}]
fountain = [{}]
bubbles = [{position = [0, -0.3]}])");
    Simulation original(scene);
    run_for(original, 80);
    int tried = 0;
    for (const Section& part : sections()) {
        if (part.size(scene) == 0) continue;
        for (const Parameter& parameter : part.parameters) {
            const Item item{&part};
            const std::optional<Value> value = another_value(parameter, item.get(scene, parameter));
            if (!value) continue;
            Scene changed = scene;
            item.set(changed, parameter, *value);
            if (outdated_by_edit({scene, {}, 0}, {changed, {}, 0}) == Outdated::everything)
                continue;
            Simulation simulation(changed);
            run_for(simulation, 80);
            CAPTURE(part.key, parameter.key);
            CHECK((state_of(simulation) == state_of(original)));
            CHECK(simulation.quiet_from() == original.quiet_from());
            ++tried;
        }
    }
    CHECK(tried > 50);
}

TEST_CASE("a take in which nothing was played leaves nothing, on the timeline or in a checkpoint") {
    ui::Workspace workspace(ui::Document(Scene(), {}, std::nullopt));
    ui::MouseTools mouse(workspace);
    workspace.toggle_take();
    mouse.press({0, -6});
    for (int frame = 0; frame < 60; ++frame) workspace.transport.play(0.05);
    workspace.toggle_take();
    CHECK(ui::lanes_of(workspace.transport.scene_with_take()).empty());

    workspace.transport.seek(0);
    workspace.transport.seek(4.5);
    workspace.transport.finish_seek();
    CHECK(workspace.transport.player().simulation().now() == 225);
    CHECK((workspace.scene() == Scene()));
}

}  // namespace springwater::test
