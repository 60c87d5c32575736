#version 450 core
// A list of rectangles over a pool, for whatever is not made of its columns.
#include "water/water.glsl"

layout(binding = list_unit) uniform samplerBuffer corners;

layout(location = 0) out vec2 position;

invariant gl_Position;

void main() {
    vec4 rect = texelFetch(corners, gl_InstanceID);
    position = mix(rect.xy, rect.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = to_clip(water.origin + position);
}
