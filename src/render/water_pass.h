#pragma once

#include "render/footprint.h"
#include "render/pool_view.h"
#include "render/surfaces.h"

// Each draws a part of a pool into the frame's light.
namespace springwater {

/// The line and the fill: a column for each edge in view.
void draw_liquid(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces);
/// `look.band`, which shows the surface from above.
void draw_band(const DrawContext& context, const PoolView& pool);
/// The glow, fumes and embers.
void draw_aura(const DrawContext& context, const PoolView& pool);
/// The droplets that have been summed in the field, as liquid.
void draw_merged(const DrawContext& context, const PoolView& pool, const Footprint& footprint);
/// Clears the pool up to its rest level, and feathers what stands above that.
void erase_base(const DrawContext& context, const PoolView& pool);

}  // namespace springwater
