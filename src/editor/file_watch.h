#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "io/files.h"

namespace springwater::ui {

/// Notices when files change on disk.
class FileWatch {
public:
    /// Watches just these. One that is new to it counts as unchanged.
    void watch(const std::vector<Path>& files);
    /// Takes a file as it is now for unchanged, as after saving it.
    void accept(const Path& file);
    /// Those that have changed and then stayed the same since the last call, so that one which is
    /// being written is not read half done. A file that is gone is not reported.
    std::vector<Path> changed();

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        bool exists = false;

        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        Stamp accepted;
        Stamp last_seen;
    };

    static Stamp stamp_of(const Path& file);

    std::map<Path, Entry> entries_;
};

}  // namespace springwater::ui
