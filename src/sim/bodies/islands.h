#pragma once

#include "sim/bodies/solver.h"

namespace springwater {

/// Groups of loose bodies that touch. Each shares one wave budget, since its bodies pass energy
/// among themselves, and falls asleep all at once.
class Islands {
public:
    /// Call it after a tick's steps.
    void settle(Solids& solids);

private:
    struct Island {
        std::size_t parent = 0;
        double mass = 0;
        double balance = 0;
        bool worked = false;  ///< A hand, a moving edge or a driven body is at it.
        bool restless = false;
    };

    Island& island_of(std::size_t body);

    std::vector<Island> islands_;  ///< One for each body. Those that are their own parents count.
};

}  // namespace springwater
