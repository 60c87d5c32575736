#include "render/look_uniforms.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

#include "render/art.h"

namespace springwater {

glsl::Features features_of(const Look& look, const View& view) {
    glsl::Features has = art_features(look.texture, view);
    has.quad_mapping = has.art && look.texture_mapping == TextureMapping::quad;
    has.large = is_large_in(view, std::min(look.scale, 1.0));
    has.coarse = has.large && std::max({look.refraction, look.shafts, look.caustics}) > 0;
    has.absorption = look.absorption > 0;
    has.refraction = look.refraction > 0;
    has.reflection = look.reflection > 0;
    has.sheen = look.sheen > 0;
    has.shafts = look.shafts > 0;
    has.caustics = look.caustics > 0;
    has.crust = look.crust > 0;
    has.highlight = look.highlight > 0;
    has.foam = look.foam > 0;
    return has;
}

glsl::WaterPass uniforms_of(const Look& look) {
    const auto single = [](double value) { return static_cast<float>(value); };
    const glsl::vec4 color = to_light(look.color);
    const glsl::vec4 hue = color / std::max({color.r, color.g, color.b, 1e-4F});
    return {.color = color,
            .deep_color = to_light(look.deep_color),
            .line_color = to_light(look.line_color),
            .foam_color = to_light(look.foam_color),
            .glow_color = to_light(look.glow_color),
            .crust_color = to_light(look.crust_color),
            .log_hue = glm::log2(glm::max(hue, 1e-3F)),
            .opacity = single(look.opacity),
            .scale = single(look.scale),
            .absorption = single(look.absorption),
            .refraction = single(look.refraction),
            .reflection = single(look.reflection),
            .sheen = single(look.sheen),
            .shafts = single(look.shafts),
            .caustics = single(look.caustics),
            .light_slope = single(std::tan(radians(look.light_angle))),
            .light_side = look.light_angle < 0 ? -1.0F : 1.0F,
            .motes = single(look.motes),
            .crust = single(look.crust),
            .highlight = single(look.highlight),
            .foam = single(look.foam),
            .band = single(look.band),
            .glow = single(look.glow),
            .glow_reach = single(look.glow_reach),
            .embers = single(look.embers),
            .fumes = single(look.fumes)};
}

// The field must reach as far outside as the outline does, and as far inside as the line.
double softness_of(const PoolDef& pool, const View& view) {
    return std::max({0.011 * pool.crown.thickness * std::sqrt(pool.look.scale),
                     (view.pixel_art ? 0.35 : 0.5) * view.pixel(),
                     (view.outline + view.pixel()) / (glsl::sheet_fringe - 0.7),
                     pool.look.line_width / 5.5});
}

}  // namespace springwater
