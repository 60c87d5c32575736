#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/bodies/body_desc.h"

class b2Body;

namespace springwater {

struct Region;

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
    BodyId id{};
    std::array<Pose, 3> history{};    ///< At the ticks before the last, newest first.
    std::vector<TriggerId> triggers;  ///< Those that it is in, sorted.
    double support = 0;               ///< Upward speed that contacts gave it in the last step.
    bool has_been_wet = false;
    std::optional<Pose> mooring;
};

/// Enough to make a body again, in another Box2D world.
struct BodySnapshot {
    BodyRecord record;
    BodyDesc desc;
    Vec2 region{0};  ///< Its origin.
    Pose pose;
    Motion motion;
    bool asleep = false;
};

/// A solid thing in the World. It owns a Box2D body, and speaks in the world's own units.
class Body : public BodyRecord {
public:
    Body(const BodyDesc& desc, Region& region);
    Body(const BodySnapshot& snapshot, Region& region);
    BodySnapshot snapshot() const;

    RandomKey key() const { return desc_.key; }
    const Matter& matter() const { return desc_.matter; }
    BodyType type() const { return desc_.type; }
    bool driven() const { return desc_.type == BodyType::driven; }
    bool moves() const { return desc_.type != BodyType::fixed; }
    bool is_loose() const { return desc_.type == BodyType::loose; }

    const Outline& outline() const { return *matter().outline; }
    double reach() const { return outline().reach(); }
    bool contains(Vec2 point) const;

    double area() const { return outline().moments().area; }
    double mass() const { return matter().density * area(); }
    double inverse_mass() const { return driven() ? 0 : 1 / mass(); }
    /// Of the moment of inertia; zero if it cannot turn.
    double inverse_inertia() const {
        return matter().lock_rotation || driven()
                   ? 0
                   : 1 / (matter().density * outline().moments().polar);
    }
    /// The mean of distance² from the centre of mass.
    double gyration() const { return outline().moments().polar / area(); }
    /// From its position to its centre of mass, when turned by `angle`.
    Vec2 centre_offset(double angle) const {
        return rotated(outline().moments().centroid, direction(angle));
    }

    Pose pose() const;
    Pose previous() const { return history[0]; }
    Pose pose_between_ticks(double phase) const;
    Motion motion() const;
    /// Takes new settings, and carries on from where it is.
    void retune(const Matter& matter);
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

    BodyDesc desc_;
    Region* region_;
    std::unique_ptr<b2Body, Destroy> solid_;
};

}  // namespace springwater
