#version 450 core
// Turns the droplets' summed field into liquid: it is wherever the field passes a level. The pool
// adds a field of its own, so what is near the surface flows into it.
#include "water/look.glsl"

layout(binding = picture_unit) uniform sampler2D field;  // Colour times weight, and weight.

layout(location = 0) out vec4 light;

float height_over(vec2 point) {
    float x = point.x - water.pool_x.x;
    bool over_pool = spans(water.surface, x) && point.y > floor_under(point.x) &&
                     (!has.ground || height_at(water.surface, x) > floor_under(point.x) + 0.004);
    return over_pool ? point.y - height_at(water.surface, x) : 1e3;
}

vec4 field_at(vec2 point) {
    return textureLod(field, in_target(point), 0.0);
}

// The field's logarithm is nearly linear in distance, so it gives a true edge:
//   level = ln(weight / merge_level + e^(-above / merge_reach))
// The outline is at 0, and level / |∇level| is the distance inside it.
float level_at(vec2 point, float above) {
    float from_pool = exp(-max(above - water.half_line, -0.1) / water.merge_reach);
    return log(field_at(point).a / merge_level + from_pool + 1e-4);
}

void main() {
    vec4 drops = field_at(position);
    // The toon style takes derivatives, which are undefined once a neighbour has been discarded.
    bool empty = drops.a < 0.004;
    if (empty && !toon()) discard;
    float above = height_over(position);
    float level = level_at(position, above);
    vec2 nudge = vec2(max(view.pixel, 0.2 * water.merge_reach), 0.0);
    vec2 slope = vec2(level_at(position + nudge, above) - level_at(position - nudge, above),
                      level_at(position + nudge.yx, above + nudge.x) -
                          level_at(position - nudge.yx, above - nudge.x)) /
                 (2.0 * nudge.x);
    float steep = max(length(slope), 1e-3);
    float inside = level / steep;

    // Thin liquid is froth, the droplets' colour; thick liquid is the pool's own. The field's
    // slope stands for a normal, at the rim and in the streaks where droplets crowd.
    vec3 froth = drops.rgb / max(drops.a, 1e-6);
    float thick = posterised(ramp(0.0, 1.8, level));
    vec3 color = mix(froth, water.color.rgb, 0.3 + 0.5 * thick);
    float facing = dot(-slope, normalize(vec2(-water.light_side, 0.8))) * water.merge_reach;
    float rim = patch_of(exp(-max(inside, 0.0) / (0.3 * water.merge_reach)));
    facing = mix(2.0 * facing, facing / (steep * water.merge_reach), ramp(2.6, 1.2, level));
    float shine =
        posterised(ramp(0.15, 1.0, facing)) * mix(0.5, 1.0, max(rim, ramp(1.2, 2.6, level)));
    color = mix(color, froth, 0.7 * rim * (1.0 - min(water.glow, 1.0)));
    color = mix(color, mix(froth, water.line_color.rgb, water.highlight), 0.85 * shine);
    // What glows is hottest where it is thickest.
    color += 0.35 * water.glow * thick * water.color.rgb;

    light = vec4(color, 1.0) *
            mix(0.45 + 0.55 * water.opacity, 1.0, max(max(rim, shine), 0.6 * thick)) *
            coverage(inside);
    if (view.outline > 0.0)
        light = over(
            light, view.outline_color * coverage(inside + view.outline) * ramp(-1.6, -1.2, level));
    if (writes_map()) {
        vec2 lean = -slope / steep * min(steep * water.merge_reach, 1.0) *
                    exp(-max(inside, 0.0) / water.merge_reach);
        // For motion vectors, the droplets' travel is summed in place of their colour.
        light =
            map_value(lean, froth.xy) * coverage(inside + view.outline) * ramp(-1.6, -1.2, level);
    }
    // At its foot it covers the surface's line, and then gives way to the pool.
    light *= ramp(-water.half_line - 0.14, -water.half_line, above) *
             ramp(0.004, 0.5 * merge_level,
                  drops.a + max(above - water.half_line - view.outline, 0.0) * 8.0);
    if (writes == output_color) {
        light.rgb += 0.5 * water.glow * water.glow_color.rgb * min(drops.a, 0.6) * (1.0 - light.a) *
                     step(0.0, above);
    }
    if (empty) discard;
}
