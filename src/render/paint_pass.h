#pragma once

#include "gl/variants.h"
#include "render/canvas.h"
#include "render/quads.h"

namespace springwater {

/// Blends half-clear art as a paint program does, on sRGB's numbers. The GPU can only blend what
/// the target holds, which is light, so the art is gathered apart and a shader lays it over the
/// frame.
class PaintPass {
public:
    /// `draw` blends paint, and no light, inside `region`.
    void gather(RenderTargets& targets, gl::Region region, auto draw) {
        if (region.size.area() == 0) return;
        const gl::Scissor scissor(region);
        targets.paint().texture().clear(region);
        targets.paint().bind();
        draw();
        lay_over(targets, region);
    }

private:
    void lay_over(RenderTargets& targets, gl::Region region);

    gl::Variants shaders_{"common/full_screen.vert", "output/paint.frag"};
    Quads quads_;
};

}  // namespace springwater
