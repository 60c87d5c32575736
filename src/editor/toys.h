#pragma once

#include "core/random.h"
#include "scene/scene.h"

namespace springwater {

/// A body for the mouse to drop. `key` varies its size and its tilt.
BodyDef make_toy(Toy toy, Vec2 position, RandomKey key);

}  // namespace springwater
