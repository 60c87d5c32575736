// The liquid at a fragment of a column: the light that it gives, and the light that it lets by.
#include "common/art.glsl"
#include "water/effects.glsl"

layout(binding = picture_unit) uniform sampler2D picture;

#ifdef DEEP
// The rectangle under the columns has no edge of its own, and takes the surface from the profile.
float surface_height = wave_at(position.x).height;
const float along_edge = 0.0;
#else
layout(location = 1) in float surface_height;
layout(location = 2) in float along_edge;
layout(location = 3) flat in int edge;
#endif

// Dual-source blending: the result is `light` plus what was there times `let_through`. That is how
// a liquid tints what is behind it, channel by channel.
layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 let_through;

struct Liquid {
    vec4 light;
    vec4 through;
};

Liquid under_paint(vec4 paint, Liquid liquid) {
    return Liquid(over(paint, liquid.light), liquid.through * (1.0 - paint.a));
}

// The whole picture on each quad. A quad is far taller than wide, and one mipmap cannot suit both
// ways, so the height picks the level and four samples cover the width.
vec4 quad_fill() {
    float tall = surface_height + water.depth;
    float down = (surface_height - position.y) / tall;
#ifdef NEAREST
    return art_at(picture, vec2(along_edge, down), vec2(1e9, tall));
#endif
    float level = log2(float(textureSize(picture, 0).y) * view.pixel / tall);
    float footprint = min(view.pixel / water.spacing, 1.0);
    vec4 sum = vec4(0.0);
    for (float tap = -0.375; tap < 0.5; tap += 0.25) {
        sum += textureLod(picture, vec2(fract(along_edge + tap * footprint), down), level);
    }
    return sum / 4.0;
}

vec4 tile_fill() {
    vec2 uv = vec2(water.tile_phase, 0.0) + vec2(1.0, -1.0) * position / water.tile_size;
#ifdef NEAREST
    uv = fract(uv + vec2(1.0, -1.0) * tie_break() / water.tile_size);
#endif
    return art_at(picture, uv, water.tile_size);
}

// A half-clear texture gives less light in a paint program than it would here. This is that share,
// over what is behind the fragment.
vec3 share_as_paint(vec4 color) {
    vec4 back = behind_at(position);
    vec3 wanted = mix(back, painted_over(as_paint(color), back), water.opacity).rgb;
    return min(wanted / max(over(color * water.opacity, back).rgb, 1e-6), 1.0);
}

vec4 own_color() {
#if defined(TILES)
    return tile_fill();
#elif defined(QUADS)
    return quad_fill();
#else
    // The colours ride on the waves near the top, and lie level further down.
    float level = -position.y / water.depth;
    float depth = (surface_height - position.y) / (surface_height + water.depth);
    float riding = view.bands < 2.0 ? 0.5 * clamp(1.0 - level, 0.0, 1.0) : 1.0;
    depth = clamp(mix(level, depth, riding), 0.0, 1.0);
#ifdef ABSORPTION
    // Light is lost fastest near the top.
    depth = (1.0 - exp(-4.0 * water.absorption * depth)) / (1.0 - exp(-4.0 * water.absorption));
#endif
    return gradient(water.color, water.deep_color, banded(depth));
#endif
}

Liquid liquid() {
    float under = max(surface_height - position.y, 0.0);
    float depth = smooth_depth(under);
    Wave wave = wave_at(position.x);
#ifdef NORMALS
    // The surface is a rounded lip, and each wave bulges a little for some way below it.
    vec2 lip = normalize(vec2(-wave.slope, 1.0)) * 0.92 * exp(-under / (0.22 * water.scale));
    return Liquid(normal_leaning(lip - vec2(0.6 * wave.slope, 0.0) * exp(-0.7 * depth)), vec4(0.0));
#endif
    Ripples ripples = ripples_at(wave, under);
    vec3 daylight = mix(water.color.rgb, water.line_color.rgb, 0.35);

    vec4 color = own_color();
#ifdef CRUST
    color.rgb = with_crust(color.rgb, wave, under);
#endif
    Liquid liquid = Liquid(color * water.opacity, vec4(1.0 - color.a * water.opacity));
#ifdef ABSORPTION
    float path = water.absorption * (view.bands < 2.0 ? depth : 1.0);
    liquid.light += color * (1.0 - water.opacity) * (1.0 - exp(-path));
    liquid.through = vec4(1.0 - liquid.light.a);
    liquid.through.rgb *= exp2(water.log_hue.rgb * (path + 1.3 * water.absorption));
#endif
#ifdef PAINT
    vec3 share = color.a > 0.0 ? share_as_paint(color) : vec3(1.0);
    liquid.light.rgb *= share;
    liquid.through.rgb *= share;
#endif
#ifdef SHEEN
    liquid.light.rgb +=
        water.sheen * liquid.light.a * daylight * patch_of(exp(-under / (0.3 * water.scale)));
#endif
#ifdef SHAFTS
    liquid.light.rgb += 0.4 * water.shafts * shafts(ripples, depth) * daylight;
#endif
#ifdef CAUSTICS
    float net = water.caustics * caustics(ripples, depth);
    liquid.light.rgb += 0.3 * net * daylight;
    liquid.through.rgb *= 1.0 + 2.5 * net;
#endif
#ifdef MOTES
    liquid.light.rgb += 0.5 * water.motes * motes() * daylight * exp(-0.2 * depth);
#endif
#ifdef REFRACTION
    liquid =
        Liquid(liquid.light + liquid.through * behind_at(refracted(ripples, under)), vec4(0.0));
#endif
#ifdef REFLECTION
    liquid = under_paint(reflected(wave, under) * vec4(1.0, 1.0, 1.0, 0.8), liquid);
#endif
#ifdef FOAM
    liquid = under_paint(water.foam_color * foam(wave, under), liquid);
#endif
    return liquid;
}
