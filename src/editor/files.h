#pragma once

#include "editor/recovery.h"
#include "editor/workspace.h"

namespace springwater::ui {

/// Opening, saving, reloading and recovering: whatever could lose work comes through here.
class Files {
public:
    explicit Files(Workspace& workspace) : workspace_(workspace) {}

    void browse_to_open();
    void open(const Path& file);
    void open(const SceneText& source);
    /// Saves the scene, asking where if it has no file, and then calls `next`, if given.
    void save(const std::function<void()>& next = {});
    void browse_to_save(const std::function<void()>& next = {});
    /// Calls `next`, which drops the scene, once nothing would be lost by it.
    void after_unsaved_work(const std::function<void()>& next);
    /// A scene is opened, a palette is applied, and the user is asked what a picture is for.
    void take_dropped(const Path& file, Camera view);
    void browse_for_picture(Camera view);
    void ask_to_save_material();

    /// Offers the work of a program that did not end well, if there is any.
    void offer_recovery();
    /// Call it often, with the time in seconds: it autosaves, and watches the disk.
    void poll(double now);
    /// The window is closing: by the user's choice, or else unsaved work is kept for the next
    /// start.
    void close(bool by_choice);

private:
    /// Throws InputError.
    void load(const SceneText& source);
    bool load_file(const Path& file);
    bool write(const Path& file, const std::function<void()>& next);
    void autosave();

    Workspace& workspace_;
    Recovery recovery_;
    std::optional<Scene> autosaved_;
    std::string material_name_;  ///< As it is being typed.
    bool offering_ = false;
    double last_poll_ = 0;
};

}  // namespace springwater::ui
