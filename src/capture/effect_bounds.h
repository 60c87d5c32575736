#pragma once

#include <optional>

#include "core/polygon.h"
#include "render/droplet_field.h"

namespace springwater {

/// Where the spray of splashes and fountains is. Rain and waterfalls come from outside the picture
/// on purpose, and do not count. It reads every droplet back from the GPU.
std::optional<Bounds> spray_bounds(const DropletField& field);

/// That, with the disturbed surface and the moving bodies, as far as `part` shows them.
std::optional<Bounds> effect_bounds(const Frame& frame, const DropletField& field, Part part);

/// The closest camera that shows all of `bounds`, with a little room. What is spare goes on top.
Camera camera_around(Bounds bounds, double aspect);

}  // namespace springwater
