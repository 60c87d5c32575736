#version 450 core
// One rectangle over a pool, for the effects that are not made of its columns.
#include "water/water.glsl"

layout(location = 0) out vec2 position;

invariant gl_Position;

void main() {
    position = mix(water.rect.xy, water.rect.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = to_clip(water.origin + position);
}
