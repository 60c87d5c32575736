#version 450 core
// The line over the top of the liquid. Both come from one distance to the surface, so the line is
// equally thick on any slope, its joins are round, and it cannot leave the fill.
#include "water/liquid.glsl"

layout(location = 1) in float surface_height;
layout(location = 2) in float along_edge;
layout(location = 3) flat in int edge;

vec2 node_position(Surface surface, int node) {
    node = min(node, int(surface.edges));
    return vec2(float(node - int(water.first_edge)) * surface.spacing, node_height(surface, node));
}

// To the nearest edge a + t (b - a), where t = clamp((p - a) · (b - a) / |b - a|², 0, 1).
float distance_to_surface(Surface surface) {
    Neighbours near = neighbours_of(surface, edge);
    float nearest = abs(position.y - surface_height);
    nearest *= nearest;
    vec2 from = node_position(surface, near.first);
    for (int node = near.first; node < near.last; node += near.stride) {
        vec2 to = node_position(surface, node + near.stride);
        vec2 along = to - from;
        vec2 offset = position - from;
        offset -= along * clamp(dot(offset, along) / dot(along, along), 0.0, 1.0);
        nearest = min(nearest, dot(offset, offset));
        from = to;
    }
    return sqrt(nearest);
}

void main() {
    float away = distance_to_surface(water.surface);
    float inside = position.y < surface_height ? away : -away;
    Liquid result = liquid_under(surface_height, along_edge);
    if (writes == output_normals) {
        float cover = coverage(inside + water.half_line + view.outline);
        emit(Liquid(result.light * cover, vec4(1.0 - cover)));
        return;
    }
    float fill = coverage(inside);
    result = Liquid(result.light * fill, mix(vec4(1.0), result.through, fill));
    if (view.outline > 0.0 && position.y > surface_height) {
        result = under_paint(view.outline_color * coverage(water.half_line + view.outline - away),
                             result);
    }

    float half_line = water.half_line;
    vec4 line_color = water.line_color;
    if (has.highlight) {
        // Turned from the light, the line takes the liquid's colour and, if it can, thins.
        float shade = water.highlight * (1.0 - posterised(glint(wave_at(position.x).slope)));
        line_color.rgb = mix(line_color.rgb, water.color.rgb * line_color.a, 0.8 * shade);
        if (!pixel_art() && !toon()) half_line *= 1.0 - 0.6 * shade;
    }
    // Taking off what lies beyond the far side lets a line thinner than a pixel fade evenly. The
    // nudge settles which of two rows a pixel-art line takes when it lies exactly between them.
    away = abs(away + (position.y < surface_height ? -2e-3 : 2e-3) * view.pixel);
    emit(under_paint(line_color * (coverage(half_line - away) - coverage(-half_line - away)),
                     result));
}
