#pragma once

#include "scene/ground.h"

// A pool's `fill_from` is a point of the world. These keep it where it was meant to be while the
// things around it are moved, so that it never stands in the way of an edit.
namespace springwater::ui {

/// One of the scene's bodies has been moved, turned or resized from how it was `before`. The pools
/// that lie in its hollows go with it.
void carry_pools(Scene& scene, std::size_t body, const BodyDef& before);

/// Moves each `fill_from` that is now in ground, or outside its pool, to the nearest open place.
Scene with_fill_points_in_the_open(Scene scene);

}  // namespace springwater::ui
