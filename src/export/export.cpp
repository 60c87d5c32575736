#include "export/export.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <list>

#include "core/error.h"
#include "io/embedded.h"
#include "scene/table/schema.h"
#include "sim/water/swell.h"

namespace springwater {
namespace {

/// All that a game needs to know of one pool. It is the whole of the `json` export, and the values
/// that fill the other engines' templates.
using Recipe = nlohmann::ordered_json;

/// Reads a pool's values through the parameter table, so that they have the scene file's words.
struct PoolValues {
    const Scene& scene;
    std::size_t pool;

    template <auto Member>
    Recipe one() const {
        const Parameter& row = parameter_of<Member>();
        const Value value = row.field.get(scene, pool);
        if (const auto* choice = std::get_if<Choice>(&value)) return row.choices[choice->index];
        if (const auto* color = std::get_if<Color>(&value)) return to_string(*color);
        return std::get<double>(value);
    }

    template <auto... Members>
    Recipe all() const {
        return {{parameter_of<Members>().last_word(), one<Members>()}...};
    }
};

/// The wind's waves and the scene's own, less those too low to change a height.
Recipe waves_recipe(const Scene& scene, const PoolDef& pool) {
    Recipe list = Recipe::array();
    for (const Wave& wave : waves_on(scene, pool, pool.shape().level())) {
        if (std::abs(wave.amplitude) < 1e-7) continue;
        list.push_back({{"amplitude", wave.amplitude},
                        {"wavelength", wave.wavelength},
                        {"speed", wave.speed},
                        {"phase", wave.phase}});
    }
    return list;
}

Recipe article_recipe(const PoolDef& pool, double tick_rate) {
    const ArticleLines lines = article_lines(pool, tick_rate);
    return {{"node_density", pool.springs.reference_density},
            {"fixed_timestep", 1 / tick_rate},
            {"springconstant", lines.springconstant},
            {"damping", lines.damping},
            {"spread", lines.passes.spread},
            {"passes", lines.passes.count},
            {"diverges", lines.warning.has_value()},
            {"csharp", lines.csharp}};
}

Recipe recipe_for(const Scene& scene, std::size_t pool) {
    const PoolDef& def = scene.pools[pool];
    const PoolShape shape = def.shape();
    const SpringSettings& springs = def.springs;
    const StableConstants stable = stabilised(springs);
    const double spacing = shape.width() / static_cast<double>(def.node_count() - 1);
    const Passes passes = passes_for(springs, spacing);
    // An engine's particles are loose droplets, so a crown goes as those.
    Scene loose({def});
    if (def.makes_crowns()) loose.pools[0].droplets.rule = DropletRule::strength;
    const PoolValues values{loose, 0};
    using Droplets = DropletSettings;
    return {{"format", 1},
            {"name", def.name},
            {"tick_rate", scene.tick_rate},
            {"left", shape.extent().min},
            {"width", shape.width()},
            {"top", shape.level()},
            {"bottom", shape.lowest()},
            {"z", def.z},
            {"nodes", def.node_count()},
            {"node_density", springs.node_density},
            {"spacing", spacing},
            {"integrator", values.one<&SpringSettings::integrator>()},
            {"springconstant", stable.springconstant},
            {"damping", stable.damping},
            {"spread", passes.spread},
            {"passes", passes.count},
            {"impact", values.one<&SpringSettings::impact>()},
            {"splash_width", springs.reference_spacing()},
            {"ends", values.one<&SpringSettings::ends>()},
            {"body_rule", values.one<&PoolDef::body_rule>()},
            {"liquid_density", def.liquid_density},
            {"scene",
             {{"springconstant", springs.springconstant},
              {"damping", springs.damping},
              {"spread", springs.spread},
              {"passes", springs.passes},
              {"reference_density", springs.reference_density}}},
            {"article", article_recipe(def, scene.tick_rate)},
            {"waves", waves_recipe(scene, def)},
            {"look", values.all<&Look::color, &Look::deep_color, &Look::opacity, &Look::absorption,
                                &Look::line_color, &Look::line_width>()},
            {"droplets",
             values.all<&Droplets::rule, &Droplets::amount, &Droplets::size, &Droplets::speed,
                        &Droplets::aim, &Droplets::angle_spread, &Droplets::gravity,
                        &Droplets::drag, &Droplets::stretch, &Droplets::color>()}};
}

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
