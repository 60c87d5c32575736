#pragma once

#include <span>
#include <vector>

#include "gl/ring.h"
#include "render/draw_context.h"

namespace springwater {

/// Draws many small droplets of one colour with a compute shader, and blends them into the light in
/// one rectangle. The droplets' rings must be bound.
class SplatPass {
public:
    void draw(const DrawContext& context, std::span<const gl::Serials> runs,
              glsl::DropletPass uniforms, gl::Region area);

private:
    std::vector<glsl::uvec2> batches_;  ///< One for each work group.
    gl::Buffer<glsl::uvec2> batch_buffer_{"splat batches"};
};

}  // namespace springwater
