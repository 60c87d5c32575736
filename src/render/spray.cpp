#include "render/spray.h"

#include "render/look_uniforms.h"

namespace springwater {

glsl::DropletPass Spray::uniforms() const {
    const Frame& frame = context.frame;
    return {.color = to_light(look.color),
            .size = {context.view.size.width, context.view.size.height},
            .first = static_cast<glsl::uint>(field.window().first),
            .droplet_mask = field.droplet_mask(),
            .burst_mask = field.burst_mask(),
            .stretch = static_cast<float>(look.stretch),
            .lag = static_cast<float>(frame.lag()),
            .tick_seconds = static_cast<float>(frame.tick_seconds),
            .mist = static_cast<float>(look.mist),
            .merge = static_cast<float>(look.merge),
            .softness = look.beads ? static_cast<float>(softness_of(
                                         frame.scene.pools[look.owner.index], context.view))
                                   : 0,
            .tick = field.ticks(),
            .detour_mask = field.detour_mask(),
            .stray_size = static_cast<float>(context.view.stray_size.value_or(1))};
}

}  // namespace springwater
