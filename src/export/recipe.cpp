#include "export/recipe.h"

#include <array>
#include <cmath>

#include "export/article.h"
#include "export/export.h"
#include "sim/water/swell.h"

namespace springwater {
namespace {

template <typename Enum, typename... Names>
const char* word_for(Enum choice, Names... names) {
    return std::array{names...}.at(static_cast<std::size_t>(choice));
}

/// The wind's waves and the scene's own, less those too low to change a height.
Recipe waves_recipe(const Scene& scene, const PoolDef& pool) {
    Recipe list = Recipe::array();
    for (const Wave& wave : waves_on(scene, pool, pool.top)) {
        if (std::abs(wave.amplitude) < 1e-7) continue;
        list.push_back({{"amplitude", wave.amplitude},
                        {"wavelength", wave.wavelength},
                        {"speed", wave.speed},
                        {"phase", wave.phase}});
    }
    return list;
}

Recipe article_recipe(const PoolDef& pool, double tick_rate) {
    const ArticleSolver solver = article_solver(pool.springs);
    return {{"node_density", pool.springs.reference_density},
            {"fixed_timestep", 1 / tick_rate},
            {"springconstant", solver.springconstant},
            {"damping", solver.damping},
            {"spread", solver.passes.spread},
            {"passes", solver.passes.count},
            {"diverges", solver.diverges()},
            {"csharp", article_lines(pool, tick_rate).csharp}};
}

Recipe look_recipe(const Look& look) {
    return {{"color", to_string(look.color)},
            {"deep_color", to_string(look.deep_color)},
            {"opacity", look.opacity},
            {"absorption", look.absorption},
            {"line_color", to_string(look.line_color)},
            {"line_width", look.line_width}};
}

Recipe droplets_recipe(const DropletSettings& droplets) {
    return {{"rule", word_for(droplets.rule, "strength", "article")},
            {"amount", droplets.amount},
            {"size", droplets.size},
            {"speed", droplets.speed},
            {"aim", droplets.aim},
            {"angle_spread", droplets.angle_spread},
            {"gravity", droplets.gravity},
            {"drag", droplets.drag},
            {"stretch", droplets.stretch},
            {"color", to_string(droplets.color)}};
}

}  // namespace

Recipe recipe_for(const Scene& scene, std::size_t pool) {
    const PoolDef& def = scene.pools[pool];
    const SpringSettings& springs = def.springs;
    const StableConstants stable = stabilised(springs);
    const double spacing = def.width / static_cast<double>(def.node_count() - 1);
    const Passes passes = passes_for(springs, spacing);
    return {{"format", 1},
            {"name", def.name},
            {"tick_rate", scene.tick_rate},
            {"left", def.left},
            {"width", def.width},
            {"top", def.top},
            {"bottom", def.bottom},
            {"z", def.z},
            {"nodes", def.node_count()},
            {"node_density", springs.node_density},
            {"spacing", spacing},
            {"integrator", word_for(springs.integrator, "euler", "verlet")},
            {"springconstant", stable.springconstant},
            {"damping", stable.damping},
            {"spread", passes.spread},
            {"passes", passes.count},
            {"impact", word_for(springs.impact, "add", "set", "momentum")},
            {"splash_width", springs.reference_spacing()},
            {"ends", word_for(springs.ends, "reflecting", "fixed", "absorbing", "wrapping")},
            {"body_rule", word_for(def.body_rule, "momentum", "article")},
            {"liquid_density", def.liquid_density},
            {"scene",
             {{"springconstant", springs.springconstant},
              {"damping", springs.damping},
              {"spread", springs.spread},
              {"passes", springs.passes},
              {"reference_density", springs.reference_density}}},
            {"article", article_recipe(def, scene.tick_rate)},
            {"waves", waves_recipe(scene, def)},
            {"look", look_recipe(def.look)},
            {"droplets", droplets_recipe(def.droplets)}};
}

}  // namespace springwater
