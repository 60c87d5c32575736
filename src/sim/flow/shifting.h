#pragma once

#include "sim/flow/channel.h"

namespace springwater {

/// A change in the ground under liquid that flows.
struct Shift {
    const Ground& ground;  ///< As it now is.
    Grid grid;
    Vec2 from{0};  ///< The channel's origin before and after, in the world.
    Vec2 to{0};
    /// The ground that has moved, each from where it was to where it is.
    std::span<const Blocker> movers;
    bool carried = false;   ///< Whether the liquid goes with the origin, as in a container.
    bool can_fall = false;  ///< Whether it may be left with nothing under it.
};

/// A column's liquid that has lost its floor.
struct Slab {
    Vec2 centre{0};  ///< In the world.
    double volume = 0;
    double height = 0;
};

/// Lays the new ground, and keeps every drop of the liquid. Walls push it ahead of them, and what a
/// column can no longer hold goes to its neighbours. What is left in the air is added to `falling`.
void shift_ground(Channel& channel, const Shift& shift, std::vector<Slab>& falling);

}  // namespace springwater
