#pragma once

#include "editor/workspace.h"

namespace springwater::ui {

/// Whether its keyframes make a line on the canvas.
bool is_place(const Parameter& parameter);

/// The way that keyframes take one thing across the canvas, and the edits to it. It is good until
/// the scene next changes.
class MotionPath {
public:
    /// That of the selected thing, or of the one that the selected keyframe moves. A body that is
    /// free to be given one has a path of one key: where it starts.
    static std::optional<MotionPath> selected(const Workspace& workspace);

    MotionPath(const Scene& scene, Track track) : scene_(&scene), track_(std::move(track)) {}

    Item item() const { return track_.item; }
    const Track& track() const { return track_; }
    std::size_t size() const { return track_.keys.size(); }
    Vec2 point(std::size_t key) const { return std::get<Vec2>(track_.keys[key].value); }
    double time(std::size_t key) const { return track_.keys[key].tick / scene_->tick_rate; }
    Vec2 point_at(double time) const;
    /// The keyframe that gives a key. The thing's own value has none.
    std::optional<Item> keyframe(std::size_t key) const;
    /// Its mean speed on the last stretch where it moves, if there is one.
    std::optional<double> last_speed() const;

    // Each returns the changed scene.
    Scene with_key_at(std::size_t key, Vec2 place) const;
    Scene moved_by(Vec2 offset, double grain) const;
    /// With a new key that it passes smoothly through. The scene lasts at least until then.
    Scene with_new_key(double time, Vec2 place) const;

private:
    void put(Scene& scene, std::size_t key, Vec2 place) const;

    const Scene* scene_;
    Track track_;
};

}  // namespace springwater::ui
