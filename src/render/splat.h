#pragma once

#include <vector>

#include "render/spray.h"

namespace springwater {

/// Sums many small droplets of one colour with a compute shader: see shaders/droplets/splat.comp.
class Splat {
public:
    /// Sums these runs, and with `picked` the crowd's too, within the uniforms' area. It leaves the
    /// sums bound, for droplets/resolve.frag.
    void sum(const Spray& spray, std::span<const gl::Serials> runs, bool picked,
             glsl::DropletPass uniforms);

private:
    std::vector<glsl::uvec2> batches_;  ///< One for each work group.
    gl::TexelRow<glsl::uvec2> batch_row_{"splat batches", GL_RG32UI};
};

}  // namespace springwater
