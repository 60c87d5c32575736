#include "scene/edit/checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "core/limits.h"
#include "io/text.h"
#include "scene/edit/ground_checks.h"
#include "scene/ground.h"
#include "scene/keyframes/animation.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

template <auto... Members>
std::vector<const Parameter*> rows_of() {
    return {&parameter_of<Members>()...};
}

std::optional<Conflict> pool_conflict(const Scene& scene) {
    std::size_t nodes = 0;
    for (const Item item : section(ItemKind::pool).items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        if (pool.bottom >= pool.top && !pool.flows()) {
            return Conflict{
                item, rows_of<&PoolDef::bottom, &PoolDef::top>(),
                fmt::format("bottom ({}) must be below top ({})", pool.bottom, pool.top)};
        }
        nodes += pool.node_count();
        if (nodes > limits::nodes) {
            return Conflict{item, rows_of<&SpringSettings::node_density, &PoolDef::width>(),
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
                            {&list.at(Role::name)},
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
    for (const Item item : aimed_items(scene)) {
        const std::string name = item.aim(scene);
        if (std::ranges::find(names, name) != names.end()) continue;
        return Conflict{item,
                        {&item.section->at(Role::pool)},
                        fmt::format("no pool has the name {}; {}", excerpt(name),
                                    names.empty() ? "give one that name, or leave the key out"
                                                  : suggestion(name, names))};
    }
    return std::nullopt;
}

std::optional<Conflict> crowd_conflict(const Scene& scene) {
    if (scene.bodies.size() <= limits::bodies) return std::nullopt;
    std::vector<Item> arrivals = section(ItemKind::body).items(scene);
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

bool is_of_animation(const Parameter& parameter) {
    return parameter.sub_table() == parameter_of<&BodyDef::stride>().sub_table();
}

std::optional<Conflict> frames_conflict(const Scene& scene) {
    for (const PictureUse& use : picture_uses(scene)) {
        if (use.cels == nullptr || use.cels->problem.empty()) continue;
        Conflict conflict{use.item,
                          {use.parameter},
                          fmt::format("{}: {}", use.item.label(scene), use.cels->problem)};
        for (const Parameter& parameter : use.item.section->parameters) {
            if (is_of_animation(parameter)) conflict.keys.push_back(&parameter);
        }
        return conflict;
    }
    return std::nullopt;
}

/// Why a body has no usable shape. The message follows its name.
std::optional<Conflict> shape_problem(const BodyDef& body, bool close, Item item) {
    constexpr double least_area = 1e-4;  // Square units. Box2D's own tolerances are about this.
    const auto blame = [&](const Parameter& key, const std::string& message) {
        return Conflict{item, {&key}, message};
    };
    if (body.shape == Shape::sprite && !body.sprite)
        return blame(parameter_of<&BodyDef::shape>(),
                     "has no sprite to take its outline from; give it one");
    if (body.shape == Shape::sprite && body.outline(close).empty()) {
        return blame(
            parameter_of<&BodyDef::sprite>(),
            fmt::format(
                "has no area, because {} is all but clear; use a picture with an opaque part",
                to_utf8(body.sprite.path.filename())));
    }
    const std::vector<Contour> outline = body.outline(close);
    const Parameter* key = body.shape == Shape::circle ? &parameter_of<&BodyDef::radius>()
                                                       : &parameter_of<&BodyDef::size>();
    if (body.shape == Shape::polygon) {
        key = &parameter_of<&BodyDef::points>();
        if (outline[0].size() < 3) return blame(*key, "has no area; give it three or more points");
        if (crosses_itself(outline[0]))
            return blame(*key, "crosses itself; list its points in order around its edge");
    }
    if (moments_of(outline).area >= least_area) return std::nullopt;
    return blame(*key, fmt::format("has no area; change its {} to give it at least {} square units",
                                   key->key, least_area));
}

std::optional<Conflict> shape_conflict(const Scene& scene) {
    for (const Item item : section(ItemKind::body).items(scene)) {
        const BodyDef& body = scene.bodies[item.index];
        if (std::optional<Conflict> conflict =
                shape_problem(body, blocks_water(scene, body), item)) {
            conflict->message.insert(0, item.label(scene) + " ");
            return conflict;
        }
    }
    return std::nullopt;
}

std::optional<Conflict> palette_conflict(const Scene& scene) {
    const Picture& file = scene.style.palette_file;
    if (!file || (!file.colors->empty() && file.colors->size() <= limits::palette_colors))
        return std::nullopt;
    return Conflict{item_of(ItemKind::style), rows_of<&Style::palette_file>(),
                    fmt::format("palette_file must have from 1 to {} colours, and {} has {}",
                                limits::palette_colors, to_utf8(file.path.filename()),
                                file.colors->empty() ? "none" : "more")};
}

/// Why a keyframe's value, which is allowed alone, does not suit the rest of its thing.
std::optional<std::string> misfit(const Scene& scene, const Animation& animation,
                                  const Track& track, const Track::Key& key) {
    const Parameter& keyed = *track.parameter;
    if (keyed.is<&PoolDef::top, &PoolDef::bottom>()) {
        Scene alone({scene.pools[track.item.index]});
        for (const Parameter* const level : rows_of<&PoolDef::top, &PoolDef::bottom>()) {
            if (const Track* const other = animation.find(track.item, *level))
                level->field.set(alone, 0, value_of(other->at(key.tick)));
        }
        if (const std::optional<Conflict> conflict = pool_conflict(alone)) return conflict->message;
    } else if (keyed.is<&BodyDef::size, &BodyDef::radius>() && track.item.uses(scene, keyed)) {
        Scene alone(std::vector<PoolDef>{});
        alone.bodies = {scene.bodies[track.item.index]};
        keyed.field.set(alone, 0, value_of(key.value));
        if (const auto conflict =
                shape_problem(alone.bodies[0], blocks_water(scene, alone.bodies[0]), track.item))
            return "it " + conflict->message;
    }
    return std::nullopt;
}

std::optional<Conflict> track_conflict(const Scene& scene, const Animation& animation) {
    Scene widest(scene.pools);
    for (const Track& track : animation.tracks()) {
        for (const Track::Key& key : track.keys) {
            if (track.parameter->is<&PoolDef::width>()) {
                double& width = widest.pools[track.item.index].width;
                width = std::max(width, std::get<double>(key.value));
            } else if (const auto problem = misfit(scene, animation, track, key)) {
                return Conflict{
                    track.item,
                    {track.parameter},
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
        return Conflict{item_of(ItemKind::keyframe, error.index), {error.blamed}, error.what()};
    }
}

/// One warning for all the things in a list that are outside the water.
void warn_of_misses(const Scene& scene, ItemKind list, auto reaches,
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

/// The first key that a body or a layer is given, and that its shape or its kind of frames ignores.
void warn_of_unused_keys(const Scene& scene, ItemKind kind, std::vector<std::string>& warnings) {
    const auto& rows = section(kind).parameters;
    const Parameter& frames = *std::ranges::find_if(rows, &Parameter::is<&Cut::source>);
    for (const Item item : section(kind).items(scene)) {
        for (const Parameter& parameter : rows) {
            if (item.uses(scene, parameter) ||
                item.get(scene, parameter) == default_value(scene, item, parameter))
                continue;
            const Parameter& cause =
                is_of_animation(parameter) ? frames : parameter_of<&BodyDef::shape>();
            warnings.push_back(fmt::format(
                "{}: {} has no effect with {}", item.label(scene), parameter.key,
                item.uses(scene, cause)
                    ? fmt::format("{} = {}", cause.key, cause.spelled(item.get(scene, cause)))
                    : "no picture"));
            return;
        }
    }
}

void warn_of_drowned_fountains(const Scene& scene, std::vector<std::string>& warnings) {
    for (const Item item : section(ItemKind::fountain).items(scene)) {
        const FountainDef& fountain = scene.fountains[item.index];
        const auto drowns = [&](const PoolDef& pool) {
            return pool.answers_to(fountain.source.pool) && pool.shape().holds(fountain.position) &&
                   fountain.speed * fountain.speed <
                       2 * scene.gravity * (pool.shape().level() - fountain.position.y);
        };
        if (std::ranges::none_of(scene.pools, drowns)) continue;
        warnings.push_back(item.label(scene) +
                           " is too deep to reach the surface; raise it or its speed");
    }
}

}  // namespace

std::optional<Conflict> find_conflict(const Scene& scene) {
    for (const auto check : {pool_conflict, name_conflict, reference_conflict, crowd_conflict,
                             frames_conflict, shape_conflict, palette_conflict, keyframe_conflict,
                             container_conflict, ground_conflict}) {
        if (std::optional<Conflict> conflict = check(scene)) return conflict;
    }
    return std::nullopt;
}

Scene checked(Scene scene) {
    place_contained_pools(scene);
    if (const std::optional<Conflict> conflict = find_conflict(scene))
        throw InputError(conflict->message);
    return scene;
}

std::vector<std::string> warnings_for(const Scene& scene) {
    std::vector<std::string> warnings;
    for (const Item item : section(ItemKind::pool).items(scene)) {
        if (const auto warning = guard_warning(scene.pools[item.index].springs))
            warnings.push_back(fmt::format("{}: {}", item.label(scene), *warning));
    }
    warn_of_misses(
        scene, ItemKind::splash,
        [&](std::size_t index, const PoolDef& pool) {
            const SplashDef& splash = scene.splashes[index];
            // A container may be somewhere else by then.
            return splash.hits(pool) || (pool.answers_to(splash.pool) && !pool.container.empty());
        },
        warnings);
    warn_of_misses(
        scene, ItemKind::bubbles,
        [&](std::size_t index, const PoolDef& pool) {
            const BubblesDef& bubbles = scene.bubbles[index];
            return pool.answers_to(bubbles.source.pool) &&
                   (pool.flows() ? pool.shape().spans(bubbles.position.x) &&
                                       bubbles.position.y >= pool.bottom
                                 : pool.shape().holds(bubbles.position));
        },
        warnings);
    warn_of_flow(scene, warnings);
    warn_of_unused_keys(scene, ItemKind::body, warnings);
    warn_of_unused_keys(scene, ItemKind::layer, warnings);
    warn_of_drowned_fountains(scene, warnings);
    return warnings;
}

}  // namespace springwater
