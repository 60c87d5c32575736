#version 450 core
// Repeats each pixel of the small picture as a square block.
#include "shared/interface.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    EnlargePass pass;
};
layout(binding = picture_unit) uniform sampler2D small;

layout(location = 0) out vec4 encoded;

void main() {
    encoded = texelFetch(small, ivec2((gl_FragCoord.xy + pass.overhang) / pass.block), 0);
}
