#pragma once

#include "editor/vessel.h"

// The pools that the editor makes for hollows. Each is the same liquid as `model`, which may be
// null.
namespace springwater::ui {

/// One that flows among ground. It has yet to be given its place.
PoolDef pool_for_ground(const PoolDef* model);

/// One that fills `body` to `level` and is drawn behind it, with waves, droplets and patterns that
/// are small enough for it. `vessel` is that body's.
PoolDef pool_for_vessel(const PoolDef* model, const BodyDef& body, const Vessel& vessel,
                        double level);

/// Adds it to the end of the list. Throws InputError if that is full.
void add_pool(Scene& scene, PoolDef pool);

/// `wanted`, with a number after it if a thing of this kind has that name.
std::string free_name(const Scene& scene, ItemKind kind, const std::string& wanted);

}  // namespace springwater::ui
