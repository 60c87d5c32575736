#include <random>

#include "editor/lanes.h"
#include "editor/mouse_tools.h"
#include "scene/edit/checks.h"
#include "scene/file/save.h"
#include "scene/table/schema.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Does to a workspace, in any order, what the window can.
class RandomArtist {
public:
    RandomArtist(ui::Workspace& workspace, unsigned seed) : workspace_(workspace), random_(seed) {}

    void act() {
        ui::Transport& transport = workspace_.transport;
        const Vec2 point(random_in({-6, 6}, random_), random_in({-4, 3}, random_));
        switch (random_() % 20) {
            case 0: add(); break;
            case 1: workspace_.select(any_item()); break;
            case 2: workspace_.duplicate_selection(); break;
            case 3: workspace_.delete_selection(); break;
            case 4: tune(false); break;
            case 5: tune(true); break;
            case 6: workspace_.undo(); break;
            case 7: workspace_.redo(); break;
            case 8: workspace_.toggle_take(); break;
            case 9: transport.seek(random_in({0, 4}, random_)); break;
            case 10: transport.step(random_() % 2 == 0 ? 1 : -1); break;
            case 11:
                transport.pinned() == nullptr ? transport.pin() : workspace_.adopt_pinned();
                break;
            case 12: workspace_.reload(); break;
            case 13: workspace_.tool = static_cast<Tool>(random_() % 4); break;
            case 14: tools_.press(point); break;
            case 15: tools_.drag(point); break;
            case 16: tools_.release(); break;
            case 17: workspace_.end_step(); break;
            default: transport.paused = false; transport.play(random_in({0, 1}, random_));
        }
    }

private:
    Item any_item() {
        const Section& part = sections()[random_() % sections().size()];
        const std::size_t size = part.size(workspace_.scene());
        return size == 0 ? workspace_.selection() : Item{&part, random_() % size};
    }

    void add() {
        const Section& list = sections()[random_() % sections().size()];
        if (list.list && list.kind != ItemKind::layer) workspace_.add(list);
    }

    void tune(bool with_keyframe) {
        const Item item = any_item();
        const Parameter& row =
            item.section->parameters[random_() % item.section->parameters.size()];
        if (with_keyframe && item.section->takes_keyframes(row))
            workspace_.toggle_keyframe(item, row);
        if (row.field.type == ValueType::number && !row.is<&Scene::duration>())
            workspace_.set(item, row, random_in(row.slider.value_or(row.range), random_));
    }

    ui::Workspace& workspace_;
    ui::MouseTools tools_{workspace_};
    std::mt19937 random_;
};

}  // namespace

TEST_CASE("after any actions in the editor, a seek is a replay and undo leads back to the file") {
    const unsigned seed = GENERATE(range(1U, 13U));
    CAPTURE(seed);
    const Sandbox sandbox;
    const Scene opened =
        scene_from("splash = [{time = 0.5}]\nbody = [{}]\npool = [{node_density = 4}]");
    save_scene(opened, sandbox / "a.toml");
    ui::Workspace workspace({opened, {}, sandbox / "a.toml"});
    ui::Transport& transport = workspace.transport;
    RandomArtist artist(workspace, seed);
    for (int action = 0; action < 150; ++action) {
        CAPTURE(action);
        artist.act();
        // As a frame of the window would.
        REQUIRE_FALSE(find_conflict(workspace.scene()).has_value());
        REQUIRE(workspace.selection().exists(workspace.shown()));
        REQUIRE(transport.player().frame().pools.size() == workspace.scene().pools.size());
        ui::lanes_of(transport.scene_with_take());
    }
    workspace.finish_take();
    transport.seek(3);
    transport.finish_seek();
    Player replay(workspace.scene());
    replay.seek(3);
    for (std::size_t pool = 0; pool < workspace.scene().pools.size(); ++pool) {
        CHECK(largest_difference(transport.player().simulation().pools()[pool].heights(),
                                 replay.simulation().pools()[pool].heights()) == 0);
    }
    while (workspace.history.undo_name() != nullptr) workspace.undo();
    CHECK_FALSE(workspace.modified());
}

}  // namespace springwater::test
