#include "scene/file/save.h"

#include <fmt/format.h>

#include <utility>

#include "core/error.h"
#include "scene/file/load.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

std::string item_text(const Scene& scene, Item item, const Path& folder) {
    std::string own;
    std::string sub_tables;
    std::string_view open_table;
    for (const Parameter& parameter : item.section->parameters) {
        const Value value = item.get(scene, parameter);
        if (!parameter.always_saved && value == default_value(scene, item, parameter)) continue;
        const std::string_view table = parameter.sub_table();
        if (!table.empty() && std::exchange(open_table, table) != table)
            sub_tables += fmt::format("\n{}\n", item.section->header(table));
        (table.empty() ? own : sub_tables) +=
            fmt::format("{} = {}\n", parameter.last_word(), parameter.spelled(value, folder));
    }
    return own + sub_tables;
}

/// Whether saving what the file holds would give the same text, so replacing it loses no writing.
bool was_saved_by_us(const Path& file, const Path& folder) {
    try {
        const SceneText source = read_scene_file(file);
        return to_toml(parse_scene(source), folder) == source.text;
    } catch (const InputError&) {
        return false;
    }
}

Path back_up(const Path& file) {
    const Path copy = reserve_new_file(Path(file) += ".bak");
    std::error_code error;
    std::filesystem::copy_file(file, copy, std::filesystem::copy_options::overwrite_existing,
                               error);
    if (!error) return copy;
    throw SystemError("cannot keep a copy of {}: {}", to_utf8(file), error.message());
}

}  // namespace

std::string to_toml(const Scene& scene, const Path& folder) {
    std::string text = item_text(scene, item_of(ItemKind::world), folder);
    if (scene.pools.empty()) text += "pool = []\n";
    for (const Section& part : sections().subspan(1)) {
        for (const Item item : part.items(scene)) {
            const std::string keys = item_text(scene, item, folder);
            if (part.list || !keys.empty()) text += fmt::format("\n{}\n{}", part.header(), keys);
        }
    }
    return text;
}

std::optional<Path> save_scene(const Scene& scene, const Path& file, Backup when) {
    check_not_an_input(file, files_of(scene));
    remove_abandoned_parts(file);
    const Path folder = full_path(file.parent_path());
    PendingFile pending(file);
    pending.write(to_toml(scene, folder));
    std::optional<Path> backup;
    if (is_there(file) && (when == Backup::always || !was_saved_by_us(file, folder)))
        backup = back_up(file);
    pending.commit();
    return backup;
}

}  // namespace springwater
