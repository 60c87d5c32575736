#pragma once

#include "render/droplet_pass.h"
#include "render/pool_view.h"
#include "render/strands.h"

namespace springwater {

/// The longest that its mist lasts.
inline double mist_seconds(const Burst& burst) {
    return 0.7 + 1.3 * burst.record.crown.rise;
}

/// Draws what a splash leaves about it: the cavity behind a body, the rings of drops, and mist.
class ImprintPass {
public:
    void draw_cavities(const Spray& spray, const PoolView& pool);
    void draw_rings(const Spray& spray, const PoolView& pool);
    void draw_mist(const Spray& spray, const PoolView& pool);

private:
    void add_patch(const View& view, Vec2 centre, Vec2 half_length, glsl::StrandKnot knot);
    void draw(const DrawContext& context, const PoolView& pool, ProgramId program);
    void add_cavity(const Frame& frame, const Burst& burst, double age, Vec2 offset);

    Strands strands_;
};

}  // namespace springwater
