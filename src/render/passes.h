#pragma once

#include "render/body_pass.h"
#include "render/footprint.h"
#include "render/pool_view.h"
#include "render/surfaces.h"

// The passes that keep nothing from frame to frame. Each draws into the frame's light.
namespace springwater {

/// Starts a frame with its background, which is a flat colour, a gradient or scenery, and with the
/// first `layers` of the quads. They are drawn only when they change. Nothing else may then be
/// drawn on the first `empty_rows`.
void draw_backdrop(const DrawContext& context, BodyPass& quads, std::size_t layers, int empty_rows);
void draw_no_backdrop(const DrawContext& context);

/// The line and the fill. False if none is in view.
bool draw_liquid(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces);
/// `look.band`, which shows the surface from above.
void draw_band(const DrawContext& context, const PoolView& pool);
/// The glow, fumes and embers.
void draw_aura(const DrawContext& context, const PoolView& pool);
/// The droplets that have been summed in the field, as liquid.
void draw_merged(const DrawContext& context, const PoolView& pool, const Footprint& footprint);
/// Clears the pool up to its rest level, and feathers what stands above that.
void erase_base(const DrawContext& context, const PoolView& pool);

/// Ends a frame: turns its light into the canvas's picture, in the scene's style. The canvas gets
/// that with the last of the exposures.
void draw_output(const DrawContext& context, Canvas& canvas, bool transparent, Exposure exposure,
                 glsl::EnlargePass enlarging);

}  // namespace springwater
