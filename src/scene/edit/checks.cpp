#include "scene/edit/checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "core/limits.h"
#include "io/text.h"
#include "scene/keyframes/animation.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

std::optional<Conflict> pool_conflict(const Scene& scene) {
    std::size_t nodes = 0;
    for (const Item item : section("pool").items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        if (pool.bottom >= pool.top) {
            return Conflict{
                item,
                {"bottom", "top"},
                fmt::format("bottom ({}) must be below top ({})", pool.bottom, pool.top)};
        }
        nodes += pool.node_count();
        if (nodes > limits::nodes) {
            return Conflict{item,
                            {"node_density", "width"},
                            fmt::format("the pools need {} nodes, and the limit is {}; lower "
                                        "node_density or width",
                                        nodes, limits::nodes)};
        }
    }
    return std::nullopt;
}

std::optional<Conflict> name_conflict(const Scene& scene) {
    for (const Section& list : sections()) {
        std::unordered_set<std::string> taken;
        for (const Item item : list.items(scene)) {
            const std::string name = item.name(scene);
            if (name.empty() || taken.insert(name).second) continue;
            return Conflict{item,
                            {"name"},
                            fmt::format("another {} has the name {}; give each its own", list.key,
                                        excerpt(name))};
        }
    }
    return std::nullopt;
}

std::optional<Conflict> reference_conflict(const Scene& scene) {
    std::vector<std::string_view> names;
    for (const PoolDef& pool : scene.pools) {
        if (!pool.name.empty()) names.push_back(pool.name);
    }
    for (const PoolReference& reference : pool_references(scene)) {
        if (std::ranges::find(names, reference.name) != names.end()) continue;
        return Conflict{reference.from,
                        {"pool"},
                        fmt::format("no pool has the name {}; {}", excerpt(reference.name),
                                    names.empty() ? "give one that name, or leave the key out"
                                                  : suggestion(reference.name, names))};
    }
    return std::nullopt;
}

std::optional<Conflict> crowd_conflict(const Scene& scene) {
    if (scene.bodies.size() <= limits::bodies) return std::nullopt;
    std::vector<Item> arrivals = section("body").items(scene);
    std::ranges::stable_sort(arrivals, {},
                             [&](Item item) { return scene.bodies[item.index].time; });
    std::priority_queue<Tick, std::vector<Tick>, std::greater<>> departures;
    for (const Item item : arrivals) {
        const TickSpan life = scene.life_of(scene.bodies[item.index]);
        while (!departures.empty() && departures.top() <= life.first) departures.pop();
        departures.push(life.end);
        if (departures.size() <= limits::bodies) continue;
        return Conflict{item,
                        {},
                        fmt::format("too many bodies; the limit is {} at once, so remove some or "
                                    "give them a lifetime",
                                    limits::bodies)};
    }
    return std::nullopt;
}

std::optional<Conflict> shape_conflict(const Scene& scene) {
    for (const Item item : section("body").items(scene)) {
        if (const std::optional<ShapeProblem> problem = shape_problem(scene.bodies[item.index])) {
            return Conflict{
                item, {problem->key}, fmt::format("{} {}", item.label(scene), problem->message)};
        }
    }
    return std::nullopt;
}

std::optional<Conflict> palette_conflict(const Scene& scene) {
    const Picture& file = scene.style.palette_file;
    if (!file || (!file.colors->empty() && file.colors->size() <= limits::palette_colors))
        return std::nullopt;
    return Conflict{{&section("style")},
                    {"palette_file"},
                    fmt::format("palette_file must have from 1 to {} colours, and {} has {}",
                                limits::palette_colors, to_utf8(file.path.filename()),
                                file.colors->empty() ? "none" : "more")};
}

/// Why a keyframe's value, which is allowed alone, does not suit the rest of its thing.
std::optional<std::string> misfit(const Scene& scene, const Animation& animation,
                                  const Track& track, const Track::Key& key) {
    Scene alone{.pools = {}};
    if (track.item.section->key == "pool") {
        alone.pools = {scene.pools[track.item.index]};
        for (const std::string_view name : {"top", "bottom"}) {
            const Parameter& parameter = track.item.section->at(name);
            if (const Track* const other = animation.find(track.item, parameter))
                parameter.field.set(alone, 0, value_of(other->at(key.tick)));
        }
        const std::optional<Conflict> conflict = pool_conflict(alone);
        return conflict ? std::optional(conflict->message) : std::nullopt;
    }
    alone.bodies = {scene.bodies[track.item.index]};
    track.parameter->field.set(alone, 0, value_of(key.value));
    const std::optional<ShapeProblem> problem = shape_problem(alone.bodies[0]);
    return problem ? std::optional("it " + problem->message) : std::nullopt;
}

std::optional<Conflict> track_conflict(const Scene& scene, const Animation& animation) {
    Scene widest{.pools = scene.pools};
    for (const Track& track : animation.tracks()) {
        const std::string_view name = track.parameter->key;
        const bool of_pool = track.item.section->key == "pool";
        const bool shapes = track.item.section->key == "body"
                                ? name == "size" || name == "radius"
                                : of_pool && (name == "top" || name == "bottom");
        for (const Track::Key& key : track.keys) {
            if (of_pool && name == "width") {
                double& width = widest.pools[track.item.index].width;
                width = std::max(width, std::get<double>(key.value));
            }
            if (!shapes) continue;
            if (const std::optional<std::string> problem = misfit(scene, animation, track, key)) {
                return Conflict{
                    track.item,
                    {name},
                    fmt::format("{} at its keyframe at {:g} s: {}", track.item.label(scene),
                                key.tick / scene.tick_rate, *problem)};
            }
        }
    }
    return pool_conflict(widest);
}

std::optional<Conflict> keyframe_conflict(const Scene& scene) {
    try {
        return track_conflict(scene, Animation(scene));
    } catch (const KeyframeError& error) {
        return Conflict{{&section("keyframe"), error.index}, {error.blamed}, error.what()};
    }
}

/// One warning for all the things in a list that are outside the water.
void warn_of_misses(const Scene& scene, std::string_view list, auto reaches,
                    std::vector<std::string>& warnings) {
    std::vector<Item> misses = section(list).items(scene);
    std::erase_if(misses, [&](Item item) {
        return std::ranges::any_of(scene.pools,
                                   [&](const PoolDef& pool) { return reaches(item.index, pool); });
    });
    if (misses.empty()) return;
    warnings.push_back(
        fmt::format("{} is outside the water, so it does nothing{}", misses.front().label(scene),
                    misses.size() > 1 ? fmt::format(" (nor do {} more)", misses.size() - 1) : ""));
}

/// The first key that a body is given and its shape ignores.
void warn_of_unused_keys(const Scene& scene, std::vector<std::string>& warnings) {
    for (const Item item : section("body").items(scene)) {
        for (const Parameter& parameter : item.section->parameters) {
            if (item.uses(scene, parameter) ||
                item.get(scene, parameter) == default_value(scene, item, parameter))
                continue;
            const Parameter& shape = item.section->at("shape");
            warnings.push_back(fmt::format("{}: {} has no effect with shape = {}",
                                           item.label(scene), parameter.key,
                                           shape.spelled(item.get(scene, shape))));
            return;
        }
    }
}

void warn_of_drowned_fountains(const Scene& scene, std::vector<std::string>& warnings) {
    for (const Item item : section("fountain").items(scene)) {
        const FountainDef& fountain = scene.fountains[item.index];
        const auto drowns = [&](const PoolDef& pool) {
            return pool.answers_to(fountain.source.pool) && pool.holds(fountain.position) &&
                   fountain.speed * fountain.speed <
                       2 * scene.gravity * (pool.top - fountain.position.y);
        };
        if (std::ranges::none_of(scene.pools, drowns)) continue;
        warnings.push_back(item.label(scene) +
                           " is too deep to reach the surface; raise it or its speed");
    }
}

}  // namespace

std::optional<Conflict> find_conflict(const Scene& scene) {
    for (const auto check : {pool_conflict, name_conflict, reference_conflict, crowd_conflict,
                             shape_conflict, palette_conflict, keyframe_conflict}) {
        if (std::optional<Conflict> conflict = check(scene)) return conflict;
    }
    return std::nullopt;
}

std::vector<std::string> warnings_for(const Scene& scene) {
    std::vector<std::string> warnings;
    for (const Item item : section("pool").items(scene)) {
        if (const auto warning = guard_warning(scene.pools[item.index].springs)) {
            warnings.push_back(fmt::format("{}: {}", item.label(scene), *warning));
        }
    }
    warn_of_misses(
        scene, "splash",
        [&](std::size_t index, const PoolDef& pool) { return scene.splashes[index].hits(pool); },
        warnings);
    warn_of_misses(
        scene, "bubbles",
        [&](std::size_t index, const PoolDef& pool) {
            const BubblesDef& bubbles = scene.bubbles[index];
            return pool.answers_to(bubbles.source.pool) && pool.holds(bubbles.position);
        },
        warnings);
    warn_of_unused_keys(scene, warnings);
    warn_of_drowned_fountains(scene, warnings);
    return warnings;
}

}  // namespace springwater
