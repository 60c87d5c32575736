#pragma once

#include "render/options.h"
#include "scene/defs/look.h"

// How a pool's current carries its patterns round a loop. `tile` is the width after which the world
// repeats, or 0.
namespace springwater {

/// Of one repeat of the look's texture. A tile holds a whole number of them.
inline double texture_width(const Look& look, double tile) {
    return tile > 0 ? tile / std::max(1.0, std::round(tile / look.texture_size))
                    : look.texture_size;
}

/// How far they go in a lap in which the current goes `distance`. To end as they began, a texture
/// must go by whole repeats, and crust by at least one plate, which may be narrowed for that.
inline double lap_distance(const Look& look, double distance, double tile) {
    if (distance == 0) return 0;
    if (look.texture && look.texture_mapping != TextureMapping::quad) {
        const double repeat = texture_width(look, tile);
        return std::copysign(repeat * std::max(1.0, std::round(std::abs(distance) / repeat)),
                             distance);
    }
    constexpr double narrowest = 0.6;
    const double cell =
        look.scale / (look.crust > 0 ? glsl::crust_frequency : glsl::foam_frequency);
    return std::copysign(std::max(std::abs(distance), narrowest * cell), distance);
}

}  // namespace springwater
