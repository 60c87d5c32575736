#include "editor/recovery.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "io/text.h"
#include "scene/file/load.h"
#include "scene/file/save.h"

namespace springwater::ui {

// A copy is an ordinary scene file, whose first line is a comment that says whose it is.

void Recovery::keep(const Work& work) {
    if (!lock_) {
        const Path claim = reserve_new_file(folder_ / (os::timestamp() + ".lock"));
        lock_.emplace(claim);
        file_ = Path(claim).replace_extension(".toml");
    }
    nlohmann::json whose{{"name", work.name}, {"file", to_utf8(work.file.value_or(""))}};
    if (work.file_text) whose["text"] = static_cast<std::size_t>(*work.file_text);
    write_file(
        file_,
        fmt::format("#{}\n{}", whose.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                    to_toml(work.scene, full_path(folder_))));
}

void Recovery::forget() {
    if (!lock_) return;
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
    lock_.reset();
    std::filesystem::remove(lock_file(), ignored);
}

std::optional<Recovery::Work> Recovery::adopt() {
    std::vector<Path> copies = files_in(folder_, ".toml");
    std::ranges::reverse(copies);
    for (const Path& copy : copies) {
        file_ = copy;
        if (unopened_.contains(copy) || !lock_.emplace(lock_file()).held()) continue;
        try {
            const SceneText source = read_scene_file(copy);
            // A power cut can leave this, and it would pass for a scene of one still pool.
            if (trimmed(source.text).empty()) throw InputError("it is empty");
            const auto whose = nlohmann::json::parse(
                source.text.substr(0, source.text.find('\n')).erase(0, 1), nullptr, false);
            const auto fact = [&](const char* key) {
                return whose.contains(key) && whose[key].is_string() ? whose[key].get<std::string>()
                                                                     : "";
            };
            Work work{parse_scene(source), fact("name").empty() ? "recovered" : fact("name")};
            if (!fact("file").empty()) work.file = path_from_utf8(fact("file"));
            if (whose.contains("text") && whose["text"].is_number_unsigned())
                work.file_text = Fingerprint{whose["text"].get<std::size_t>()};
            return work;
        } catch (const InputError& problem) {
            const Path aside = Path(copy).replace_extension(".unopened");
            std::error_code stuck;
            std::filesystem::rename(copy, aside, stuck);
            unopened_.insert(copy);
            lock_.reset();
            std::error_code ignored;
            std::filesystem::remove(lock_file(), ignored);
            throw InputError("unsaved work could not be opened, and is kept as {}: {}",
                             to_utf8(stuck ? copy : aside), problem.what());
        }
    }
    lock_.reset();
    return std::nullopt;
}

}  // namespace springwater::ui
