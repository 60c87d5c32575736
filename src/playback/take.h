#pragma once

#include <optional>

#include "sim/world.h"

namespace springwater {

/// A performance that is being kept. Each thing that the artist does is written into a copy of the
/// scene, and the world plays it from there, so a replay cannot differ from what they saw.
class Take {
public:
    /// `world` is playing `scene`, and has not been played with.
    Take(Scene scene, const World& world)
        : scene_(std::move(scene)), world_(&world), own_gestures_(std::ssize(scene_.gestures)) {}

    void splash(std::size_t pool, const Splash& splash);
    /// False if there are as many bodies as the limit allows.
    bool drop(BodyDef body);
    /// Begins a gesture, or moves the one that has begun.
    void drag(GestureKind tool, Vec2 cursor, double width);
    void release() { released_ = true; }
    /// A slider's move. Throws an InputError if no keyframe can hold it.
    void set(Item item, const Parameter& parameter, const Value& value);

    /// Call it before each tick.
    void feed(World& world);
    /// With all that has been done so far. It lasts at least as long as that.
    Scene scene() const;

private:
    double time() const { return scene_.time_of(world_->now()); }

    Scene scene_;
    const World* world_;
    std::ptrdiff_t own_gestures_;  ///< How many the scene had before.
    bool changed_ = false;
    std::optional<Vec2> cursor_;  ///< Of the scene's last gesture, while it goes on.
    bool released_ = false;
};

}  // namespace springwater
