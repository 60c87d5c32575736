#include "ui/dialogs/file_browser.h"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "io/text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

namespace fs = std::filesystem;

void FileBrowser::open(Request request) {
    request_ = std::move(request);
    opening_ = true;
    name_ = request_.saving ? to_utf8(request_.start.filename()) : "";
    Path start = full_path(request_.saving ? request_.start.parent_path() : request_.start);
    std::error_code unreadable;
    while (start.has_relative_path() && !fs::is_directory(start, unreadable))
        start = start.parent_path();
    go_to(start);
}

void FileBrowser::go_to(const Path& folder) {
    folder_ = full_path(folder);
    typed_folder_ = to_utf8(folder_);
    agreed_to_replace_.clear();
    entries_.clear();
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code unreadable;
        const bool is_file = !entry->is_directory(unreadable);
        const std::string name = to_utf8(entry->path().filename());
        if (name.starts_with('.')) continue;
        const bool wanted =
            request_.extensions.empty() ||
            std::ranges::count(request_.extensions, extension_of(entry->path())) > 0;
        if (!is_file || (wanted && !request_.wants_folder)) {
            entries_.push_back({is_file, name});
        }
    }
    problem_ = error ? "This folder cannot be read: " + error.message() : "";
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair(entry.is_file, lowered(entry.name));
    });
    if (folder_.has_relative_path()) return;
    // Nothing is above a drive, so the others are listed here. Each name is a whole path.
    for (const Path& drive : os::drives() | std::views::reverse) {
        if (drive != folder_) entries_.insert(entries_.begin(), {false, to_utf8(drive)});
    }
}

void FileBrowser::draw() {
    if (std::exchange(opening_, false)) ImGui::OpenPopup("files");
    if (!begin_dialog("files", request_.title, em(36))) return;
    draw_location();
    bool accepted = draw_entries();

    if (ImGui::IsWindowAppearing()) focus_next_control();
    ImGui::SetNextItemWidth(-1);
    if (text_input(
            "##name", name_,
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
            request_.wants_folder ? "A new folder here, or nothing for this one" : "File name")) {
        accepted = true;
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (!problem_.empty()) wrapped_text(problem_, palette::warning);
    accepted = dialog_button(request_.saving ? "Save" : "Choose", true) || accepted;
    ImGui::SameLine();
    if (cancel_button() || (accepted && accept())) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void FileBrowser::draw_location() {
    if (icon_button(icon::up, "Go to the folder above")) go_to(folder_.parent_path());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (text_input("##folder", typed_folder_, ImGuiInputTextFlags_EnterReturnsTrue)) {
        go_to(path_from_utf8(typed_folder_));
    }
}

bool FileBrowser::draw_entries() {
    bool chosen = false;
    std::optional<Path> entered;
    const float height = std::min(em(16), 0.45F * ImGui::GetIO().DisplaySize.y);
    ImGui::BeginChild("entries", {0, height}, true);
    for (const Entry& entry : entries_) {
        const std::string label =
            fmt::format("{}  {}", entry.is_file ? icon::file : icon::folder, entry.name);
        if (!list_entry(
                label, entry.is_file && entry.name == name_,
                ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            continue;
        }
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        if (entry.is_file) name_ = entry.name;
        if (twice && !entry.is_file) entered = folder_ / path_from_utf8(entry.name);
        chosen = twice && entry.is_file;
    }
    if (entries_.empty())
        wrapped_text(request_.extensions.empty()
                         ? "Nothing here"
                         : fmt::format("No {} files here", alternatives(request_.extensions)),
                     palette::muted);
    ImGui::EndChild();
    if (entered) go_to(*entered);
    return chosen;
}

bool FileBrowser::accept() {
    Path path = folder_ / path_from_utf8(trimmed(name_));
    if (request_.wants_folder) return request_.use(path);
    if (trimmed(name_).empty()) return false;
    std::error_code unreadable;
    if (fs::is_directory(path, unreadable)) {
        go_to(path);
        name_.clear();
        return false;
    }
    if (request_.saving && extension_of(path) != request_.extensions.front())
        path += request_.extensions.front();
    if (request_.saving && fs::exists(path, unreadable) && path != agreed_to_replace_) {
        agreed_to_replace_ = path;
        problem_ = fmt::format("{} exists. Save again to replace it.", to_utf8(path.filename()));
        return false;
    }
    // A copy, because it may open this browser again with another request.
    const auto use = request_.use;
    return use(path);
}

}  // namespace springwater::ui
