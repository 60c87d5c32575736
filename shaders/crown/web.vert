#version 450 core
// A web as a strip, with one vertex on each of its ribs for each row.
#include "crown/knots.glsl"

layout(std430, binding = webs_binding) readonly buffer Webs {
    Web webs[];
};

// The rows differ in length, so the share across is passed times that, and divided out again.
layout(location = 0) out vec3 place;  // The two of those, and the order.
layout(location = 1) out vec4 axes;  // How the position changes with the share, and with the order.
layout(location = 2) out vec4 edges;      // A knot's sides, radius and presence.
layout(location = 3) out vec2 stuff;      // Its side and froth.
layout(location = 4) flat out vec4 rim;   // The web's, with its sag and lip.
layout(location = 5) flat out vec2 wall;  // Its seed and facing.
layout(location = 6) out vec2 travel;
layout(location = 7) flat out vec4 holes[holes_each];

void main() {
    Web web = webs[uint(gl_VertexID) / web_stride];
    uint row = (uint(gl_VertexID) % web_stride) >> 1u;
    bool right = (gl_VertexID & 1) != 0;
    StrandKnot knot = knots[(right ? web.ribs.y : web.ribs.x) + row];
    vec2 across = knots[web.ribs.y + row].position - knots[web.ribs.x + row].position;
    float width = abs(across.x) + 0.02 * abs(across.y) + view.pixel;
    place = vec3(right ? width : 0.0, width, knot.order);
    axes = vec4(across, knot.along);
    edges = vec4(knot.sides, knot.radius, knot.presence);
    stuff = vec2(knot.side, knot.froth);
    rim = vec4(web.rim, web.sag, web.lip);
    wall = vec2(web.seed, web.facing);
    travel = knot.travel;
    holes = web.holes;
    gl_Position = to_clip(knot.position);
}
