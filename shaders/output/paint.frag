#version 450 core
// Lays the half-clear art that has been gathered over the frame, as a paint program would.
#include "common/art.glsl"

layout(binding = picture_unit) uniform sampler2D gathered;
layout(binding = behind_unit) uniform sampler2D behind;

layout(location = 0) out vec4 light;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 paint = texelFetch(gathered, pixel, 0);
    if (paint.a == 0.0) discard;
    light = painted_over(paint, texelFetch(behind, pixel, 0));
}
