#pragma once

#include "sim/bodies/body_desc.h"

namespace springwater {

/// A body that blocks water, as the last tick left it.
struct Blocker {
    BodyId id{};
    std::shared_ptr<const Outline> outline;
    Pose pose;
    Pose before;  ///< As the tick began. If it has jumped, this has jumped with it.
    BodyType type = BodyType::fixed;
    int copy = 0;  ///< In a tile: how many tiles to the right of its body it stands.

    /// Whether waves and flow meet it too.
    bool is_ground() const { return type != BodyType::loose; }
    bool operator==(const Blocker&) const = default;
};

/// In a tile, adds each blocker again to the left and to the right, so that whatever overhangs one
/// side is met at the other. A container has no copies, since it holds one pool.
void add_copies(std::vector<Blocker>& blockers, double tile_width);

/// Where something on its way meets a blocker.
struct Collision {
    double share = 0;  ///< Of the way.
    Vec2 point{0};     ///< Where that part of the blocker is at the end of the tick.
    Vec2 normal{0};    ///< Out of it, then.
    Vec2 moved{0};     ///< How far that part went in the tick.
};

/// The first that a point meets as it goes from `from` to `to` while the blockers make their last
/// tick. It is worked out in each blocker's own axes, so nothing gets through a thin or a fast one.
/// A point that starts inside one is let out.
std::optional<Collision> first_collision(std::span<const Blocker> blockers, Vec2 from, Vec2 to);

/// The same among the blockers as they now stand.
std::optional<Collision> first_obstacle(std::span<const Blocker> blockers, Vec2 from, Vec2 to);

}  // namespace springwater
