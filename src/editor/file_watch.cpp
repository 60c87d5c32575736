#include "editor/file_watch.h"

#include <set>
#include <utility>

namespace springwater::ui {

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    std::error_code error;
    Stamp stamp{std::filesystem::last_write_time(file, error)};
    stamp.size = std::filesystem::file_size(file, error);
    stamp.exists = !error;
    return stamp;
}

void FileWatch::watch(const std::vector<Path>& files) {
    const std::set<Path> wanted(files.begin(), files.end());
    std::erase_if(entries_, [&](const auto& entry) { return !wanted.contains(entry.first); });
    for (const Path& file : files) {
        if (!entries_.contains(file)) accept(file);
    }
}

void FileWatch::accept(const Path& file) {
    const Stamp now = stamp_of(file);
    entries_[file] = {now, now};
}

std::vector<Path> FileWatch::changed() {
    std::vector<Path> files;
    for (auto& [file, entry] : entries_) {
        const Stamp now = stamp_of(file);
        if (std::exchange(entry.last_seen, now) != now || now == entry.accepted || !now.exists)
            continue;
        entry.accepted = now;
        files.push_back(file);
    }
    return files;
}

}  // namespace springwater::ui
