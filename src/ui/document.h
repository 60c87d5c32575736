#pragma once

#include <map>
#include <optional>
#include <string>

#include "scene/history.h"
#include "scene/load.h"
#include "ui/file_watch.h"

namespace springwater::ui {

/// A scene that is being edited: its history, its file, and whether the two agree.
class Document {
public:
    /// What has changed on disk.
    struct News {
        bool scene = false;
        bool pictures = false;  ///< They have been read again.
    };

    /// `file` is none for a preset.
    Document(Scene scene, std::string name, const std::optional<Path>& file);

    /// With its pictures as they were last read, whichever step of the history it is.
    Scene scene() const;
    History& history() { return history_; }
    const History& history() const { return history_; }
    const std::string& name() const { return name_; }
    const std::optional<Path>& file() const { return file_; }
    /// Where its relative paths start.
    Path folder() const { return full_path(file_.value_or("").parent_path()); }
    bool modified() const { return history_.scene() != saved_; }
    /// For work that was recovered, and is in no file yet.
    void mark_unsaved() { saved_.reset(); }

    /// Returns the backup of what was there, if one was made. Throws SystemError.
    std::optional<Path> save_as(const Path& file);
    /// Call it now and then. Throws an InputError for a picture that can no longer be used.
    News look_at_disk();
    /// Takes the file as it is now, as a step that can be undone. Throws InputError.
    void reload();

private:
    void take_name(std::string name, const std::optional<Path>& file);

    History history_;
    std::optional<Scene> saved_;
    std::string name_;
    std::optional<Path> file_;
    FileWatch watch_;
    std::map<Path, Picture> reread_;
};

}  // namespace springwater::ui
