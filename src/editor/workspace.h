#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "editor/document.h"
#include "editor/file_browser.h"
#include "editor/history.h"
#include "editor/placement.h"
#include "editor/questions.h"
#include "editor/transport.h"

namespace springwater::ui {

/// The shape that the editor takes the view to have, where it is not told.
inline constexpr double usual_aspect = 16.0 / 9;

/// What the inspector shows.
enum class Page : std::uint8_t { selection, exporting, captures, performance };

/// The scene that is open, how it is playing, and what is selected. Every edit comes through here.
/// Whatever fails becomes a notice, and leaves the scene as it was.
class Workspace {
public:
    using Edit = std::function<Scene(const Scene&)>;

    explicit Workspace(Document opened);

    void open(Document opened);
    bool save_as(const Path& file);
    void reload();
    /// Reads changed pictures again. True if the scene's own file has changed.
    bool look_at_disk();

    /// Runs the scene that `change` makes from the current one. Edits join one step of the history
    /// until end_step().
    bool edit(std::string what, const Edit& change);
    void end_step();
    void undo();
    void redo();

    /// A parameter with keyframes gets one at the playhead, and during a take the move is kept.
    /// False if the changes were refused.
    bool set(Item item, std::span<const Change> changes);
    bool set(Item item, const Parameter& parameter, const Value& value) {
        return set(item, std::array{Change{&parameter, value}});
    }
    /// As set(), from what the user typed.
    void set_text(Item item, const Parameter& parameter, std::string_view text);
    bool animated(Item item, const Parameter& parameter) const;
    /// Whether keyframes move or turn the body with this index.
    bool follows_path(std::size_t body) const;
    /// At the playhead.
    Value value_shown(Item item, const Parameter& parameter);
    /// The parameter's keyframe at the playhead, if it has one.
    std::optional<Item> keyframe_here(Item item, const Parameter& parameter) const;
    void toggle_keyframe(Item item, const Parameter& parameter);

    /// An edit that adds a thing to the end of a list, and selects it.
    bool append(const Section& list, std::string what, const Edit& change);
    /// Adds a thing in the middle of the view, at the playhead if it is an event, and selects it.
    void add(const Section& list);
    void duplicate_selection();
    void delete_selection();
    /// Gives the pool another's look.
    void borrow_look(const PoolDef& model);
    /// Plays with the running scene. During a take, that is kept.
    void perform(const Command& command);
    void toggle_take();
    /// Ends and keeps the take, if there is one.
    void finish_take();
    void adopt_pinned();

    /// If it has been deleted, the nearest thing to it.
    Item selection() const;
    void select(Item item);
    /// The selected pool, or else the last that was.
    std::optional<Item> pool() const;
    /// That pool, which a new one takes its look from. Null if there is none.
    const PoolDef* model_pool() const { return pool() ? &scene().pools[pool()->index] : nullptr; }

    const Scene& scene() const { return transport.player().scene(); }
    /// As its keyframes have it at the playhead.
    const Scene& shown() const { return transport.player().shown(); }
    /// What the user is looking at.
    Camera seen() const { return view.value_or(camera_of(shown(), usual_aspect)); }
    bool modified() const { return scene() != document.saved || transport.in_take(); }

    Document document;
    Transport transport;  ///< Its player owns the scene.
    History history;
    Notices notices;
    Questions questions;
    FileBrowser browser;
    Page page = Page::selection;
    /// What the left button does on the picture. None selects and moves things.
    std::optional<Tool> tool;
    /// Where the user has panned and zoomed to. Unset, the view follows the scene's camera.
    std::optional<Camera> view;

private:
    /// Plays a scene that an edit or the history has given.
    void run(Scene changed);
    /// Puts a drain that has just been added on the floor of the pool that was selected.
    void install_drain(Item drain);
    /// Ends the take, and returns how many events it added.
    std::size_t keep_take();
    Scene with_change(Scene changed, Item item, const Change& change, bool alone);
    double key_time() const;

    Item selection_;
    std::size_t pool_ = 0;
    bool wants_replay_ = false;
};

}  // namespace springwater::ui
