#include "common/variant.glsl"
#include "shared/interface.glsl"

// The vertex buffer of heights, read at will: one float for each node, above the rest level.
layout(binding = heights_unit) uniform samplerBuffer heights;

float node_height(Surface surface, int node) {
    return texelFetch(heights, int(surface.first_node) + clamp(node, 0, int(surface.edges))).r;
}

// `x` is from the pool's left end.
bool spans(Surface surface, float x) {
    return surface.endless != 0u || (x >= 0.0 && x <= surface.spacing * float(surface.edges));
}

// The y of the floor, from the rest level.
float floor_at(Surface surface, float x) {
    if (!(has.ground || has.blockers) || surface.columns == 0u) return -surface.depth;
    float columns = float(surface.columns);
    float column =
        clamp(x * columns / (surface.spacing * float(surface.edges)), 0.0, columns - 1.0);
    return texelFetch(heights, int(surface.first_node + surface.edges) + 1 + int(column)).r;
}

float height_at(Surface surface, float x) {
    float edges = float(surface.edges);
    float position = surface.endless != 0u ? mod(x / surface.spacing, edges)
                                           : clamp(x / surface.spacing, 0.0, edges);
    int node = int(position);
    return mix(node_height(surface, node), node_height(surface, node + 1), position - float(node));
}
