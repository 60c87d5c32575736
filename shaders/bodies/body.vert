#version 450 core
// A quad around each body, with a pixel to spare for its soft edge.
#include "common/view.glsl"

layout(std430, binding = bodies_binding) readonly buffer Bodies {
    BodyInstance bodies[];
};

layout(location = 0) out vec2 local;  // From the body's position, before it is turned.
layout(location = 1) flat out int instance;
// Worked out here: llvmpipe gives the helper fragments at a triangle's edge zeros for storage
// reads, and a coordinate made from those would pick the wrong mipmap.
layout(location = 2) out vec2 in_sprite;

void main() {
    BodyInstance body = bodies[gl_InstanceID];
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    local = body.box_centre + corner * (body.box_size + 2.0 * view.pixel);
    instance = gl_InstanceID;
    in_sprite = 0.5 + vec2(1.0, -1.0) * (local - body.box_centre) / body.box_size;
    vec2 turn = body.rotation;
    gl_Position = to_clip(body.position + turn * local.x + vec2(-turn.y, turn.x) * local.y);
}
