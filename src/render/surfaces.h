#pragma once

#include <array>
#include <span>
#include <vector>

#include "frame/frame.h"
#include "gl/buffer.h"
#include "render/options.h"

namespace springwater {

/// Every pool's heights on the GPU: the dynamic vertex buffer, one float for each node, and a
/// table of where each pool is in it.
class Surfaces {
public:
    Surfaces();

    /// Streams the heights, and binds both buffers. Throws SystemError if the driver cannot read so
    /// many.
    void stream(std::span<const PoolFrame> pools);

    /// Each instance that is drawn from it is an edge, with the heights of both its ends.
    const gl::VertexArray& edges() const { return edges_; }
    /// Makes the first instance begin at this node. `edges()` must be bound.
    void start_edges_at(std::size_t node) const;
    std::span<const glsl::Surface> table() const { return table_; }

private:
    using Table = std::array<glsl::Surface, glsl::most_surfaces>;

    std::size_t most_nodes_ = gl::Texels::most();
    std::vector<float> staged_;
    Table table_{};
    gl::Buffer<float> heights_{"heights", 1, GL_ARRAY_BUFFER};
    gl::Texels height_texels_{"heights", GL_R32F};
    gl::VertexArray edges_{"edges"};
    gl::Uniforms table_block_{"surfaces", glsl::surfaces_binding};
};

}  // namespace springwater
