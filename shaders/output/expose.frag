#version 450 core
// One exposure's share of a pixel of the film: the mean of the light that the pixel covers.
#include "common/variant.glsl"
#include "shared/interface.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    ExposePass pass;
};
layout(binding = picture_unit) uniform sampler2D blended;

layout(location = 0) out vec4 share;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * pass.factor;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < pass.factor * pass.factor; ++i) {
        vec4 light = texelFetch(blended, corner + ivec2(i % pass.factor, i / pass.factor), 0);
        // What is brighter than white would give its edge a staircase.
        sum += writes == output_motion ? light : min(light, 1.0);
    }
    share = sum * pass.weight;
}
