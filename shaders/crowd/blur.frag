#version 450 core
// What the picked droplets have left in each cell, smoothed.
#include "crowd/cells.glsl"

layout(binding = crowd_unit) uniform sampler2D density;

layout(location = 0) out float blur;

float row_at(int down) {
    return weight_at(-1, down) + 2.0 * weight_at(0, down) + weight_at(1, down);
}

void main() {
    float left = (row_at(-1) + 2.0 * row_at(0) + row_at(1)) / 16.0;
    float most = steepest * texelFetch(density, ivec2(gl_FragCoord.xy), 0).r;
    // Only a cell that has overflowed is far under zero.
    blur = left < -1e3 ? most : clamp(left, 0.0, most);
    if (!has.merging) blur = min(blur, saturation());
}
