#pragma once

#include <span>
#include <vector>

#include "gl/buffer.h"
#include "gl/ring.h"
#include "gl/variants.h"
#include "render/canvas.h"
#include "render/interface.h"
#include "render/quads.h"

namespace springwater {

/// Draws many small droplets of one colour with a compute shader, and blends them into the light in
/// one rectangle. The droplets' rings must be bound.
class SplatPass {
public:
    void draw(std::span<const gl::Serials> runs, glsl::DropletPass uniforms, gl::Region area,
              RenderTargets& targets);

private:
    gl::Variants splat_{"droplets/splat.comp"};
    gl::Variants resolve_{"common/full_screen.vert", "droplets/resolve.frag"};
    gl::Uniforms<glsl::DropletPass> uniforms_{"splat", glsl::pass_binding};
    std::vector<glsl::uvec2> stretches_;
    gl::Buffer<glsl::uvec2> stretch_buffer_{"stretches"};
    Quads quads_;
};

}  // namespace springwater
