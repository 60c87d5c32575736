#include <functional>
#include <random>

#include "editor/lanes.h"
#include "editor/mouse_tools.h"
#include "editor/placement.h"
#include "scene/edit/checks.h"
#include "scene/table/schema.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

constexpr const char* busy_scene = R"(duration = 8
pool = [{name = "pond", left = -5, width = 10, wind = 2}, {left = 6, width = 4, top = -1}]
splash = [{time = 0.2, x = -2}]
body = [{name = "crate", position = [1, 1]}, {name = "oar", position = [-3, 0.5]},
        {time = 1, lifetime = 3, shape = "circle", position = [3, 2]},
        {name = "trough", fixed = true, blocks_water = true, position = [8, 1], shape = "polygon", points = [
            [-1.5, -1], [1.5, -1], [1.5, 1], [1, -0.5], [-1, -0.5], [-1.5, 1]]},
        {name = "cup", fixed = true, position = [-6, 1], shape = "polygon", points = [
            [-1, -1], [1, -1], [1, 1], [0.8, -0.8], [-0.8, -0.8], [-1, 1]]}]
drip = [{pool = "pond"}]
gesture = [{tool = "stir", time = 2.4, path = [[-1, 0], [0, -0.2], [1, 0]], rate = 4}]
keyframe = [{key = "body.oar.position", time = 4, value = [0, -0.2]},
            {key = "pool.pond.bottom", time = 6, value = -2}])";

/// Someone at the window who does anything, in any order.
class Monkey {
public:
    Monkey(unsigned seed, const Path& file)
        : workspace(ui::Document(scene_from(busy_scene), {}, std::nullopt)),
          random_(seed),
          file_(file) {
        REQUIRE(workspace.save_as(file));
        // A seek then plays one tick in each frame, whatever the machine's speed, and is often
        // interrupted.
        transport().seek_allowance = {};
    }

    void act() {
        const std::vector<std::pair<int, std::function<void()>>> actions{
            {12, [&] { transport().play(between(0, 0.6)); }},
            {8, [&] { change_a_value(); }},
            {4, [&] { workspace.end_step(); }},
            {3, [&] { workspace.undo(); }},
            {2, [&] { workspace.redo(); }},
            {3, [&] { workspace.toggle_take(); }},
            {2, [&] { workspace.tool = static_cast<Tool>(random_() % 5); }},
            {5, [&] { mouse_.press(somewhere()); }},
            {5, [&] { mouse_.drag(somewhere()); }},
            {3, [&] { mouse_.release(); }},
            {3, [&] { transport().seek(between(0, 8)); }},
            {3, [&] { transport().finish_seek(); }},
            {1, [&] { transport().step(random_() % 2 == 0 ? 1 : -1); }},
            {2, [&] { transport().paused = random_() % 3 == 0; }},
            {1,
             [&] {
                 random_() % 2 == 0 ? transport().start_range_here() : transport().end_range_here();
             }},
            {1, [&] { workspace.add(*any_list()); }},
            {2, [&] { workspace.select(any_item()); }},
            {1, [&] { workspace.duplicate_selection(); }},
            {1, [&] { workspace.delete_selection(); }},
            {2, [&] { toggle_a_keyframe(); }},
            {1, [&] { transport().pinned() != nullptr ? transport().unpin() : transport().pin(); }},
            {1, [&] { workspace.adopt_pinned(); }},
            {1, [&] { REQUIRE(workspace.save_as(file_)); }},
            {1, [&] { workspace.reload(); }},
            {1, [&] { write_file(file_, random_() % 3 == 0 ? "[[pool" : busy_scene); }},
        };
        std::vector<int> weights;
        weights.reserve(actions.size());
        for (const auto& action : actions) weights.push_back(action.first);
        actions[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random_)]
            .second();
    }

    ui::Transport& transport() { return workspace.transport; }
    double between(double low, double high) {
        return std::uniform_real_distribution(low, high)(random_);
    }

    ui::Workspace workspace;

private:
    const auto& any_of(const auto& list) { return list[random_() % list.size()]; }

    const Section* any_list() {
        const Section* list = nullptr;
        while (list == nullptr || !list->list) list = &any_of(sections());
        return list;
    }

    Item any_item() {
        std::vector<Item> items;
        for (const Section& part : sections())
            std::ranges::copy(part.items(workspace.scene()), std::back_inserter(items));
        return any_of(items);
    }

    Vec2 somewhere() {
        const std::span<const Body> bodies = transport().player().simulation().bodies();
        if (!bodies.empty() && random_() % 3 == 0) return any_of(bodies).pose().position;
        return {between(-7, 11), between(-5, 3)};
    }

    Value any_value(const Parameter& parameter) {
        // Values near 0 keep the scene small, and so the test quick.
        const auto number = [&] {
            const Range slider = parameter.slider.range;
            return random_in({slider.clamp(-12), slider.clamp(12)}, random_);
        };
        if (parameter.field.optional && random_() % 4 == 0) return Automatic{};
        switch (parameter.field.type) {
            case ValueType::flag: return random_() % 2 == 0;
            case ValueType::whole: return std::round(number());
            case ValueType::number:
            case ValueType::blend: return number();
            case ValueType::point: return Vec2{number(), number()};
            case ValueType::points: return Contour{somewhere(), somewhere(), somewhere()};
            case ValueType::color: return rgb(random_() % 0x1000000);
            case ValueType::colors: return std::vector{rgb(0x102030), rgb(random_() % 0x1000000)};
            case ValueType::choice: return Choice{random_() % parameter.choices.size()};
            case ValueType::text:
                return std::string(any_of(std::array{"", "pond", "oar", "cup", "pool.wind"}));
            case ValueType::picture: break;
        }
        return Picture{};
    }

    void change_a_value() {
        const Item item = any_item();
        const Parameter& parameter = any_of(item.section->parameters);
        workspace.set(item, parameter, any_value(parameter));
    }

    void toggle_a_keyframe() {
        const Item item = any_item();
        const Parameter& parameter = any_of(item.section->parameters);
        if (item.section->takes_keyframes(parameter)) workspace.toggle_keyframe(item, parameter);
    }

    std::mt19937 random_;
    Path file_;
    ui::MouseTools mouse_{workspace};
};

/// Reads all that the window would, to draw a frame.
void check_what_shows(ui::Workspace& workspace) {
    REQUIRE_FALSE(find_conflict(workspace.scene()));
    const Frame& frame = workspace.transport.player().frame();
    REQUIRE(frame.pools.size() == workspace.scene().pools.size());
    for (const PoolFrame& pool : frame.pools) REQUIRE(std::isfinite(amplitude(pool.heights)));
    for (const BodyFrame& body : frame.bodies) {
        REQUIRE(std::isfinite(length(body.pose.position) + body.def.z));
        REQUIRE((!body.index || *body.index < workspace.scene().bodies.size()));
    }
    if (const Player* const pinned = workspace.transport.pinned())
        REQUIRE(pinned->frame().pools.size() == pinned->scene().pools.size());

    const Scene listed = workspace.transport.scene_with_take();
    for (const ui::Lane& lane : ui::lanes_of(listed)) {
        for (const ui::Lane::Marker& marker : lane.markers) REQUIRE(marker.item.exists(listed));
    }
    REQUIRE(workspace.selection().exists(workspace.scene()));
    ui::placement_of(workspace.shown(), workspace.selection(), 1.5);
}

/// Whatever came before, a seek shows what a render of the saved file would.
void check_a_seek(Monkey& monkey) {
    monkey.transport().seek(monkey.between(0, 8));
    monkey.transport().finish_seek();
    const Simulation& shown = monkey.transport().player().simulation();
    Simulation rendered(scene_from(to_toml(monkey.workspace.scene())));
    run_for(rendered, shown.now());
    REQUIRE((state_of(shown) == state_of(rendered)));
}

}  // namespace

TEST_CASE("the editor survives any run of edits, undos, takes, seeks, comparisons and reloads") {
    const unsigned seed = GENERATE(range(0U, 12U));
    const Sandbox sandbox;
    Monkey monkey(seed, sandbox / "a.toml");
    for (int action = 1; action <= 250; ++action) {
        CAPTURE(seed, action);
        monkey.act();
        check_what_shows(monkey.workspace);
        if (action % 25 == 0 && !monkey.transport().in_take()) check_a_seek(monkey);
    }
    for (int step = 0; step <= 250; ++step) monkey.workspace.undo();
    CHECK((monkey.workspace.scene() == scene_from(busy_scene)));
}

}  // namespace springwater::test
