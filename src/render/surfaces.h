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
    /// The most edges in a column.
    static constexpr std::size_t widest_column = 256;

    Surfaces();

    /// Streams the heights, and binds both buffers. Throws SystemError if the driver cannot read so
    /// many.
    void stream(std::span<const PoolFrame> pools);

    /// Each instance that is drawn from it is a column, with the heights of both its sides.
    const gl::VertexArray& columns() const { return columns_; }
    /// Makes the first instance begin at `node`, and each span `edges`. `columns()` must be bound.
    void start_columns_at(std::size_t node, std::size_t edges) const;
    std::span<const glsl::Surface> table() const { return table_; }

private:
    using Table = std::array<glsl::Surface, glsl::most_surfaces>;

    std::size_t most_nodes_ = gl::Texels::most();
    std::vector<float> staged_;
    Table table_{};
    gl::Buffer<float> heights_{"heights", 1, GL_ARRAY_BUFFER};
    gl::Texels height_texels_{"heights", GL_R32F};
    gl::VertexArray columns_{"columns"};
    gl::Uniforms table_block_{"surfaces", glsl::surfaces_binding};
};

}  // namespace springwater
