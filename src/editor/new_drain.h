#pragma once

#include "scene/scene.h"
#include "sim/water/pool.h"

namespace springwater::ui {

/// Puts a new drain on the floor of a running pool, at its deepest place in the view, and gives it
/// a size that takes some seconds to empty the pool.
void put_on_floor(DrainDef& drain, const Pool& pool, Camera view);

/// Only a pool that flows can be drained. Makes it one, and returns whether it was not before.
bool make_drainable(PoolDef& pool);

}  // namespace springwater::ui
