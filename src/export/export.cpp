#include "export/export.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <list>

#include "core/error.h"
#include "export/recipe.h"
#include "io/embedded.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

constexpr std::string_view opening = "${";
constexpr std::string_view each_item = "/*";

const Recipe& value_at(const Recipe& recipe, std::string_view path) {
    return recipe.at(Recipe::json_pointer('/' + std::string(path)));
}

/// The path in the line's first blank, or nothing if it has none.
std::string_view first_path(std::string_view line) {
    const std::size_t start = line.find(opening);
    if (start == std::string_view::npos) return {};
    line.remove_prefix(start + opening.size());
    return line.substr(0, line.find('}'));
}

void append_filled(std::string& result, std::string_view line, const Recipe& recipe,
                   std::size_t item) {
    for (std::string path; !(path = first_path(line)).empty();) {
        const std::size_t start = line.find(opening);
        result += line.substr(0, start);
        line.remove_prefix(start + opening.size() + path.size() + 1);
        if (const std::size_t star = path.find('*'); star != std::string::npos)
            path.replace(star, 1, std::to_string(item));
        result += value_at(recipe, path).dump(-1, ' ', true);
    }
    result += line;
}

/// Replaces each `${look/color}` with that value of the recipe, as JSON writes it. A line with a
/// star in a path, as in `${waves/*/speed}`, is repeated for each item of the list.
std::string filled(std::string_view text, const Recipe& recipe) {
    std::string result;
    while (!text.empty()) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        const std::string_view path = first_path(line);
        const std::size_t star = path.find(each_item);
        const std::size_t copies =
            star == std::string_view::npos ? 1 : value_at(recipe, path.substr(0, star)).size();
        for (std::size_t item = 0; item < copies; ++item) append_filled(result, line, recipe, item);
    }
    return result;
}

}  // namespace

std::vector<Path> export_pool(const Scene& scene, std::size_t pool, Engine engine,
                              const Path& folder, std::span<const Path> sources) {
    if (pool >= scene.pools.size()) throw InputError("the scene has no pool to export");
    const Recipe recipe = recipe_for(scene, pool);

    const std::vector<Path> inputs = files_of(scene, sources);
    std::vector<Path> paths;
    std::list<PendingFile> pending;
    const auto write = [&](std::string_view name, std::string_view text) {
        check_not_an_input(folder / name, inputs);
        remove_abandoned_parts(folder / name);
        pending.emplace_back(paths.emplace_back(folder / name)).write(text);
    };
    if (engine == Engine::json) {
        write("pool.json", recipe.dump(2, ' ', true, Recipe::error_handler_t::replace) + '\n');
    } else {
        const std::string_view prefix = engine == Engine::unity ? "unity/" : "godot/";
        for (const EmbeddedFile& file : template_files()) {
            if (!file.name.starts_with(prefix)) continue;
            write(file.name.substr(prefix.size()), filled(file.bytes, recipe));
        }
    }
    for (PendingFile& file : pending) file.commit();
    return paths;
}

}  // namespace springwater
