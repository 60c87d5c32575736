#version 450 core
// A stream. Where it leaves a pool it is that pool's liquid, line and all. As it falls, streaks of
// froth open in it, which keep to the liquid that they began in and so stretch as it speeds up.
#include "common/clock.glsl"
#include "common/noise.glsl"
#include "common/maps.glsl"
#include "water/emit.glsl"
// The last of the uniform blocks.
#include "droplets/surface_table.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in float across;
layout(location = 2) in vec4 knot;
layout(location = 3) in vec2 upper;
layout(location = 4) in float torn;
layout(location = 5) in vec2 travel;

// How much of the pixel no pool's liquid covers.
float clear_of_pools() {
    float clear = 1.0;
    for (uint pool = 0u; pool < view.surface_count; ++pool) {
        Surface surface = surfaces[pool];
        vec2 at = offset_between(surface.origin, view.center) + position;
        float floor = floor_at(surface, at.x);
        float height = height_at(surface, at.x);
        if (spans(surface, at.x) && at.y > floor - 0.05 && height > floor + 0.004)
            clear *= coverage(at.y - height);
    }
    return clear;
}

// `rate` is in cells for each second's worth of liquid.
vec4 streaks(float side, float rate) {
    float cells = float(noise_cells);
    return textureLod(noise_texture,
                      vec2(side / cells, per_lap(rate / cells) * (view.time - knot.y)), 0.5);
}

// How far it is to the nearest tear. A wide stream frays into strands from its edges, and a thin
// one is a single strand, which necks into drops.
float inside_tears(float side) {
    float lanes = side * min(6.0 * knot.x / water.scale, 2.5);
    float whole = 0.7 * streaks(lanes + 7.0, 17.0).g + 0.3 * streaks(lanes, 31.0).r -
                  mix(-0.1, mix(0.37, 0.27, ramp(0.06, 0.14, knot.x)), sqrt(torn)) -
                  0.25 * torn * side * side;
    return whole * view.pixel / max(length(vec2(dFdx(whole), dFdy(whole))), 1e-5) +
           ramp(0.05, 0.0, torn);
}

void main() {
    float froth = knot.z;
    float side = across / max(knot.x, 1e-6);  // From -1 to 1.
    float ragged = streaks(side > 0.0 ? 3.3 : 9.1, 9.0).r - 0.5;
    float radius = knot.x * (1.0 + 1.5 * torn + 0.7 * froth * ragged / (1.0 + 3.0 * knot.x));
    float inside = min(radius - abs(across), inside_tears(side));
    float under = max(radius - across, 0.0);
    // Taking off what lies beyond the far side lets a trickle thinner than a pixel fade evenly.
    float fill = max(coverage(inside) - coverage(-radius - abs(across)), 0.0);
    float cover = mix(1.0, clear_of_pools(), step(0.5, knot.w));
    float outline = coverage(inside + view.outline) * ramp(0.002, 0.02, knot.x);

    if (writes_map()) {
        cover *= max(fill, outline);
        emit(Liquid(map_value(upper * clamp(side, -1.0, 1.0) * 0.9, travel), vec4(0.0)), cover);
        return;
    }
    Liquid liquid =
        liquid_of(color_at_depth((1.0 - froth) * under / water.deepest), under + 1.5 * froth);
    if (has.sheen) liquid.light.rgb += sheen_of(liquid, mix(under, max(inside, 0.0), froth));
    if (has.foam) {
        float lanes =
            side * min(0.9 + 5.6 * sqrt(knot.x / water.scale), 0.22 * radius / view.pixel);
        float pattern = 0.62 * streaks(lanes, 3.5).r + 0.38 * streaks(2.3 * lanes + 5.0, 8.0).g;
        float amount = min(water.foam, 1.3) * froth;
        float lace = pattern - mix(0.72, 0.42, amount) + 0.1 * amount * side * side;
        liquid = under_paint(water.foam_color *
                                 (toon() ? crisp(lace - 0.04) : 0.9 * ramp(-0.04, 0.16, lace)) *
                                 ramp(0.0, 0.2, amount),
                             liquid);
    }
    liquid = thinned(liquid, fill);
    if (view.outline > 0.0)
        liquid = under_paint(view.outline_color * max(outline - coverage(inside), 0.0), liquid);

    // The surface's line goes over the brink with it, and thins. One grows on its underside.
    float half_line =
        min(water.half_line * (side > 0.0 ? 1.0 - 0.65 * froth : 0.35 * froth), 0.45 * knot.x);
    float line = coverage(half_line - abs(inside)) - coverage(-half_line - abs(inside));
    vec4 line_color = water.line_color;
    line_color.rgb = mix(line_color.rgb, water.color.rgb * line_color.a, 0.35 * water.highlight);
    emit(under_paint(line_color * line, liquid), cover);
}
