#version 450 core
// A list of rectangles, each as two corners from the view's centre.
#include "common/view.glsl"

layout(binding = list_unit) uniform samplerBuffer corners;

void main() {
    vec4 rect = texelFetch(corners, gl_InstanceID);
    gl_Position = to_clip(mix(rect.xy, rect.zw, bvec2(gl_VertexID & 1, gl_VertexID >> 1)));
}
