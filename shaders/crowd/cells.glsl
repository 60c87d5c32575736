// A crowd's cells, for a pass that has a fragment for each.
#include "crowd/crowd.glsl"

layout(binding = picture_unit) uniform usampler2D cells;

float weight_at(int right, int down) {
    ivec2 last = ivec2((vec2(pass.size) - 0.5) / pass.cell);
    ivec2 cell = clamp(ivec2(gl_FragCoord.xy) + ivec2(right, down), ivec2(0), last);
    return float(int(texelFetch(cells, cell, 0).r)) / cell_unit;
}
