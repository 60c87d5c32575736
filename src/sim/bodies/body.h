#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "core/limits.h"
#include "sim/bodies/body_desc.h"
#include "sim/bodies/wave_budget.h"
#include "sim/water/pool_desc.h"

namespace springwater {

/// One of one pool's triggers.
struct TriggerId {
    PoolIndex pool = 0;
    std::size_t trigger = 0;
};

/// What a body has on it of the last pool that it was in.
struct Soaking {
    PoolIndex pool = 0;
    double dried = 0;  ///< Seconds since it left.
};

/// A body's last splash down, or its last burst out.
struct Crossing {
    double since = HUGE_VAL;           ///< Seconds.
    std::bitset<limits::pools> pools;  ///< Those whose surfaces it crossed then.
};

/// The last step of a body that wades. The water goes on rocking there for a while.
struct Footstep {
    double strength = 1;
    double x = 0;
    int ticks = 0;  ///< Since the foot came down.
};

enum class Activity : std::uint8_t {
    queued,  ///< It stays where it appeared, and touches nothing, until there is room there.
    awake,
    asleep,
};

/// A solid thing in the World. It is plain data: Box2D only works out its next step.
class Body {
public:
    Body(BodyId id, const BodyDesc& desc);

    BodyId id() const { return id_; }
    RandomKey key() const { return key_; }
    BodyType type() const { return type_; }
    bool is_loose() const { return type_ == BodyType::loose; }
    bool driven() const { return type_ == BodyType::driven; }
    bool moves() const { return type_ != BodyType::fixed; }
    bool awake() const { return activity == Activity::awake; }

    const Matter& matter() const { return matter_; }
    const Outline& outline() const { return *matter_.outline; }
    double reach() const { return outline().reach(); }
    /// A container's hollow counts.
    bool contains(Vec2 point) const;
    /// Of its outline, as it is turned now.
    Bounds bounds() const;

    double area() const { return outline().moments().area; }
    double mass() const { return matter_.density * area() + cargo_mass; }
    double inverse_mass() const { return is_loose() ? 1 / mass() : 0; }
    /// The mean of distance² from the centre of mass.
    double gyration() const { return outline().moments().polar / area(); }
    /// Of the moment of inertia; zero if it cannot turn.
    double inverse_inertia() const {
        return matter_.lock_rotation ? 0 : inverse_mass() / gyration();
    }
    /// From its position to its centre of mass, when turned by `angle`.
    Vec2 centre_offset(double angle) const {
        return rotated(outline().moments().centroid, direction(angle));
    }
    Vec2 centre() const { return pose_.position + centre_offset(pose_.angle); }
    double kinetic_energy() const;

    Pose pose() const { return pose_; }
    Pose previous() const { return history_[0]; }
    /// `phase` of the way from the tick before (0) to the last tick (1).
    Pose pose_between_ticks(double phase) const;
    /// A driven body turns about its position, and this is the velocity of that.
    Motion motion() const { return motion_; }

    /// Takes new settings, and carries on from where it is.
    void retune(const Matter& matter);
    /// Call it before each tick.
    void remember_pose() { history_ = {pose_, history_[0], history_[1]}; }
    void move(Pose pose, Motion motion) { std::tie(pose_, motion_) = {pose, motion}; }
    /// Puts it there in no time, with the motion that it had.
    void jump_to(Pose pose);
    /// Changes a loose body's motion.
    void kick(Motion change);
    void wake();

    // What the parts of a step keep from one tick to the next.
    Activity activity = Activity::awake;
    double still_for = 0;             ///< Seconds.
    bool altered = false;             ///< It has jumped or changed shape since the last step.
    Pose target;                      ///< Where a driven body will be after the next step.
    std::vector<TriggerId> triggers;  ///< Those that it is in, sorted.
    Motion gained;                    ///< From gravity and the liquid, in the last step.
    Motion support;                   ///< And from contacts.
    bool has_waited = false;          ///< While it is queued.
    bool has_been_wet = false;
    Crossing entry;
    Crossing exit;
    std::optional<Soaking> soaking;
    std::optional<Footstep> footstep;
    std::optional<PoolIndex> holds;  ///< The pool that it is the container of.
    double cargo_mass = 0;           ///< Of that pool's liquid.
    double cargo_torque = 0;
    std::optional<Pose> mooring;
    WaveBudget budget;

private:
    BodyId id_;
    RandomKey key_;
    BodyType type_;
    Matter matter_;
    Pose pose_;
    Motion motion_;
    std::array<Pose, 3> history_;  ///< At the ticks before the last, newest first.
};

/// Radians per second that Box2D can follow.
inline constexpr double fastest_spin = 75;

/// Null if it is not there. Lists of bodies are in order of id.
auto* find_body(auto& bodies, BodyId id) {
    auto nearby = std::span(bodies);
    if (!nearby.empty() && nearby.front().id() <= id && id <= nearby.back().id()) {
        // No two have the same id, so it is no further from either end than its id is.
        const std::size_t after_first =
            static_cast<std::size_t>(id) - static_cast<std::size_t>(nearby.front().id());
        const std::size_t before_last =
            static_cast<std::size_t>(nearby.back().id()) - static_cast<std::size_t>(id);
        const std::size_t last = nearby.size() - 1;
        nearby = nearby.first(std::min(after_first, last) + 1)
                     .subspan(last - std::min(before_last, last));
    }
    const auto found = std::ranges::lower_bound(nearby, id, {}, &Body::id);
    return found != nearby.end() && found->id() == id ? &*found : nullptr;
}

}  // namespace springwater
