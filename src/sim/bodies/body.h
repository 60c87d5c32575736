#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/random.h"
#include "scene/scene.h"

class b2Body;

namespace springwater {

struct Region;

struct Pose {
    Vec2 position{0};
    double angle = 0;  ///< Radians, counter-clockwise. It keeps counting past a full turn.

    Pose toward(Pose other, double share) const {
        return {position + (other.position - position) * share,
                angle + (other.angle - angle) * share};
    }
};

struct Motion {
    Vec2 velocity{0};  ///< Of the centre of mass, in units per second.
    double spin = 0;   ///< Radians per second.

    /// The velocity of the point that is `arm` from the centre of mass.
    Vec2 at(Vec2 arm) const { return velocity + Vec2(-arm.y, arm.x) * spin; }
};

/// One of one pool's triggers.
struct TriggerId {
    std::size_t pool = 0;
    std::size_t trigger = 0;

    bool operator==(const TriggerId&) const = default;
    bool operator<(const TriggerId& other) const {
        return pool != other.pool ? pool < other.pool : trigger < other.trigger;
    }
};

/// What a body carries from tick to tick, beside what Box2D holds.
struct BodyRecord {
    /// Its place in the scene's list; one dropped by the mouse has none.
    std::optional<std::size_t> index;
    TickSpan life;
    std::array<Pose, 3> history{};    ///< At the ticks before the last, newest first.
    std::vector<TriggerId> triggers;  ///< Those that it is in, sorted.
    double support = 0;               ///< Upward speed that contacts gave it in the last step.
    bool has_been_wet = false;
    std::optional<Pose> mooring;
};

/// Enough to make a body again, in another Box2D world.
struct BodySnapshot {
    BodyRecord record;
    BodyDef def;
    RandomKey key;
    bool driven = false;
    Vec2 region{0};  ///< Its origin.
    Pose pose;
    Motion motion;
    bool asleep = false;
};

/// A solid thing in the World. It owns a Box2D body, and speaks in the world's own units.
class Body : public BodyRecord {
public:
    /// A `driven` body goes where its keyframes say, and nothing can push it.
    Body(const BodyDef& def, RandomKey key, bool driven, Region& region);
    Body(const BodySnapshot& snapshot, Region& region);
    BodySnapshot snapshot() const;

    const BodyDef& def() const { return def_; }
    RandomKey key() const { return key_; }
    bool driven() const { return driven_; }
    bool moves() const { return driven_ || !def_.fixed; }
    bool is_loose() const { return !driven_ && !def_.fixed; }
    /// Its shape about its position, before it is turned.
    std::span<const Contour> outline() const { return outline_; }
    const Bounds& bounds() const { return bounds_; }
    /// No part of it is further than this from its position.
    double reach() const { return reach_; }
    /// Writes its outline turned by `angle`, reusing the space in `contours`.
    void turn_outline(double angle, std::vector<Contour>& contours) const;
    bool contains(Vec2 point) const;

    double area() const { return moments_.area; }
    double mass() const { return def_.density * moments_.area; }
    double inverse_mass() const { return driven_ ? 0 : 1 / mass(); }
    /// Of the moment of inertia; zero if it cannot turn.
    double inverse_inertia() const {
        return def_.lock_rotation || driven_ ? 0 : 1 / (def_.density * moments_.polar);
    }
    /// The mean of distance² from the centre of mass.
    double gyration() const { return moments_.polar / moments_.area; }
    /// From its position to its centre of mass, when turned by `angle`.
    Vec2 centre_offset(double angle) const { return rotated(moments_.centroid, direction(angle)); }

    Pose pose() const;
    Pose previous() const { return history[0]; }
    Pose pose_between_ticks(double phase) const;
    Motion motion() const;
    /// Takes new settings, and carries on from where it is.
    void retune(const BodyDef& def);
    /// Sets a driven body moving so that it has this pose after `seconds`.
    void drive_to(Pose target, double seconds);
    /// Puts it there at rest, passing through nothing on the way.
    void jump_to(Pose target);
    /// Call it before each step.
    void remember_pose();
    /// Changes its motion. This does not wake it.
    void kick(Motion change);

    bool asleep() const;
    /// A body that waves can reach must stay awake to answer them.
    void allow_sleep(bool allowed);

    b2Body& solid() const { return *solid_; }
    Region& region() const { return *region_; }

private:
    struct Destroy {
        void operator()(b2Body* body) const;
    };

    void add_fixtures();
    void take_shape();
    void place(Pose pose);
    void set_motion(Motion motion);

    BodyDef def_;
    RandomKey key_;
    bool driven_;
    std::vector<Contour> outline_;
    Moments moments_;
    Bounds bounds_;
    double reach_ = 0;
    Region* region_;
    std::unique_ptr<b2Body, Destroy> solid_;
};

}  // namespace springwater
