// What the water's shaders share. Positions are from the first drawn node, at the rest level.
#include "common/surfaces.glsl"
#include "common/view.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    WaterPass water;
};

float floor_under(float x) {
    return floor_at(water.surface, x - water.pool_x.x);
}

// How far from the surface the line, or its soft edge, can colour a pixel.
float line_reach() {
    return water.half_line + view.outline + view.pixel;
}

// The nodes from `first` to `last` that the line can reach from an edge. Where they are far finer
// than the line, every `stride`-th one stands for the rest.
struct Neighbours {
    int first;
    int last;
    int stride;
};

Neighbours neighbours_of(Surface surface, int edge) {
    int reach = int(min(ceil(line_reach() / surface.spacing), float(surface.edges)));
    int stride = (reach + 11) / 12;
    int first = max(edge - reach, 0);
    return Neighbours(first - first % stride, min(edge + 1 + reach, int(surface.edges)), stride);
}
