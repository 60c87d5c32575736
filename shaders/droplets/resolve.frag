#version 450 core
// Turns the sums of splat.comp into light. Droplets of one colour blend to the same in any order.
#include "droplets/pass.glsl"

layout(binding = picture_unit) uniform usampler2D sums;

layout(location = 0) out vec4 light;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uint word = texelFetch(sums, pixel >> ivec2(1, 0), 0).r;
    int sum = int((pixel.x & 1) == 0 ? word & 0xffffu : word >> 16u);
    float cover = sum < splat_opaque ? 1.0 - exp2(-float(sum) / float(splat_halving)) : 1.0;
    light = pass.color * (cover / max(pass.color.a, 1e-6));
}
