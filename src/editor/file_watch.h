#pragma once

#include <map>
#include <optional>
#include <vector>

#include "io/files.h"

namespace springwater::ui {

/// Notices when files change on disk.
class FileWatch {
public:
    /// Takes a file as it is now for unchanged, as after saving it.
    void accept(const Path& file) { entries_[file] = {stamp_of(file)}; }

    /// Those of `files` that have changed and then stayed the same since the last call, so that one
    /// which is being written is not read half done. One that is new or gone is not reported.
    std::vector<Path> changed(const std::vector<Path>& files) {
        std::vector<Path> found;
        std::map<Path, Entry> watched;
        for (const Path& file : files) {
            const Stamp now = stamp_of(file);
            Entry& entry = entries_.try_emplace(file, Entry{now}).first->second;
            if (now && now == entry.last_seen && now != entry.accepted) {
                entry.accepted = now;
                found.push_back(file);
            }
            watched[file] = {entry.accepted, now};
        }
        entries_ = std::move(watched);
        return found;
    }

private:
    /// When a file was written, and its size. Nothing if it is not there.
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    struct Entry {
        Stamp accepted;
        Stamp last_seen = accepted;
    };

    static Stamp stamp_of(const Path& file) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(file, error);
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        return error ? Stamp() : std::pair(written, size);
    }

    std::map<Path, Entry> entries_;
};

}  // namespace springwater::ui
