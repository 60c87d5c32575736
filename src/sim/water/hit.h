#pragma once

#include "sim/water/pool_desc.h"

namespace springwater {

/// Something that has struck a pool's surface, as spray and foam see it.
struct Hit {
    PoolIndex pool = 0;
    double x = 0;
    double width = 0.2;
    double velocity = -1;         ///< Units per tick, as a splash's.
    double sideways = 0;          ///< Units per second that the spray is carried along.
    double share = 1;             ///< Of the droplets that the rule would throw.
    std::optional<int> droplets;  ///< An exact number, in place of the rule's.
    double ripple = 1;            ///< Multiplies their push where they land.
    RandomKey key;
};

}  // namespace springwater
