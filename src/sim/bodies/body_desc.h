#pragma once

#include <memory>

#include "core/random.h"
#include "sim/bodies/outline.h"

namespace springwater {

/// Names a body for as long as it is in its World. Later bodies have greater ids.
enum class BodyId : std::uint64_t {};

/// Names something that stirs the water or holds a body. The caller picks the numbers.
enum class HandId : std::uint64_t {};

struct Pose {
    Vec2 position{0};
    double angle = 0;  ///< Radians, counter-clockwise. It keeps counting past a full turn.

    Pose toward(Pose other, double share) const {
        return {position + (other.position - position) * share,
                angle + (other.angle - angle) * share};
    }
    /// From a body's own axes to the world's, and back.
    Vec2 to_world(Vec2 own) const { return position + rotated(own, direction(angle)); }
    Vec2 to_own(Vec2 point) const { return rotated(point - position, direction(-angle)); }
    bool operator==(const Pose&) const = default;
};

struct Motion {
    Vec2 velocity{0};  ///< Of the centre of mass, in units per second.
    double spin = 0;   ///< Radians per second.

    /// The velocity of the point that is `arm` from the centre of mass.
    Vec2 at(Vec2 arm) const { return velocity + Vec2(-arm.y, arm.x) * spin; }
    Motion operator-(Motion other) const { return {velocity - other.velocity, spin - other.spin}; }
};

enum class BodyType : std::uint8_t {
    loose,   ///< Gravity, the liquid and other bodies move it.
    fixed,   ///< Nothing moves it, and it makes no waves.
    driven,  ///< It goes where it is told. It splashes and pushes, and nothing pushes it.
};

/// What a body is made of. It can change while the body moves.
struct Matter {
    std::shared_ptr<const Outline> outline = Outline::box({1, 0.5});
    double density = 0.5;  ///< Mass for each square unit.
    double friction = 0.5;
    double bounce = 0.1;
    bool lock_rotation = false;
    /// Droplets and streams meet it. Unless it is loose, so do waves and flow: it is ground.
    bool blocks_water = false;
    /// It stands on legs, which liquid passes between. It has next to no bow wave, and its spray is
    /// that of its footsteps: see World::tread().
    bool wades = false;
    bool collides = true;  ///< With other bodies. Either way it meets pools' floors and walls.

    bool operator==(const Matter&) const = default;
};

struct BodyDesc {
    Matter matter;
    BodyType type = BodyType::loose;
    Pose pose;
    Motion motion;
    RandomKey key;  ///< Of its spray.
};

}  // namespace springwater
