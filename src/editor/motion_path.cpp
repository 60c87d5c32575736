#include "editor/motion_path.h"

#include <algorithm>

#include "scene/edit/edit.h"
#include "scene/table/schema.h"

namespace springwater::ui {

bool is_place(const Parameter& parameter) {
    return parameter.role == Role::position || parameter.is<&CameraDef::center>();
}

std::optional<MotionPath> MotionPath::selected(const Workspace& workspace) {
    const Scene& scene = workspace.scene();
    const Item item = workspace.selection();
    const auto is_selected = [&](const Track::Key& key) { return key.keyframe == item.index; };
    // The player's own tracks also hold what is being played live, which is not in the scene.
    const auto is_live = [&](const Track::Key& key) {
        return key.keyframe >= scene.keyframes.size();
    };
    for (const Track& track :
         workspace.transport.player().simulation().script().animation().tracks()) {
        if (!is_place(*track.parameter)) continue;
        if (item.kind() == ItemKind::keyframe ? std::ranges::none_of(track.keys, is_selected)
                                              : track.item != item)
            continue;
        if (std::ranges::any_of(track.keys, is_live)) return std::nullopt;
        return MotionPath(scene, track);
    }
    if (item.kind() != ItemKind::body || scene.bodies[item.index].fixed) return std::nullopt;
    const BodyDef& body = scene.bodies[item.index];
    return MotionPath(scene, {item,
                              &parameter_of<&BodyDef::position>(),
                              {{static_cast<double>(scene.tick_at(body.time)), body.position}}});
}

Vec2 MotionPath::point_at(double time) const {
    return std::get<Vec2>(track_.at(time * scene_->tick_rate));
}

std::optional<Item> MotionPath::keyframe(std::size_t key) const {
    const std::optional<std::size_t> index = track_.keys[key].keyframe;
    return index ? std::optional(item_of(ItemKind::keyframe, *index)) : std::nullopt;
}

std::optional<double> MotionPath::last_speed() const {
    for (std::size_t key = size() - 1; key > 0; --key) {
        const double distance = length(point(key) - point(key - 1));
        if (distance > 0 && track_.keys[key].ease != Ease::step)
            return distance / (time(key) - time(key - 1));
    }
    return std::nullopt;
}

void MotionPath::put(Scene& scene, std::size_t key, Vec2 place) const {
    const Range range = track_.parameter->range;
    place = {range.clamp(place.x), range.clamp(place.y)};
    if (const std::optional<Item> giver = keyframe(key)) {
        scene.keyframes[giver->index].value = place;
    } else {
        item().set(scene, *track_.parameter, place);
    }
}

Scene MotionPath::with_key_at(std::size_t key, Vec2 place) const {
    Scene scene = *scene_;
    put(scene, key, place);
    return scene;
}

Scene MotionPath::moved_by(Vec2 offset, double grain) const {
    Scene scene = *scene_;
    for (std::size_t key = 0; key < size(); ++key) {
        const Vec2 place = point(key) + offset;
        put(scene, key, {rounded_to(place.x, grain), rounded_to(place.y, grain)});
    }
    return scene;
}

Scene MotionPath::with_new_key(double time, Vec2 place) const {
    Scene scene = *scene_;
    // A body that appears late must still be where it starts by then.
    if (size() == 1 && !keyframe(0) && this->time(0) > 0)
        scene = with_keyframe(std::move(scene), item(), *track_.parameter, this->time(0), point(0));
    const std::size_t count = scene.keyframes.size();
    scene = with_keyframe(std::move(scene), item(), *track_.parameter, time, place);
    if (scene.keyframes.size() == count) return scene;
    scene.keyframes.back().ease = Ease::spline;
    scene.duration = std::max(scene.duration, scene.keyframes.back().time);
    return scene;
}

}  // namespace springwater::ui
