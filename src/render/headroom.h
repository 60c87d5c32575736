#pragma once

#include "render/crown_shape.h"
#include "render/draw_item.h"
#include "render/droplet_field.h"
#include "render/pool_view.h"

namespace springwater {

/// How many rows at the top of the picture none of these things can reach. `shape` is only worked
/// in.
int empty_rows(const DrawContext& context, std::span<const DrawItem> items,
               std::span<const PoolView> pools, const DropletField& droplets, CrownShape& shape);

}  // namespace springwater
