#version 450 core
// A quad around each body, with a pixel to spare for its soft edge.
#include "common/view.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    BodyPass pass;
};
layout(std430, binding = bodies_binding) readonly buffer Bodies {
    BodyInstance bodies[];
};

// Workaround "llvmpipe-helper-storage": the helper fragments at a triangle's edge read zeros from a
// storage buffer, so a derivative shows a seam along the quad's diagonal. They get the body here.
layout(location = 0) flat out BodyInstance body;

void main() {
    BodyInstance own = bodies[pass.first + uint(gl_InstanceID)];
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 local = own.box_centre + corner * (own.box_size + 2.0 * view.pixel);
    vec2 turn = own.rotation;
    gl_Position = to_clip(own.position + turn * local.x + vec2(-turn.y, turn.x) * local.y);
    body = own;
}
