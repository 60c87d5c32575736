// How a liquid's own colour and opacity act on light, in a pool and in a stream alike.
#include "common/color.glsl"
#include "common/style.glsl"
#include "water/water.glsl"

struct Liquid {
    vec4 light;
    vec4 through;
};

// Where it covers only a share of the pixel.
Liquid thinned(Liquid liquid, float cover) {
    return Liquid(liquid.light * cover, mix(vec4(1.0), liquid.through, cover));
}

Liquid under_paint(vec4 paint, Liquid liquid) {
    return Liquid(over(paint, liquid.light), liquid.through * (1.0 - paint.a));
}

// `depth` runs from 0 at the surface to 1 at the deepest.
vec4 color_at_depth(float depth) {
    depth = clamp(depth, 0.0, 1.0);
    // Light is lost fastest near the top: 1 - e^(-4 a depth), scaled to reach 1 at the floor.
    if (has.absorption)
        depth = (1.0 - exp(-4.0 * water.absorption * depth)) / (1.0 - exp(-4.0 * water.absorption));
    return gradient(water.color, water.deep_color, posterised(depth));
}

// `depth` is in world units.
Liquid liquid_of(vec4 color, float depth) {
    Liquid liquid = Liquid(color * water.opacity, vec4(1.0 - color.a * water.opacity));
    if (has.absorption) {
        // Beer-Lambert: the liquid's own colour replaces 1 - e^(-path) of what is behind, and the
        // rest is tinted by hue^(path + 1.3 a).
        float path = water.absorption * (toon() ? 1.0 : depth);
        liquid.light += color * (1.0 - water.opacity) * (1.0 - exp(-path));
        liquid.through = vec4(1.0 - liquid.light.a);
        liquid.through.rgb *= exp2(water.log_hue.rgb * (path + 1.3 * water.absorption));
    }
    return liquid;
}

vec3 sheen_of(Liquid liquid, float under) {
    return water.sheen * liquid.light.a * daylight() * patch_of(exp(-under / (0.3 * water.scale)));
}
