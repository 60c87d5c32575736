// The liquid at a fragment: the light that it gives, and the light that it lets by.
#include "common/art.glsl"
#include "water/effects.glsl"

layout(binding = picture_unit) uniform sampler2D picture;

// Dual-source blending: the result is `light` plus what was there times `let_through`. That is how
// a liquid tints what is behind it, channel by channel.
layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 let_through;

struct Liquid {
    vec4 light;
    vec4 through;
};

void emit(Liquid liquid) {
    light = liquid.light;
    let_through = liquid.through;
}

Liquid under_paint(vec4 paint, Liquid liquid) {
    return Liquid(over(paint, liquid.light), liquid.through * (1.0 - paint.a));
}

// The whole picture on each quad. A quad is far taller than wide, and one mipmap cannot suit both
// ways, so the height picks the level and four samples cover the width.
vec4 quad_fill(float surface_height, float along_edge) {
    float tall = surface_height - floor_under(position.x);
    float down = (surface_height - position.y) / tall;
    if (has.nearest) return art_at(picture, vec2(along_edge, down), vec2(1e9, tall));
    float level = log2(float(textureSize(picture, 0).y) * view.pixel / tall);
    float footprint = min(view.pixel / water.surface.spacing, 1.0);
    vec4 sum = vec4(0.0);
    for (float tap = -0.375; tap < 0.5; tap += 0.25) {
        sum += textureLod(picture, vec2(fract(along_edge + tap * footprint), down), level);
    }
    return sum / 4.0;
}

vec4 tile_fill() {
    vec2 uv = vec2(water.tile_phase, 0.0) + vec2(1.0, -1.0) * position / water.tile_size;
    if (has.nearest) uv = fract(uv + vec2(1.0, -1.0) * tie_break() / water.tile_size);
    return art_at(picture, uv, water.tile_size);
}

// A half-clear texture gives less light in a paint program than it would here. This is that share,
// over what is behind the fragment.
vec3 share_as_paint(vec4 color) {
    vec4 back = behind_at(position);
    vec3 wanted = mix(back, painted_over(as_paint(color), back), water.opacity).rgb;
    return min(wanted / max(over(color * water.opacity, back).rgb, 1e-6), 1.0);
}

vec4 own_color(float surface_height, float along_edge) {
    if (has.art) return has.quad_mapping ? quad_fill(surface_height, along_edge) : tile_fill();
    // The colours ride on the waves near the top, and lie level further down.
    float bottom = floor_under(position.x);
    float level = position.y / bottom;
    float depth = (surface_height - position.y) / (surface_height - bottom);
    float riding = toon() ? 1.0 : 0.5 * clamp(1.0 - level, 0.0, 1.0);
    depth = clamp(mix(level, depth, riding), 0.0, 1.0);
    // Light is lost fastest near the top: 1 - e^(-4 a depth), scaled to reach 1 at the floor.
    if (has.absorption)
        depth = (1.0 - exp(-4.0 * water.absorption * depth)) / (1.0 - exp(-4.0 * water.absorption));
    return gradient(water.color, water.deep_color, posterised(depth));
}

Liquid liquid_under(float surface_height, float along_edge) {
    float under = max(surface_height - position.y, 0.0);
    float depth = smooth_depth(under);
    Wave wave = wave_at(position.x);
    if (writes == output_normals) {
        // The surface is a rounded lip, and each wave bulges a little for some way below it.
        vec2 lip = normalize(vec2(-wave.slope, 1.0)) * 0.92 * exp(-under / (0.22 * water.scale));
        return Liquid(normal_leaning(lip - vec2(0.6 * wave.slope, 0.0) * exp(-0.7 * depth)),
                      vec4(0.0));
    }
    Ripples ripples = ripples_at(wave, under);
    vec3 daylight = mix(water.color.rgb, water.line_color.rgb, 0.35);

    vec4 color = own_color(surface_height, along_edge);
    if (has.crust) color.rgb = with_crust(color.rgb, wave, under);
    Liquid liquid = Liquid(color * water.opacity, vec4(1.0 - color.a * water.opacity));
    if (has.absorption) {
        // Beer-Lambert: the liquid's own colour replaces 1 - e^(-path) of what is behind, and the
        // rest is tinted by hue^(path + 1.3 a).
        float path = water.absorption * (toon() ? 1.0 : depth);
        liquid.light += color * (1.0 - water.opacity) * (1.0 - exp(-path));
        liquid.through = vec4(1.0 - liquid.light.a);
        liquid.through.rgb *= exp2(water.log_hue.rgb * (path + 1.3 * water.absorption));
    }
    if (has.paint) {
        vec3 share = color.a > 0.0 ? share_as_paint(color) : vec3(1.0);
        liquid.light.rgb *= share;
        liquid.through.rgb *= share;
    }
    if (has.sheen) {
        liquid.light.rgb +=
            water.sheen * liquid.light.a * daylight * patch_of(exp(-under / (0.3 * water.scale)));
    }
    if (has.shafts) liquid.light.rgb += 0.4 * water.shafts * shafts(ripples, depth) * daylight;
    if (has.caustics) {
        float net = water.caustics * caustics(ripples, depth);
        liquid.light.rgb += 0.3 * net * daylight;
        liquid.through.rgb *= 1.0 + 2.5 * net;
    }
    if (has.motes) liquid.light.rgb += 0.5 * water.motes * motes() * daylight * exp(-0.2 * depth);
    if (has.refraction) {
        liquid =
            Liquid(liquid.light + liquid.through * behind_at(refracted(ripples, under)), vec4(0.0));
    }
    if (has.reflection)
        liquid = under_paint(reflected(wave, under) * vec4(1.0, 1.0, 1.0, 0.8), liquid);
    if (has.foam) liquid = under_paint(water.foam_color * foam(wave, under), liquid);
    return liquid;
}
