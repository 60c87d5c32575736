#pragma once

#include "scene/parameter.h"

/// Changes to a scene that leave it valid. Each returns the changed scene, or throws an InputError
/// that says why it cannot be done.
namespace springwater {

/// Whatever refers to a pool by name follows it to a new name.
Scene with_value(Scene scene, Item item, const Parameter& parameter, const Value& value);

/// Dresses one pool as `model` is. Its place and its motion stay as they are.
Scene with_look_of(Scene scene, std::size_t pool, const PoolDef& model);

/// Adds one thing to the end of a list. A new pool stands to the right of the others.
Scene with_new_item(Scene scene, const Section& list);

/// What was aimed at a deleted pool goes with it, rather than find another target.
Scene without_item(Scene scene, Item item);

}  // namespace springwater
