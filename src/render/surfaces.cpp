#include "render/surfaces.h"

#include "core/error.h"
#include "core/limits.h"

namespace springwater {

static_assert(glsl::most_surfaces == limits::pools);
static_assert(sizeof(glsl::Surface) % 16 == 0, "std140 rounds it up");

// Workaround "intel-windows-named-vertex-array": nothing is drawn from a vertex array that was set
// up by its name, so this one is bound to be changed.
Surfaces::Surfaces() {
    glBindVertexArray(columns_.name());
    for (const GLuint end : {0U, 1U}) {
        glEnableVertexAttribArray(end);
        glVertexAttribFormat(end, 1, GL_FLOAT, GL_FALSE, 0);
        glVertexAttribBinding(end, end);
        glVertexBindingDivisor(end, 1);
    }
}

void Surfaces::start_columns_at(std::size_t node, std::size_t edges) const {
    // The same buffer is bound twice, a column apart.
    for (const GLuint end : {0U, 1U})
        glBindVertexBuffer(end, heights_.name(), gl::Buffer<float>::bytes(node + end * edges),
                           static_cast<GLsizei>(gl::Buffer<float>::bytes(edges)));
}

void Surfaces::stream(std::span<const PoolFrame> pools) {
    staged_.clear();
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const PoolFrame& pool = pools[index];
        table_.at(index) = {
            .origin = glsl::place_of({pool.shape.extent().min, pool.shape.level()}),
            .spacing = static_cast<float>(pool.spacing()),
            .depth = static_cast<float>(pool.shape.depth()),
            .first_node = static_cast<glsl::uint>(staged_.size()),
            .edges = static_cast<glsl::uint>(pool.edge_count()),
            .endless = pool.endless ? 1U : 0U,
            .columns = pool.shore != nullptr ? static_cast<glsl::uint>(pool.shore->grid.count) : 0};
        staged_.insert(staged_.end(), pool.heights.begin(), pool.heights.end());
        if (pool.shore != nullptr)
            staged_.insert(staged_.end(), pool.shore->floor.begin(), pool.shore->floor.end());
    }
    if (staged_.size() > most_nodes_)
        throw SystemError(
            "the pools have {} nodes, and this graphics driver can read {}; lower node_density",
            staged_.size(), most_nodes_);
    // A last column that is cut short still reads as far as a whole one.
    staged_.resize(staged_.size() + widest_column);
    heights_.stream(staged_);
    height_texels_.bind(glsl::heights_unit, heights_.name());
    table_block_.set(table_);
}

}  // namespace springwater
