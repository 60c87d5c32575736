// What the water's shaders share. Positions are from the first drawn node, at the rest level.
#include "common/surfaces.glsl"
#include "common/view.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    WaterPass water;
};

float floor_under(float x) {
    return floor_at(water.surface, x - water.pool_x.x);
}

layout(binding = bed_unit) uniform sampler2D bed_rows[2];

// What lies under the waves at some x. With no shore it is the same everywhere.
struct Bed {
    float level;
    float floor;
    vec2 carried;  // How far each set of patterns has been.
    float lit;     // 0 under a roof, and 1 under the sky.
    float ashore;  // How far it is to the nearest liquid, or if negative, to the nearest shore.
    vec2 others;   // The x of the nearest other run to each side.
};

vec2 in_profile(float x) {
    return vec2(x * water.profile_map.x + water.profile_map.y, 0.5);
}

Bed bed_at(float x) {
    if (!has.ground) return Bed(0.0, -water.surface.depth, vec2(0.0), 1.0, -1e3, vec2(-1e3, 1e3));
    vec4 first = textureLod(bed_rows[0], in_profile(x), 0.0);
    vec4 second = textureLod(bed_rows[1], in_profile(x), 0.0);
    return Bed(first.x, first.y, first.zw, second.x, second.y, second.zw);
}

struct Line {
    vec4 color;
    float half_width;
};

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
