#include "editor/user_files.h"

#include <sstream>

#include "core/error.h"
#include "core/limits.h"
#include "io/os.h"
#include "io/text.h"
#include "scene/edit/edit.h"
#include "scene/file/load.h"
#include "scene/file/save.h"

namespace springwater::ui {
namespace {

Path recent_list() {
    return os::settings_folder() / "recent.txt";
}
Path materials_folder() {
    return os::settings_folder() / "materials";
}

}  // namespace

std::vector<Path> recent_files() {
    std::vector<Path> files;
    try {
        std::istringstream lines(read_file(recent_list(), limits::scene_bytes));
        for (std::string line; std::getline(lines, line);) {
            if (is_file(path_from_utf8(line))) files.push_back(path_from_utf8(line));
        }
    } catch (const InputError&) {
        return {};
    }
    return files;
}

void note_recent_file(const Path& file) {
    constexpr std::size_t most = 10;
    std::vector<Path> files = recent_files();
    std::erase(files, file);
    files.insert(files.begin(), file);
    files.resize(std::min(files.size(), most));
    std::string text;
    for (const Path& recent : files) text += to_utf8(recent) + '\n';
    try {
        write_file(recent_list(), text);
    } catch (const SystemError&) {
        return;
    }
}

std::vector<UserMaterial> user_materials() {
    std::vector<UserMaterial> materials;
    for (const Path& file : files_in(materials_folder(), ".toml")) {
        try {
            const Scene scene = parse_scene(read_scene_file(file));
            if (!scene.pools.empty())
                materials.push_back({to_utf8(file.stem()), file, scene.pools[0]});
        } catch (const InputError&) {
            continue;
        }
    }
    std::ranges::sort(materials, {},
                      [](const UserMaterial& material) { return lowered(material.name); });
    return materials;
}

Path save_material(const PoolDef& pool, std::string_view name) {
    name = trimmed(name);
    if (name.empty() || name.starts_with('.') ||
        name.find_first_of("/\\:*?\"<>|") != std::string_view::npos)
        throw InputError("{} cannot name a file; use letters, numbers and spaces", excerpt(name));
    const ReservedName file(materials_folder() / path_from_utf8(std::string(name) + ".toml"));
    write_file(file.path(), to_toml(with_look_of({}, 0, pool), full_path(materials_folder())));
    return file.path();
}

}  // namespace springwater::ui
