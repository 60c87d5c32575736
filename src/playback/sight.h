#pragma once

#include "scene/keyframes/animation.h"
#include "sim/spray/burst.h"

namespace springwater {

/// A rectangle that holds the pools, and all that the scene's camera shows at any time, in a
/// picture of this width-to-height ratio.
Bounds ever_in_sight(const Scene& scene, const Animation& animation, double aspect);

/// Lengthens a burst's life until its slowest droplet has left `sight`, so that none ends in
/// mid-air. Droplets that would hang there for ever keep the life that they have.
void outlast(Burst& burst, Bounds sight);

}  // namespace springwater
