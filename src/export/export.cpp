#include "export/export.h"

#include <nlohmann/json.hpp>

#include <list>

#include "core/error.h"
#include "export/recipe.h"
#include "export/template.h"
#include "scene/table/schema.h"

namespace springwater {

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
