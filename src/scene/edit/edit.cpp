#include "scene/edit/edit.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "core/error.h"
#include "scene/edit/checks.h"
#include "scene/file/assignment.h"
#include "scene/ground.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

/// The things that refer to `item`, if it is a pool, in order.
std::vector<Item> referrers(const Scene& scene, Item item) {
    if (item.kind() != ItemKind::pool) return {};
    std::vector<Item> found = aimed_items(scene);
    std::erase_if(found, [&](Item other) { return other.aim(scene) != item.name(scene); });
    return found;
}

/// Keeps keyframes on the things of a list that they meant in `before`, now that some have new
/// names or are `deleted`. A thing's own keyframes go with it.
void follow_with_keyframes(const Scene& before, Scene& scene, const Section& list,
                           std::span<const std::size_t> deleted = {}) {
    Selector select(before);
    for (KeyframeDef& keyframe : std::exchange(scene.keyframes, {})) {
        const Target target = read_target(keyframe.key);
        if (target.section == &list && list.size(scene) == 0) continue;
        if (target.section == &list && target.selector) {
            Item meant = select(target).front();
            if (std::ranges::binary_search(deleted, meant.index)) continue;
            meant.index -= std::ranges::lower_bound(deleted, meant.index) - deleted.begin();
            keyframe.key = key_for(scene, meant, *target.parameter);
        }
        scene.keyframes.push_back(std::move(keyframe));
    }
}

void check_room(const Scene& scene, const Section& list) {
    if (list.size(scene) < list.most_items) return;
    throw InputError("the limit is {} of {}", list.most_items, list.header());
}

void stand_beside_the_others(Scene& scene) {
    PoolDef& added = scene.pools.back();
    double right = added.left;
    for (const PoolDef& pool : scene.pools) right = std::max(right, pool.shape().extent().max);
    // Those belong to the place that it was copied from.
    added.container.clear();
    added.fill_from.reset();
    if (added.top <= added.bottom) added.flow = true;
    added.left = parameter_of<&PoolDef::left>().range.clamp(right + 1);
}

/// A body that becomes a polygon starts as one, so that its points can then be edited.
void give_points_if_needed(BodyDef& body) {
    if (body.shape != Shape::polygon || !body.points.empty()) return;
    body.points = {{-0.7, -0.3}, {0.7, -0.3}, {0.4, 0.4}, {-0.2, 0.5}};
}

}  // namespace

Scene with_value(Scene scene, Item item, const Parameter& parameter, const Value& value) {
    if (!parameter.allows(value)) refuse(parameter, parameter.spelled(value));
    const std::optional<Scene> before =
        parameter.role == Role::name ? std::optional(scene) : std::nullopt;
    item.set(scene, parameter, value);
    if (before) follow_with_keyframes(*before, scene, *item.section);
    // Taking the name away leaves the references as they are, for the check to refuse.
    if (before && !item.name(scene).empty()) {
        for (const Item follower : referrers(*before, item))
            follower.set(scene, follower.section->at(Role::pool), value);
    }
    if (before && item.kind() == ItemKind::body && !item.name(scene).empty()) {
        if (const PoolDef* const held = pool_in(*before, before->bodies[item.index]))
            scene.pools[held - before->pools.data()].container = item.name(scene);
    }
    if (parameter.is<&BodyDef::shape>()) give_points_if_needed(scene.bodies[item.index]);
    return checked(std::move(scene));
}

Scene with_look_of(Scene scene, std::size_t pool, const PoolDef& model) {
    PoolDef& dressed = scene.pools.at(pool);
    dressed.material = model.material;
    dressed.look = model.look;
    dressed.droplets.color = model.droplets.color;
    dressed.crown = model.crown;
    return scene;
}

Scene with_new_item(Scene scene, const Section& list) {
    check_room(scene, list);
    list.list->append(scene);
    if (list.kind == ItemKind::pool && scene.pools.size() > 1) {
        scene.pools.back() = scene.pools[scene.pools.size() - 2];
        scene.pools.back().name.clear();
        stand_beside_the_others(scene);
    }
    if (list.kind == ItemKind::pool) scene.pools.back().droplets.rule = DropletRule::crown;
    return checked(std::move(scene));
}

Scene with_copy_of(Scene scene, Item item) {
    const Section& list = *item.section;
    check_room(scene, list);
    const Item copy{&list, list.size(scene)};
    list.list->append(scene);
    for (const Parameter& parameter : list.parameters)
        copy.set(scene, parameter, item.get(scene, parameter));
    if (const std::string name = item.name(scene); !name.empty())
        copy.set(scene, list.at(Role::name), unused_name(scene, list, name));
    if (list.kind == ItemKind::pool) stand_beside_the_others(scene);
    Selector select(scene);
    for (KeyframeDef keyframe : std::vector(scene.keyframes)) {
        const Target target = read_target(keyframe.key);
        if (target.section != &list || !target.selector || select(target).front() != item) continue;
        keyframe.name.clear();
        keyframe.key = key_for(scene, copy, *target.parameter);
        scene.keyframes.push_back(std::move(keyframe));
    }
    return checked(std::move(scene));
}

std::vector<std::size_t> keyframes_of(const Scene& scene, Item item, const Parameter& parameter) {
    Selector select(scene);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < scene.keyframes.size(); ++index) {
        const Target target = read_target(scene.keyframes[index].key);
        if (target.parameter == &parameter && (!target.selector || select(target).front() == item))
            found.push_back(index);
    }
    return found;
}

Scene with_keyframe(Scene scene, Item item, const Parameter& parameter, double time,
                    const Blend& value) {
    for (const std::size_t index : keyframes_of(scene, item, parameter) | std::views::reverse) {
        if (scene.tick_at(scene.keyframes[index].time) != scene.tick_at(time)) continue;
        scene.keyframes[index].value = value;
        return checked(std::move(scene));
    }
    check_room(scene, section(ItemKind::keyframe));
    scene.keyframes.push_back(
        {.key = key_for(scene, item, parameter),
         .time = std::min(scene.time_of(scene.tick_at(time)), limits::duration),
         .value = value});
    return checked(std::move(scene));
}

Scene without_item(Scene scene, Item item) {
    // A container takes its liquid with it.
    if (const PoolDef* const held =
            item.kind() == ItemKind::body ? pool_in(scene, scene.bodies[item.index]) : nullptr)
        scene = without_item(scene, item_of(ItemKind::pool, held - scene.pools.data()));
    const Scene before = scene;
    std::map<ItemKind, std::vector<std::size_t>> deleted{{item.kind(), {item.index}}};
    for (const Item aimed : referrers(scene, item)) deleted[aimed.kind()].push_back(aimed.index);
    for (const auto& [kind, indices] : deleted) {
        section(kind).list->erase(scene, indices);
        follow_with_keyframes(before, scene, section(kind), indices);
    }
    return checked(std::move(scene));
}

std::string unused_name(const Scene& scene, const Section& list, const std::string& stem) {
    std::set<std::string> taken;
    for (const Item item : list.items(scene)) taken.insert(item.name(scene));
    for (int copy = 2;; ++copy) {
        std::string name = fmt::format("{} {}", stem, copy);
        if (!taken.contains(name)) return name;
    }
}

}  // namespace springwater
