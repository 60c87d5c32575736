#include "export/export.h"

#include "core/error.h"
#include "export/recipe.h"

namespace springwater {

std::vector<Path> export_pool(const Scene& scene, std::size_t pool, Engine engine,
                              const Path& folder) {
    if (pool >= scene.pools.size()) throw InputError("the scene has no pool to export");
    if (engine != Engine::json) throw InputError("only json can be exported");
    const Path file = folder / "pool.json";
    write_file(file,
               recipe_for(scene, pool).dump(2, ' ', true, Recipe::error_handler_t::replace) + '\n');
    return {file};
}

}  // namespace springwater
