#version 450 core
// Turns the sums of splat.comp, and a crowd's blur, into light. Droplets of one colour blend to the
// same in any order.
#include "common/variant.glsl"
#include "droplets/pass.glsl"

layout(binding = picture_unit) uniform usampler2D sums;
layout(binding = crowd_unit) uniform sampler2D blur;

layout(location = 0) out vec4 light;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uint word = texelFetch(sums, pixel >> ivec2(1, 0), 0).r;
    int sum = int((pixel.x & 1) == 0 ? word & 0xffffu : word >> 16u);
    float halvings = float(sum) / float(splat_halving);
    if (has.crowd)
        halvings += textureLod(blur, gl_FragCoord.xy / (pass.cell * vec2(crowd_cells)), 0.0).r;
    float cover = sum < splat_opaque ? 1.0 - exp2(-halvings) : 1.0;
    light = pass.color * (cover / max(pass.color.a, 1e-6));
}
