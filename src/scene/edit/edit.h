#pragma once

#include "scene/table/parameter.h"

/// Changes to a scene that leave it valid. Each returns the changed scene, or throws an InputError
/// that says why it cannot be done.
namespace springwater {

/// Whatever refers to a thing by name follows it to a new name.
Scene with_value(Scene scene, Item item, const Parameter& parameter, const Value& value);

/// Dresses one pool as `model` is. Its place and its motion stay as they are.
Scene with_look_of(Scene scene, std::size_t pool, const PoolDef& model);

/// Adds one thing to the end of a list. A new pool stands to the right of the others.
Scene with_new_item(Scene scene, const Section& list);

/// Adds a copy of one thing to the end of its list, with a name and keyframes of its own.
Scene with_copy_of(Scene scene, Item item);

/// The keyframes that name this parameter of this thing.
std::vector<std::size_t> keyframes_of(const Scene& scene, Item item, const Parameter& parameter);

/// Changes the keyframe that the parameter has at `time`, or gives it one there.
Scene with_keyframe(Scene scene, Item item, const Parameter& parameter, double time,
                    const Blend& value);

/// What was aimed at a deleted thing goes with it, rather than find another target.
Scene without_item(Scene scene, Item item);

/// `stem` with the first number after it that no thing of the list has for its name.
std::string unused_name(const Scene& scene, const Section& list, const std::string& stem);

}  // namespace springwater
