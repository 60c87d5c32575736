#pragma once

#include <array>
#include <span>
#include <vector>

#include "frame/frame.h"
#include "gl/buffer.h"
#include "gl/texels.h"
#include "render/interface.h"

namespace springwater {

/// Every pool's heights on the GPU: the dynamic vertex buffer, one float for each node, and a
/// table of where each pool is in it.
class Surfaces {
public:
    /// Streams the heights, and binds both buffers. Throws SystemError if the driver cannot read so
    /// many.
    void stream(std::span<const PoolFrame> pools);

    const gl::Buffer<float>& heights() const { return heights_; }
    std::span<const glsl::Surface> table() const { return table_; }

private:
    using Table = std::array<glsl::Surface, glsl::most_surfaces>;

    std::size_t most_nodes_ = gl::Texels::most();
    std::vector<float> staged_;
    Table table_{};
    gl::Buffer<float> heights_{"heights", 1, GL_ARRAY_BUFFER};
    gl::Texels height_texels_{"heights", GL_R32F};
    gl::Uniforms<Table> table_block_{"surfaces", glsl::surfaces_binding};
};

}  // namespace springwater
