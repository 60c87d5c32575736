#version 450 core
// Expands a few edges of the surface, an instance, into a column: a quad that holds the line.
// Columns do not overlap, so each pixel is blended once.
#include "water/water.glsl"

layout(location = 0) in float left_height;
layout(location = 1) in float right_height;

// For each column, how far its top is over those two heights, and the y of its bottom. Among ground
// the heights may be a dry floor's, and the top is a y too.
layout(binding = list_unit) uniform samplerBuffer margins;

layout(location = 0) out vec2 position;

invariant gl_Position;

void main() {
    int side = gl_VertexID & 1;
    vec2 margin = texelFetch(margins, gl_InstanceID).xy;
    bool cut_short = (gl_InstanceID + 1) * water.edges_each > water.edge_count;
    float height = side == 0 || cut_short ? left_height : right_height;
    float top = margin.x + (has.ground ? 0.0 : height);
    // The rectangles beside and below it must find the very same x.
    precise float x = float(min((gl_InstanceID + side) * water.edges_each, water.edge_count)) *
                      water.surface.spacing;
    position = vec2(x, gl_VertexID < 2 ? max(top, margin.y) : margin.y);
    gl_Position = to_clip(water.origin + position);
}
