#version 450 core
// A kept picture, pixel for pixel.
#include "shared/interface.glsl"

layout(binding = picture_unit) uniform sampler2D kept;

layout(location = 0) out vec4 light;

void main() {
    light = texelFetch(kept, ivec2(gl_FragCoord.xy), 0);
}
