#version 450 core
// Turns the field of crowns into liquid. The pool adds a weight of its own to the near walls, so
// they flow into its surface, and the line goes round both.
#include "crown/shade.glsl"
#include "water/effects.glsl"

layout(binding = sheets_unit) uniform sampler2D sheets;

// Square to the surface. It is large where there is no pool.
float height_over(vec2 point) {
    float x = point.x - water.pool_x.x;
    float surface = height_at(water.surface, x);
    float floor = floor_under(point.x);
    if (!spans(water.surface, x) || (has.ground && surface < floor + 0.004)) return 1e3;
    float step = max(water.surface.spacing, view.pixel);
    float rise = height_at(water.surface, x + step) - height_at(water.surface, x - step);
    return (point.y - surface) * inversesqrt(1.0 + min(0.25 * rise * rise / (step * step), 16.0));
}

void main() {
    vec4 sums = texelFetch(sheets, ivec2(gl_FragCoord.xy), 0);
    // Derivatives are undefined once a neighbour is discarded, so four pixels go together.
    float nearby = sums.a + fwidth(sums.a);
    if (nearby + fwidth(nearby) == 0.0) discard;
    Skin skin = skin_of(sums, water.softness);
    float level = skin.inside / water.softness;
    float above = height_over(position);
    float aloft = ramp(0.0, 0.3 * water.scale, above);

    Line line = line_at(position.x);
    float shown = has.far_wall ? coverage(above) : 1.0;
    if (!has.far_wall) {
        float pool = exp(min((line.half_width - above) / water.softness, deepest_level));
        skin.inside = water.softness * log(exp(level) + pool);
        // Along the surface it takes over from the pool's own line, as it comes near.
        shown = max(ramp(-4.0, -1.5, level), step(line_reach(), above)) *
                coverage(above + max(line.half_width, view.pixel));
    }
    if (writes_map()) {
        // At its foot it is as the pool's lip is.
        vec2 lip = writes == output_motion ? travel_at(position.x, 0.0) : vec2(0.0, 0.97);
        skin.lean = mix(lip, skin.lean, aloft);
        emit(thinned(mapped(skin), shown), 1.0);
        return;
    }
    Liquid body = body_of(skin, aloft);
    // The near wall stands for both at the foot, where they must match the pool.
    if (has.far_wall && has.absorption && !flat_style()) body = thinned(body, 0.4 + 0.6 * aloft);
    if (has.refraction) {
        vec2 shift =
            -0.07 * water.refraction * water.scale * aloft * ramp(2.0, 5.0, level) * skin.lean;
        body = Liquid(body.light + body.through * behind_at(position + shift), vec4(0.0));
    }
    // The pool's foam climbs it a little way.
    carried = has.lapping ? 0.0 : water.carried;
    if (has.foam)
        body =
            under_paint(water.foam_color * foam(wave_at(position.x), 4.0 * max(above, 0.0)), body);
    // Two soft edges that meet leave a seam, so an opaque liquid overlaps its pool.
    float overlap = view.pixel * pow(water.opacity, 4.0);
    Liquid liquid = finished(body, skin, aloft, line, coverage(above + overlap));
    emit(thinned(liquid, shown), 1.0);
}
