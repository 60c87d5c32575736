#pragma once

#include <map>
#include <optional>
#include <string>

#include "player/player.h"
#include "scene/load.h"
#include "scene/parameter.h"
#include "ui/notices.h"

namespace springwater::ui {

/// The scene that is open: its player, its file and how it is playing. Whatever fails here becomes
/// a notice, and leaves the scene as it was.
class Workspace {
public:
    Workspace(Scene scene, std::string name, const std::optional<Path>& file);

    bool open(const SceneText& source);
    bool open_file(const Path& file);
    bool save_as(const Path& file);

    /// Runs the scene that `change` makes from the current one.
    void edit(auto change) {
        notices.attempt([&] { player.edit(change(scene())); });
    }
    void set(Item item, const Parameter& parameter, const Value& value);
    /// As set(), from what the user typed.
    void set_text(Item item, const Parameter& parameter, std::string_view text);

    /// Adds a thing to a list and selects it. The view widens to show a new pool.
    void add(const Section& list);
    /// Gives the selected pool the look of another scene's first.
    void borrow_look(const SceneText& source);

    /// The chosen one of a list, if it has any.
    std::optional<Item> selected(const Section& list) const;
    void select(Item item) { selection_[item.section] = item.index; }

    const Scene& scene() const { return player.scene(); }
    const std::string& name() const { return name_; }
    const std::optional<Path>& file() const { return file_; }
    /// Where its relative paths start.
    Path folder() const { return full_path(file_.value_or("").parent_path()); }
    bool modified() const { return scene() != saved_; }

    Player player;
    Notices notices;
    bool paused = false;
    Tool tool = scene().mouse.tool;
    double speed = 1;
    /// Where the user has panned and zoomed to. Unset, the view follows the scene's camera.
    std::optional<Camera> view;

private:
    void take_name(std::string name, const std::optional<Path>& file);

    std::map<const Section*, std::size_t> selection_;
    Scene saved_;
    std::string name_;
    std::optional<Path> file_;
};

}  // namespace springwater::ui
