#pragma once

#include "render/droplet_field.h"
#include "render/pool_view.h"

namespace springwater {

/// The droplets of one pool or source, as one picture sees them.
struct Spray {
    const DropletField& field;
    const SprayLook& look;
    const DrawContext& context;
    std::span<const PoolView> pools;

    /// Visits each of its bursts that may be seen, with those of its droplets that the ring holds.
    void for_bursts(auto visit) const {
        for (const LiveBurst& live : field.bursts()) {
            if (live.burst.owner != look.owner || live.ends <= context.frame.tick) continue;
            visit(live, gl::Serials{std::max(live.droplets.first, field.window().first),
                                    live.droplets.end});
        }
    }

    /// With no area, and no crowd.
    glsl::DropletPass uniforms() const;
    void set_uniforms(const glsl::DropletPass& block) const {
        context.resources.spray_uniforms.set(block);
    }
    /// `features`, and those that say where its droplets are.
    glsl::Features placed(glsl::Features features) const {
        features.strays = context.view.stray_size && is_thrown_up(look.owner);
        features.blockers = field.has_blockers();
        return features;
    }
    /// The splat and the crowd know one colour and one soft outline.
    bool can_be_summed() const {
        return look.sprite == nullptr && !look.owner.bubbly() && context.view.shortcuts;
    }
};

/// As a glsl::DropletPass has its area.
inline glsl::ivec4 corners_of(gl::Region area) {
    return {area.x, area.y, area.x + area.size.width, area.y + area.size.height};
}

}  // namespace springwater
