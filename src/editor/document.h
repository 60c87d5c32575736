#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/file_watch.h"
#include "editor/history.h"
#include "scene/file/load.h"
#include "scene/file/save.h"

namespace springwater::ui {

/// Tells one text of a scene file from another.
enum class Fingerprint : std::size_t {};

inline Fingerprint fingerprint_of(std::string_view text) {
    return Fingerprint{std::hash<std::string_view>()(text)};
}

/// How a scene came from its file.
struct Origin {
    /// Of the text that it was read from. Unset, that is the file as it is now.
    std::optional<Fingerprint> text;
    std::vector<std::string> overrides;  ///< As --set gave them.
};

/// A scene that is being edited: its history, its file, and whether the two agree.
class Document {
public:
    /// What has changed on disk.
    struct News {
        bool scene = false;
        bool pictures = false;  ///< They have been read again.
        bool damage = false;    ///< There is something new in damage().
    };

    /// What a save did with the file that it replaced.
    struct Saved {
        std::optional<Path> backup;
        bool changed_elsewhere = false;  ///< Such a file is always backed up.
    };

    /// `file` is none for a preset.
    Document(Scene scene, std::string name, const std::optional<Path>& file, Origin origin = {});

    /// With its pictures as they were last read, whichever step of the history it is.
    Scene scene() const;
    History& history() { return history_; }
    const History& history() const { return history_; }
    const std::string& name() const { return name_; }
    const std::optional<Path>& file() const { return file_; }
    /// That, if it has one, and its pictures, in order.
    std::vector<Path> files() const;
    const Origin& origin() const { return origin_; }
    /// Where its relative paths start.
    Path folder() const { return full_path(file_.value_or("").parent_path()); }
    bool modified() const { return history_.scene() != saved_; }
    /// For work that was recovered, and is in no file yet.
    void mark_unsaved() { saved_.reset(); }

    /// Whether its file holds something that was neither read nor saved here, and that a save would
    /// replace.
    bool changed_elsewhere() const;
    /// Throws SystemError.
    Saved save_as(const Path& file);
    /// Call it now and then.
    News look_at_disk();
    /// For each picture that can no longer be used, why. The scene keeps it as it last was.
    const std::map<Path, std::string>& damage() const { return damage_; }
    /// Takes the file as it is now, with the same overrides, as a step that can be undone. Returns
    /// what is wrong with any that no longer fit it, which are left out. Throws InputError.
    std::vector<std::string> reload();

private:
    void take_name(std::string name, const std::optional<Path>& file);
    std::optional<Fingerprint> on_disk() const;
    void read_again(const Path& picture);

    History history_;
    std::optional<Scene> saved_;
    std::string name_;
    std::optional<Path> file_;
    Origin origin_;
    FileWatch watch_;
    PictureStore reread_;
    std::map<Path, std::string> damage_;
    /// Set after a reload that failed: the pictures that it could not read. A change to any
    /// picture is then another chance.
    std::optional<std::vector<Path>> awaited_;
};

}  // namespace springwater::ui
