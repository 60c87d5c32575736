#pragma once

#include "scene/keyframes/animation.h"

namespace springwater {

/// A rectangle that holds the pools, and all that the scene's camera shows at any time, in a
/// picture of this width-to-height ratio.
Bounds ever_in_sight(const Scene& scene, const Animation& animation, double aspect);

}  // namespace springwater
