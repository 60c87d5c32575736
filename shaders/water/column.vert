#version 450 core
// Expands one edge of the surface, an instance, into a column of two quads. Vertices 0 to 3 are
// the quad that holds the line, and 2 to 5 the liquid below it. Columns share their sides
// and do not overlap, so each pixel is blended once and nothing can part.
#include "water/water.glsl"

layout(location = 0) in float left_height;
layout(location = 1) in float right_height;

layout(location = 0) out vec2 position;
layout(location = 1) out float surface_height;  // Straight above or below `position`.
layout(location = 2) out float along_edge;      // 0 to 1.
layout(location = 3) flat out int edge;

invariant gl_Position;

// The lowest and highest points of the surface that matter to the two columns beside a node.
vec2 heights_around(Surface surface, int node, float own) {
    Neighbours before = neighbours_of(surface, node - 1);
    int last = neighbours_of(surface, node).last + before.stride;
    vec2 span = vec2(own);
    for (int other = before.first; other < last; other += before.stride) {
        float height = node_height(surface, other);
        span = vec2(min(span.x, height), max(span.y, height));
    }
    // A run's surface goes on level for a few columns past its last, as far as the ground.
    int each = has.ground ? int(surface.edges / surface.columns) : 0;
    for (int column = -shore_columns - 1; has.ground && column <= shore_columns + 1; ++column) {
        float height = node_height(surface, (node / each + column) * each + each / 2);
        span = vec2(min(span.x, height), max(span.y, height));
    }
    return span;
}

void main() {
    Surface surface = water.surface;
    int side = gl_VertexID & 1;
    int row = gl_VertexID >> 1;
    edge = int(water.first_edge) + gl_InstanceID;
    along_edge = float(side);
    surface_height = side == 0 ? left_height : right_height;

    vec2 span = heights_around(surface, edge + side, surface_height);
    float y = row == 0 ? span.y + line_reach() : span.x - line_reach();
    y = row == 2 ? water.columns_end : max(y, water.columns_end);
    position = vec2(float(gl_InstanceID + side) * surface.spacing, y);
    gl_Position = to_clip(water.origin + position);
}
