#include "scene/edit/edit.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/error.h"
#include "scene/edit/checks.h"
#include "scene/file/assignment.h"
#include "scene/keyframes/animation.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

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

/// Keeps keyframes on the things that they meant in `before`, now that `changed` has a new name or,
/// if it is `deleted`, is gone. Its own keyframes go with it.
void follow_with_keyframes(const Scene& before, Scene& scene, Item changed, bool deleted) {
    Selector select(before);
    std::vector<KeyframeDef> kept;
    for (KeyframeDef keyframe : scene.keyframes) {
        const Target target = read_target(keyframe.key);
        if (target.section == changed.section && target.section->size(scene) == 0) continue;
        if (target.section == changed.section && target.selector) {
            Item meant = select(target).front();
            if (deleted && meant == changed) continue;
            if (deleted && meant.index > changed.index) --meant.index;
            keyframe.key = key_for(scene, meant, *target.parameter);
        }
        kept.push_back(std::move(keyframe));
    }
    scene.keyframes = std::move(kept);
}

void erase_item(Scene& scene, Item item) {
    const Scene before = scene.keyframes.empty() ? Scene() : scene;
    item.section->list->erase(scene, item.index);
    follow_with_keyframes(before, scene, item, true);
}

void check_room(const Scene& scene, const Section& list) {
    if (list.size(scene) < list.most_items) return;
    throw InputError(fmt::format("the limit is {} of {}", list.most_items, list.header()));
}

void stand_beside_the_others(Scene& scene) {
    PoolDef& added = scene.pools.back();
    double right = added.left;
    for (const PoolDef& pool : scene.pools) right = std::max(right, pool.x_range().max);
    added.left = section("pool").at("left").range.clamp(right + 1);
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
    const std::optional<Scene> before =
        parameter.key == "name" ? std::optional(scene) : std::nullopt;
    item.set(scene, parameter, value);
    if (before) follow_with_keyframes(*before, scene, item, false);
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
    check_room(scene, list);
    list.list->append(scene);
    if (&list == &section("pool") && scene.pools.size() > 1) {
        scene.pools.back() = scene.pools[scene.pools.size() - 2];
        scene.pools.back().name.clear();
        stand_beside_the_others(scene);
    }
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
        copy.set(scene, list.at("name"), unused_name(scene, list, name));
    if (&list == &section("pool")) stand_beside_the_others(scene);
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
    check_room(scene, section("keyframe"));
    scene.keyframes.push_back(
        {.key = key_for(scene, item, parameter),
         .time = std::min(scene.time_of(scene.tick_at(time)), limits::duration),
         .value = value});
    return checked(std::move(scene));
}

Scene without_item(Scene scene, Item item) {
    for (const Item aimed : referrers(scene, item)) erase_item(scene, aimed);
    erase_item(scene, item);
    return checked(std::move(scene));
}

std::string unused_name(const Scene& scene, const Section& list, const std::string& stem) {
    const std::vector<Item> items = list.items(scene);
    for (int copy = 2;; ++copy) {
        std::string name = fmt::format("{} {}", stem, copy);
        if (std::ranges::none_of(items, [&](Item item) { return item.name(scene) == name; }))
            return name;
    }
}

}  // namespace springwater
