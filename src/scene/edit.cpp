#include "scene/edit.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "scene/assignment.h"
#include "scene/checks.h"
#include "scene/schema.h"

namespace springwater {
namespace {

Scene checked(Scene scene) {
    if (const std::optional<Conflict> conflict = find_conflict(scene)) {
        throw InputError(conflict->message);
    }
    return scene;
}

/// The things that refer to `item`, if it is a pool, each list's last first.
std::vector<Item> referrers(const Scene& scene, Item item) {
    std::vector<Item> found;
    if (item.section != &section("pool")) return found;
    for (const PoolReference& reference : pool_references(scene)) {
        if (reference.name == item.name(scene)) found.push_back(reference.from);
    }
    std::ranges::reverse(found);
    return found;
}

/// A body that becomes a polygon starts as one, so that its points can then be edited.
void give_points_if_needed(BodyDef& body) {
    if (body.shape != Shape::polygon || !body.points.empty()) return;
    body.points = {{-0.7, -0.3}, {0.7, -0.3}, {0.4, 0.4}, {-0.2, 0.5}};
}

}  // namespace

Scene with_value(Scene scene, Item item, const Parameter& parameter, const Value& value) {
    if (!parameter.allows(value)) refuse(parameter, parameter.spelled(value));
    const std::vector<Item> followers =
        parameter.key == "name" ? referrers(scene, item) : std::vector<Item>();
    item.set(scene, parameter, value);
    // Taking the name away leaves the references as they are, for the check to refuse.
    for (const Item follower : followers) {
        if (!item.name(scene).empty()) follower.set(scene, follower.section->at("pool"), value);
    }
    if (parameter.key == "shape") give_points_if_needed(scene.bodies[item.index]);
    return checked(std::move(scene));
}

Scene with_look_of(Scene scene, std::size_t pool, const PoolDef& model) {
    PoolDef& dressed = scene.pools.at(pool);
    dressed.material = model.material;
    dressed.look = model.look;
    dressed.droplets.color = model.droplets.color;
    return scene;
}

Scene with_new_item(Scene scene, const Section& list) {
    if (list.size(scene) == list.most_items) {
        throw InputError(fmt::format("the limit is {} of {}", list.most_items, list.header()));
    }
    list.list->append(scene);
    if (&list == &section("pool") && scene.pools.size() > 1) {
        PoolDef& added = scene.pools.back();
        added = scene.pools[scene.pools.size() - 2];
        added.name.clear();
        double right = added.left;
        for (const PoolDef& pool : scene.pools) right = std::max(right, pool.x_range().max);
        added.left = list.at("left").range.clamp(right + 1);
    }
    return checked(std::move(scene));
}

Scene without_item(Scene scene, Item item) {
    for (const Item aimed : referrers(scene, item)) aimed.section->list->erase(scene, aimed.index);
    item.section->list->erase(scene, item.index);
    return scene;
}

}  // namespace springwater
