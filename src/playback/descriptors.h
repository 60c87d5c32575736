#pragma once

#include "scene/scene.h"
#include "sim/world.h"

// A scene's things in the simulation's own terms.

namespace springwater {

/// How a scene is played, beyond what it says itself.
struct Playback {
    bool loops = false;  ///< Everything in it happens again after each `duration`.
    bool tiles = false;  ///< Droplets that leave one end of a pool come in at the other.
    /// Of the picture. Drops last until they have fallen out of it, and past `lowest_seen`.
    double aspect = 16.0 / 9;
    double lowest_seen = HUGE_VAL;
};

/// The whole number of ticks in one lap of a loop.
inline Tick lap_ticks(const Scene& scene) {
    return std::max<Tick>(1, scene.tick_at(scene.duration));
}

WorldDesc world_desc(const Scene& scene, const Playback& playback);

/// `level` is the pool's `top` before any keyframe.
PoolDesc pool_desc(const Scene& scene, PoolIndex index, double level, const Playback& playback);

std::vector<SourceDesc> source_descs(const Scene& scene);

std::vector<DrainDesc> drain_descs(const Scene& scene);

// For a body, `scene` is as it was given, and `body` as its keyframes have it.
std::shared_ptr<const Outline> outline_of(const Scene& scene, const BodyDef& body);
Matter matter_of(const Scene& scene, const BodyDef& body, std::shared_ptr<const Outline> outline);
Pose pose_of(const BodyDef& body);
/// A `driven` body goes where its keyframes say.
BodyDesc body_desc(const Scene& scene, const BodyDef& body, bool driven);

}  // namespace springwater
