#include "playback/performance.h"

#include <algorithm>
#include <utility>

#include "scene/edit/edit.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

/// A finger that never moves stirs nothing, and every click leaves one.
bool is_idle(const GestureDef& gesture) {
    return gesture.tool == GestureKind::stir &&
           std::ranges::count(gesture.path, gesture.path.front()) == std::ssize(gesture.path);
}

/// Gives each body its own copy of any keyframe that is for every body. Those that were dropped did
/// not follow it, and must not in a replay.
void single_out_keyframes(Scene& scene) {
    for (const KeyframeDef& keyframe : std::exchange(scene.keyframes, {})) {
        const Target target = read_target(keyframe.key);
        if (target.section->kind != ItemKind::body || target.selector) {
            scene.keyframes.push_back(keyframe);
            continue;
        }
        for (const Item body : target.section->items(scene)) {
            KeyframeDef& own = scene.keyframes.emplace_back(keyframe);
            own.key = key_for(scene, body, *target.parameter);
            if (body.index > 0) own.name.clear();
        }
    }
}

/// The name of a pool, which gets one if it has none.
std::string name_pool(Scene& scene, PoolIndex pool) {
    const Item item = item_of(ItemKind::pool, pool);
    if (scene.pools[pool].name.empty()) {
        scene = with_value(scene, item, item.section->at(Role::name),
                           unused_name(scene, *item.section, "pool"));
    }
    return scene.pools[pool].name;
}

}  // namespace

Scene with_performance(Scene scene, const Performance& performance, double end) {
    if (!performance.bodies.empty()) single_out_keyframes(scene);
    std::ranges::copy(performance.bodies, std::back_inserter(scene.bodies));
    std::ranges::copy(performance.keyframes, std::back_inserter(scene.keyframes));
    std::ranges::remove_copy_if(performance.gestures, std::back_inserter(scene.gestures), is_idle);
    for (std::size_t index = 0; index < performance.splashes.size(); ++index) {
        SplashDef splash = performance.splashes[index];
        if (performance.struck[index]) splash.pool = name_pool(scene, *performance.struck[index]);
        scene.splashes.push_back(std::move(splash));
    }
    scene.duration = std::clamp(std::ceil(end * 10) / 10, scene.duration, limits::duration);
    return scene;
}

}  // namespace springwater
