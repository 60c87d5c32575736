#pragma once

#include <vector>

#include "sim/bodies/body.h"
#include "sim/water/hit.h"
#include "sim/water/pool.h"

namespace springwater {

/// One tick of a body's footstep, in one pool. It sends out a few ripples, and as the foot comes
/// down adds the hit for its ring and its spray. False if it did nothing: it has died away, or the
/// body does not stand in this pool and out of it.
bool rock_water(Body& body, Pool& pool, PoolIndex pool_index, double tick_rate,
                std::vector<Hit>& hits);

}  // namespace springwater
