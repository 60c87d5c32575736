#include "scene/edit/ground_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/text.h"
#include "scene/ground.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

std::optional<std::string> container_problem(const Scene& scene, const PoolDef& pool) {
    const BodyDef* const body = container_of(scene, pool);
    if (body == nullptr) {
        std::vector<std::string_view> names;
        for (const BodyDef& other : scene.bodies) {
            if (!other.name.empty()) names.push_back(other.name);
        }
        return fmt::format(
            "has no container, because no body has the name {}; {}", excerpt(pool.container),
            names.empty() ? "give one that name" : suggestion(pool.container, names));
    }
    if (pool_in(scene, *body) != &pool)
        return fmt::format("cannot be in {}, which holds another pool; give each its own container",
                           excerpt(body->name));
    if (shape_of(scene, *body).hollow) return std::nullopt;
    return fmt::format("has no room in {}, which has no hollow; {}", excerpt(body->name),
                       body->shape == Shape::sprite
                           ? "paint its walls as one unbroken piece, at least half opaque, and its "
                             "inside less than that"
                           : "make it a polygon or a sprite in the shape of a cup or a ring");
}

std::optional<std::string> fill_problem(const PoolDef& pool, const StartingGround& ground) {
    const Vec2 from = pool.fill_from.value();
    const std::string place = fmt::format("is filled from [{:g}, {:g}], which is", from.x, from.y);
    if (ground.covers(from)) return place + " inside ground; move its fill_from into the open";
    if (!pool.shape().spans(from.x) || from.y < pool.bottom)
        return place + " outside it; move its fill_from between its ends, and over its bottom";
    return std::nullopt;
}

bool has_room(const PoolDef& pool, const StartingGround& ground) {
    const Channel channel = ground.channel_of(pool);
    // One that flows may start dry, and be filled later.
    if (pool.flow && (pool.volume || pool.top <= pool.bottom)) return true;
    return channel.volume() > 0;
}

/// How much of a flowing pool's `volume` its container or its cave can take.
double room_for(const Scene& scene, const PoolDef& pool) {
    const BodyDef* const container = container_of(scene, pool);
    if (container == nullptr) return StartingGround(scene).channel_of(pool).volume();
    return moments_of(std::array{shape_of(scene, *container).hollow.value().space}).area;
}

}  // namespace

std::optional<Conflict> container_conflict(const Scene& scene) {
    for (const Item item : section(ItemKind::pool).items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        if (pool.container.empty()) continue;
        if (const std::optional<std::string> problem = container_problem(scene, pool))
            return Conflict{
                item, {&parameter_of<&PoolDef::container>()}, item.label(scene) + " " + *problem};
    }
    return std::nullopt;
}

std::optional<Conflict> ground_conflict(const Scene& scene) {
    const StartingGround ground(scene);
    for (const Item item : section(ItemKind::pool).items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        if (!pool.container.empty()) continue;
        if (const std::optional<std::string> problem =
                pool.fill_from ? fill_problem(pool, ground) : std::nullopt)
            return Conflict{
                item, {&parameter_of<&PoolDef::fill_from>()}, item.label(scene) + " " + *problem};
        if (ground.empty() || has_room(pool, ground)) continue;
        return Conflict{
            item,
            {&parameter_of<&PoolDef::top>()},
            fmt::format(
                "{} has no room, because ground fills it up to its top ({:g}); raise that, or {}",
                item.label(scene), pool.top,
                pool.flow ? "set its volume to 0 to start it dry" : "move the ground")};
    }
    return std::nullopt;
}

void warn_of_flow(const Scene& scene, std::vector<std::string>& warnings) {
    for (const Item item : section(ItemKind::pool).items(scene)) {
        const PoolDef& pool = scene.pools[item.index];
        if (pool.volume && !pool.flows())
            warnings.push_back(item.label(scene) + ": volume has no effect unless flow = true");
        if (pool.volume && pool.flows()) {
            const double room = room_for(scene, pool);
            if (*pool.volume > 1.005 * room)  // Any less would not show in three digits.
                warnings.push_back(
                    fmt::format("{} has a volume of {:g}, but there is room for only {:.3g}",
                                item.label(scene), *pool.volume, room));
        }
        if (pool.flow && pool.springs.ends == Ends::wrapping)
            warnings.push_back(item.label(scene) +
                               ": only its waves wrap; to its flow, the ends are walls");
    }
    for (const Item item : section(ItemKind::drain).items(scene)) {
        const DrainDef& drain = scene.drains[item.index];
        const auto is_over = [&](const PoolDef& pool) {
            const double x = drain.position.x;
            return pool.answers_to(drain.pool) && pool.flows() &&
                   (!pool.container.empty() ||
                    std::abs(pool.shape().extent().clamp(x) - x) <= drain.width / 2);
        };
        if (std::ranges::none_of(scene.pools, is_over))
            warnings.push_back(item.label(scene) +
                               " is under no pool that flows, so it does nothing");
    }
}

}  // namespace springwater
