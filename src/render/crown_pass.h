#pragma once

#include "render/crown_shape.h"
#include "render/droplet_pass.h"
#include "render/pool_view.h"
#include "render/strands.h"

namespace springwater {

/// Draws one pool's crowns, a wall at a time, so that bodies can come between the two. The jets and
/// all loose drops go with the near wall.
class CrownPass {
public:
    enum class Wall : std::uint8_t { far_side, near_side };

    /// Sums a wall's ribs, webs and nearby beads in the field, and tells `pool` where that is.
    void gather(const Spray& spray, Wall wall, PoolView& pool, DropletPass& droplets);
    /// Draws what was gathered as liquid, and the wall's other beads. `refracts` says that what was
    /// behind the pool is still bound.
    void draw(const Spray& spray, const PoolView& pool, DropletPass& droplets, bool refracts) const;

private:
    void add(const DrawContext& context, const Burst& burst, Vec2 offset, double fringe);

    Wall wall_ = Wall::near_side;
    CrownShape shape_;
    CrownShape next_shape_;  ///< For motion vectors.
    Footprint footprint_{{}};
    Strands ribs_;
    std::vector<glsl::Web> webs_ = with_room<glsl::Web>(256);
    Strips web_strips_;
    gl::Buffer<glsl::Web> web_buffer_{"webs"};
};

}  // namespace springwater
