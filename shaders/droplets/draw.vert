#version 450 core
// Six vertices for each droplet, pulled from the ring: a quad that trails behind its motion.
#include "droplets/billboard.glsl"

layout(location = 0) out vec2 local;       // From the head: x along the motion, y across it.
layout(location = 1) out vec2 in_pool;     // From the origin of the pool that can hide it.
layout(location = 2) flat out vec3 shape;  // The head's radius, the tail's length, the opacity.
layout(location = 3) flat out int pool;    // -1 for none.
layout(location = 4) flat out vec2 forward;
layout(location = 5) flat out vec3 wall;  // The billboard's, in the axes of `local`.
layout(location = 6) out vec2 in_view;
layout(location = 7) flat out vec2 travel;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}};

void main() {
    Billboard billboard;
    if (!billboard_of(drawn_at(pass.first, uint(gl_VertexID) / 6u), billboard)) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);  // Out of sight.
        return;
    }
    shape = vec3(billboard.head, billboard.tail, billboard.opacity);
    pool = billboard.pool;
    travel = billboard.travel;
    forward = billboard.forward;
    wall = vec3(dot(billboard.wall.xy, forward),
                dot(billboard.wall.xy, vec2(-forward.y, forward.x)), billboard.wall.z);

    vec2 corner = corners[gl_VertexID % 6];
    float fringe = 0.5 * view.pixel;
    if (has.beads)
        fringe = has.merging || has.glow ? sheet_fringe * pass.softness : view.outline + view.pixel;
    local = corner * (billboard.head + fringe) - vec2(corner.x < 0.0 ? billboard.tail : 0.0, 0.0);
    vec2 offset = forward * local.x + vec2(-forward.y, forward.x) * local.y;
    in_pool = billboard.in_pool + offset;
    in_view = billboard.in_view + offset;
    gl_Position = to_clip(in_view);
}
