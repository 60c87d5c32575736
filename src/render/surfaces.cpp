#include "render/surfaces.h"

namespace springwater {

void Surfaces::stream(const World& world, double phase) {
    const std::span<const Pool> pools = world.pools();
    table_.clear();
    std::size_t nodes = 0;
    for (const Pool& pool : pools) {
        const PoolDef& def = world.scene().pools[table_.size()];
        table_.push_back(
            {.origin = glsl::place_of({def.left, def.top}),
             .spacing = static_cast<float>(def.width / static_cast<double>(pool.node_count() - 1)),
             .depth = static_cast<float>(def.basin().depth),
             .first_node = static_cast<glsl::uint>(nodes),
             .edges = static_cast<glsl::uint>(pool.node_count() - 1),
             .endless = pool.endless() ? 1U : 0U});
        nodes += pool.node_count();
    }
    staged_.resize(nodes);
    for (std::size_t index = 0; index < pools.size(); ++index) {
        pools[index].heights_between_ticks(phase,
                                           std::span(staged_).subspan(table_[index].first_node));
    }
    heights_.stream(staged_);
    table_buffer_.stream(table_);
    heights_.bind_as_storage(glsl::heights_binding);
    table_buffer_.bind_as_storage(glsl::surfaces_binding);
}

}  // namespace springwater
