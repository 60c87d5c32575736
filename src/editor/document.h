#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "editor/file_watch.h"
#include "editor/notices.h"
#include "scene/file/load.h"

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

/// The files of the scene that is being edited: its own, and its pictures. The scene itself is
/// playback's, and is passed in. What is done is told to `notices`.
class Document {
public:
    /// What has changed on disk.
    struct News {
        bool scene = false;
        bool pictures = false;  ///< They have been read again.
    };

    /// `path` is none for a preset. A file gives its own name in place of `title`.
    Document(Scene scene, std::string title, const std::optional<Path>& path, Origin how = {});

    /// Its own file, if it has one, and the scene's pictures, in order.
    std::vector<Path> files(const Scene& scene) const;
    /// Where its relative paths start.
    Path folder() const { return full_path(file.value_or("").parent_path()); }
    /// With its pictures as they were last read, whichever step of the history it is from.
    Scene with_latest_pictures(Scene scene) const;

    /// Whether its file holds something that was neither read nor saved here, and that a save would
    /// replace.
    bool changed_elsewhere() const;
    /// Throws SystemError.
    void save_as(const Scene& scene, const Path& path, Notices& notices);
    /// Call it now and then. A picture that can no longer be used stays as it last was.
    News look_at_disk(const Scene& scene, Notices& notices);
    /// The scene in the file as it is now, with those of the overrides that still fit it. Throws
    /// InputError.
    Scene reload(const Scene& scene, Notices& notices);

    std::string name;
    std::optional<Path> file;
    Origin origin;
    std::optional<Scene> saved;  ///< As it was opened or saved. None for work that was recovered.

private:
    void adopt_file(const Path& path);
    std::optional<Fingerprint> on_disk() const;
    /// Reads the pictures that a file has a say in, and returns all of their files.
    std::set<Path> read_again(const Scene& scene, const Path& changed);

    FileWatch watch_;
    PictureStore reread_;
    std::map<Path, std::string> damage_;  ///< For each picture that cannot be used, why.
    /// Set after a reload that failed: the pictures that it could not read. A change to any
    /// picture is then another chance.
    std::optional<std::vector<Path>> awaited_;
};

}  // namespace springwater::ui
