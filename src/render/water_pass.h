#pragma once

#include "gl/variants.h"
#include "render/canvas.h"
#include "render/picture_cache.h"
#include "render/pool_view.h"
#include "render/quads.h"

namespace springwater {

/// Draws the parts of a pool, each into the frame's light.
class WaterPass {
public:
    WaterPass();

    /// The line and the fill, from the pool's stretch of the heights: one instance for each edge.
    void draw_liquid(const PoolView& pool, const Surfaces& surfaces, RenderTargets& targets,
                     PictureCache& pictures);
    /// The band that shows the surface from above.
    void draw_far_side(const PoolView& pool, RenderTargets& targets);
    /// The glow, fumes and embers.
    void draw_aura(const PoolView& pool);
    /// Clears the pool up to its rest level, and feathers what stands above that.
    void erase_base(const PoolView& pool);
    /// The droplets that have been summed in the targets' field, as liquid.
    void draw_merged(const PoolView& pool, Bounds sheet, RenderTargets& targets);

private:
    void draw_ripples(const PoolView& pool, RenderTargets& targets);
    void draw_sheet(const PoolView& pool, Bounds sheet);

    gl::Variants band_{"water/column.vert", "water/band.frag"};
    gl::Variants body_{"water/column.vert", "water/body.frag"};
    gl::Variants deep_{"water/sheet.vert", "water/body.frag"};
    gl::Variants ripples_{"water/sheet.vert", "water/ripples.frag"};
    gl::Variants far_side_{"water/sheet.vert", "water/far_side.frag"};
    gl::Variants aura_{"water/sheet.vert", "water/aura.frag"};
    gl::Variants merge_{"water/sheet.vert", "water/merge.frag"};
    gl::Variants base_{"water/sheet.vert", "water/base.frag"};
    gl::VertexArray edges_{"edges"};
    gl::Uniforms<glsl::WaterPass> uniforms_{"water", glsl::pass_binding};
    Quads quads_;
};

}  // namespace springwater
