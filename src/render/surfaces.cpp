#include "render/surfaces.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/limits.h"

namespace springwater {

static_assert(glsl::most_surfaces == limits::pools);
static_assert(sizeof(glsl::Surface) % 16 == 0, "std140 rounds it up");

void Surfaces::stream(const World& world, double phase) {
    const std::span<const Pool> pools = world.pools();
    std::size_t nodes = 0;
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const Pool& pool = pools[index];
        const PoolDef& def = world.scene().pools[index];
        table_.at(index) = {
            .origin = glsl::place_of({def.left, def.top}),
            .spacing = static_cast<float>(def.width / static_cast<double>(pool.node_count() - 1)),
            .depth = static_cast<float>(def.basin().depth),
            .first_node = static_cast<glsl::uint>(nodes),
            .edges = static_cast<glsl::uint>(pool.node_count() - 1),
            .endless = pool.endless() ? 1U : 0U};
        nodes += pool.node_count();
    }
    if (nodes > most_nodes_) {
        throw SystemError(fmt::format(
            "the pools have {} nodes, and this graphics driver can read {}; lower node_density",
            nodes, most_nodes_));
    }
    staged_.resize(nodes);
    for (std::size_t index = 0; index < pools.size(); ++index) {
        pools[index].heights_between_ticks(phase,
                                           std::span(staged_).subspan(table_[index].first_node));
    }
    heights_.stream(staged_);
    height_texels_.bind(glsl::heights_unit, heights_.name());
    table_block_.set(table_);
}

}  // namespace springwater
