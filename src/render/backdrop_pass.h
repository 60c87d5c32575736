#pragma once

#include "gl/buffer.h"
#include "gl/variants.h"
#include "render/canvas.h"
#include "render/interface.h"
#include "render/quads.h"

namespace springwater {

/// Starts a frame with its background: a flat colour, a gradient or scenery.
class BackdropPass {
public:
    void draw(const Scene& scene, const View& view, RenderTargets& targets);

private:
    gl::Variants gradient_{"common/full_screen.vert", "background/gradient.frag"};
    gl::Variants hills_{"common/full_screen.vert", "background/hills.frag"};
    gl::Variants cave_{"common/full_screen.vert", "background/cave.frag"};
    gl::Uniforms<glsl::BackdropPass> uniforms_{"backdrop", glsl::pass_binding};
    Quads quads_;
};

}  // namespace springwater
