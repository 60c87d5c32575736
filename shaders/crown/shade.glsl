// The liquid of a crown or a drop. Where it is thick and faces the eye, it is the top of its pool.
#include "common/maps.glsl"
#include "crown/field.glsl"
#include "water/emit.glsl"

// 1 above an edge at 0: gradual over `soft`, or in the flat styles as sharp as their pixels.
float tone(float value, float soft) {
    if (pixel_art()) return step(0.0, value);
    soft = (toon() ? 1e-4 : soft) + 0.5 * fwidth(value);
    return ramp(-soft, soft, value);
}

// How far a lean is from the light's own image, which ends at 1. That is a spot on a drop, and a
// stripe down a finger or a wall.
float off_glint(vec2 lean) {
    return length((lean - vec2(-0.55 * water.light_side, 0.27)) / vec2(0.2, 0.36));
}

float facing_light(vec2 lean) {
    return dot(lean, normalize(vec2(-water.light_side, 0.55)));
}

// The inside of the far wall is in shadow, but not its fingers or its drops.
float inner_of(Skin skin) {
    return has.far_wall ? tone(0.5 - skin.froth, 0.1) : 0.0;
}

Liquid shaded(float shadow, float aloft) {
    Liquid liquid = liquid_of(gradient(water.color, water.deep_color, 0.5 * shadow), 0.0);
    if (has.sheen) liquid.light.rgb += sheen_of(liquid, toon() ? 0.0 : 0.25 * water.scale * aloft);
    return liquid;
}

// For the toon and pixel styles: a shadow, a light and a glint, which all taper to the foot.
Liquid flat_body_of(Skin skin, vec2 lean, float aloft) {
    // The light is a disc that is pushed toward the lamp, so a drop's shadow is a crescent.
    float unlit = distance(lean, 0.45 * normalize(vec2(-water.light_side, 0.55)));
    float inner = inner_of(skin);
    // Pixel art keeps its tones off the edge, where they would only be speckle.
    float low = pixel_art() && skin.inside < 0.9 * view.pixel ? 2.0 : 1.0 - aloft;
    float frothy = tone(skin.froth - 0.5 * unlit - 0.42 - low, 0.0) * (1.0 - inner);
    Liquid liquid = shaded(max(inner, tone(unlit - 1.0 - 0.6 * low, 0.0)), aloft);
    liquid = under_paint(water.droplet_color * 0.6 * frothy, liquid);
    return under_paint(
        water.line_color * tone(1.0 - off_glint(lean) - 0.5 * low, 0.0) * (1.0 - inner), liquid);
}

// `aloft` is 0 at the surface, and 1 well above it.
Liquid body_of(Skin skin, float aloft) {
    vec2 lean = skin.lean / max(length(skin.lean), 1.0);
    if (flat_style()) return flat_body_of(skin, lean, aloft);
    float grazing = dot(lean, lean) * dot(lean, lean);
    float inner = inner_of(skin);
    float shadow = max(0.8 * inner, tone(-facing_light(lean) - 0.45, 0.5) * (1.0 - grazing));
    Liquid liquid = shaded(0.8 * shadow * aloft, aloft);
    // A film of clear liquid hides less than a pool of it does.
    if (has.absorption)
        liquid = thinned(liquid, 1.0 - 0.45 * aloft * (1.0 - grazing) * water.opacity);
    float froth = (0.12 + 0.95 * skin.froth * skin.froth) * skin.froth + 0.5 * grazing;
    float heat = min(water.glow, 1.0);
    liquid = under_paint(
        water.droplet_color * min(froth, 1.0) * aloft * (1.0 - 0.6 * inner) * (1.0 - 0.7 * heat),
        liquid);

    // What glows is hottest where it is thickest, and crusts over at its edges.
    float cooled =
        aloft * clamp(0.3 * skin.froth + 0.85 * dot(lean, lean) - 0.1 + 0.4 * inner, 0.0, 1.0);
    liquid.light.rgb += 0.5 * heat * daylight() * (1.0 - cooled) * aloft;
    vec4 dull = gradient(water.deep_color, water.crust_color, 0.4 * cooled);
    liquid = under_paint(dull * min(water.crust, 1.0) * cooled, liquid);

    float glint = tone(1.0 - off_glint(lean), 0.35) * aloft * (0.9 - 0.7 * heat);
    return under_paint(mix(water.line_color, vec4(0.35 * daylight(), 0.0), inner) * glint, liquid);
}

// The surface's line runs up it and thins, most where it is turned from the light.
vec4 line_of(Skin skin, float aloft, Line surface) {
    float lit = ramp(-0.7, 0.5, dot(skin.lean, normalize(vec2(-water.light_side, 0.8))));
    float thin = min(2.0 * water.half_line, water.softness) * (0.3 + 0.5 * lit);
    if (toon()) thin *= 2.0 * max(lit - 0.5, 0.0);
    // A bead's middle row is exactly level, and rounding must not decide it.
    if (pixel_art()) thin = skin.lean.y > -0.03 || skin.froth > 0.9 ? view.pixel : 0.0;
    float width = has.far_wall ? thin : mix(2.0 * surface.half_width, thin, aloft);
    vec4 color = mix(surface.color, water.line_color * (1.0 - 0.85 * min(water.crust, 1.0)), aloft);
    return color * (coverage(skin.inside) - coverage(skin.inside - width));
}

vec4 outline_of(Skin skin, float aloft) {
    float width = view.outline * (1.0 - 0.35 * aloft);
    return view.outline_color * (coverage(skin.inside + width) - coverage(skin.inside));
}

Liquid mapped(Skin skin) {
    return thinned(Liquid(map_value(0.95 * skin.lean, skin.lean), vec4(0.0)),
                   coverage(skin.inside + 0.65 * view.outline));
}

// With its outline and its line. `clear` is how much of the pixel the pool leaves to it.
Liquid finished(Liquid body, Skin skin, float aloft, Line surface, float clear) {
    Liquid liquid = thinned(body, coverage(skin.inside) * clear);
    // The two share the pixel's area, so they add.
    vec4 ink = outline_of(skin, aloft) * clear;
    liquid = Liquid(liquid.light + ink, liquid.through - ink.a);
    if (has.glow) {
        float halo = ramp(-sheet_fringe, 0.5, skin.inside / water.softness);
        liquid.light.rgb += 0.3 * water.glow * water.glow_color.rgb * halo * halo *
                            (1.0 - coverage(skin.inside)) * aloft;
    }
    return under_paint(line_of(skin, aloft, surface), liquid);
}
