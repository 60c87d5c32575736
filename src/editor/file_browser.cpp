#include "editor/file_browser.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "io/text.h"

namespace springwater::ui {

namespace fs = std::filesystem;

void FileBrowser::open(Request wanted) {
    request = std::move(wanted);
    const bool saving = request.purpose == Purpose::save;
    opening = true;
    name = saving ? to_utf8(request.start.filename()) : "";
    Path start = full_path(saving ? request.start.parent_path() : request.start);
    while (start.has_relative_path() && !is_folder(start)) start = start.parent_path();
    go_to(start);
}

void FileBrowser::go_to(const Path& place) {
    folder = full_path(place);
    typed_folder = to_utf8(folder);
    agreed_to_replace_.clear();
    entries.clear();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code unreadable;
        const bool is_file = !entry->is_directory(unreadable);
        const std::string own_name = to_utf8(entry->path().filename());
        if (own_name.starts_with('.')) continue;
        const bool wanted = request.extensions.empty() ||
                            std::ranges::count(request.extensions, extension_of(entry->path())) > 0;
        if (!is_file || (wanted && request.purpose != Purpose::folder))
            entries.push_back({is_file, own_name});
    }
    problem = error ? "This folder cannot be read: " + error.message() : "";
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair(entry.is_file, lowered(entry.name));
    });
    if (folder.has_relative_path()) return;
    // Nothing is above a drive, so the others are listed here. Each name is a whole path.
    for (const Path& drive : os::drives() | std::views::reverse) {
        if (drive != folder) entries.insert(entries.begin(), {false, to_utf8(drive)});
    }
}

bool FileBrowser::accept() {
    Path path = folder / path_from_utf8(trimmed(name));
    if (request.purpose == Purpose::folder) return request.use(path);
    if (trimmed(name).empty()) return false;
    if (is_folder(path)) {
        go_to(path);
        name.clear();
        return false;
    }
    const bool saving = request.purpose == Purpose::save;
    if (saving && extension_of(path) != request.extensions.front())
        path += request.extensions.front();
    if (saving && is_there(path) && path != agreed_to_replace_) {
        agreed_to_replace_ = path;
        problem = fmt::format("{} exists. Save again to replace it.", to_utf8(path.filename()));
        return false;
    }
    // A copy, because it may open this browser again with another request.
    const auto use = request.use;
    return use(path);
}

}  // namespace springwater::ui
