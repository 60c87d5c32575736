#include "playback/take.h"

#include <fmt/format.h>

#include <utility>

#include "scene/edit/checks.h"
#include "scene/edit/edit.h"
#include "scene/table/schema.h"
#include "scene/table/target.h"

namespace springwater {
namespace {

/// To a thousandth of a unit, which keeps the file short.
double tidied(double value) {
    return std::round(std::clamp(value, -limits::coordinate, limits::coordinate) * 1000) / 1000;
}
Vec2 tidied(Vec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

}  // namespace

void Take::splash(std::size_t pool, const Splash& splash) {
    SplashDef def{.time = time(), .push = splash};
    def.push.x = tidied(splash.x);
    if (std::ranges::count_if(world_->scene().pools,
                              [&](const PoolDef& other) { return def.hits(other); }) > 1) {
        const Section& pools = section("pool");
        if (scene_.pools[pool].name.empty())
            scene_ = with_value(scene_, {&pools, pool}, pools.at("name"),
                                unused_name(scene_, pools, "pool"));
        def.pool = scene_.pools[pool].name;
    }
    scene_.splashes.push_back(def);
    changed_ = true;
}

bool Take::drop(BodyDef body) {
    body.time = time();
    body.position = tidied(body.position);
    scene_.bodies.push_back(std::move(body));
    if (find_conflict(scene_)) {
        scene_.bodies.pop_back();
        return false;
    }
    changed_ = true;
    return true;
}

void Take::drag(GestureKind tool, Vec2 cursor, double width) {
    if (!cursor_ || released_) {
        // The first point is where it was pressed, however far it has gone by the next tick.
        scene_.gestures.push_back({.tool = tool,
                                   .time = time(),
                                   .width = width,
                                   .rate = scene_.tick_rate,
                                   .path = {tidied(cursor)}});
    }
    cursor_ = tidied(cursor);
    released_ = false;
    changed_ = true;
}

void Take::set(Item item, const Parameter& parameter, const Value& value) {
    const std::string key = key_for(scene_, item, parameter);
    const std::optional<Blend> blend = blend_of(value);
    const bool moves_body =
        item.section->key == "body" && (parameter.key == "position" || parameter.key == "angle");
    if (!item.section->takes_keyframes(parameter) || !blend ||
        !blend_of(item.get(scene_, parameter)) || moves_body) {
        throw InputError(fmt::format("{} cannot change during a take; stop the take first", key));
    }
    // It acts from the next tick, as a keyframe does that the world comes to by itself.
    const Tick tick = world_->now() + 1;
    Scene changed = scene_;
    KeyframeDef keyframe{
        .key = key, .time = scene_.time_of(tick), .value = *blend, .ease = Ease::step};
    if (!changed.keyframes.empty() && changed.keyframes.back().key == key &&
        changed.keyframes.back().time == keyframe.time)
        changed.keyframes.pop_back();
    changed.keyframes.push_back(std::move(keyframe));
    if (const std::optional<Conflict> conflict = find_conflict(changed))
        throw InputError(conflict->message);
    const Animation animation(changed);
    for (const Track& track : world_->animation().tracks()) {
        const auto now = static_cast<double>(world_->now());
        const Track* const after = animation.find(track.item, *track.parameter);
        if (after->at(now) != track.at(now))
            throw InputError(
                fmt::format("{} is easing toward a keyframe, so a take cannot move it", key));
    }
    scene_ = std::move(changed);
    changed_ = true;
}

void Take::feed(World& world) {
    if (cursor_) {
        GestureDef& gesture = scene_.gestures.back();
        const auto played = static_cast<std::size_t>(world.now() - scene_.tick_at(gesture.time));
        if (gesture.path.size() == played && played < limits::gesture_points && !released_) {
            gesture.path.push_back(*cursor_);
            changed_ = true;
        }
        if (released_) cursor_.reset();
    }
    if (std::exchange(changed_, false)) world.retune(scene_);
}

Scene Take::scene() const {
    Scene scene = scene_;
    // A finger that never moves stirs nothing, and every click leaves one.
    const auto idle = [](const GestureDef& gesture) {
        return gesture.tool == GestureKind::stir &&
               std::ranges::count(gesture.path, gesture.path.front()) == std::ssize(gesture.path);
    };
    scene.gestures.erase(
        std::remove_if(scene.gestures.begin() + own_gestures_, scene.gestures.end(), idle),
        scene.gestures.end());
    scene.duration = std::clamp(std::ceil(time() * 10) / 10, scene.duration, limits::duration);
    return scene;
}

}  // namespace springwater
