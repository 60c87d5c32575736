#version 450 core
// A strand as a strip: two vertices for each knot, with room for its fringe.
#include "crown/knots.glsl"

layout(location = 0) out vec2 position;  // As the water's shaders count it.
layout(location = 1) out vec2 place;     // Across it, and from its tip.
layout(location = 2) out vec2 normal;
layout(location = 3) out vec4 girth;  // Its radius, slope, bulb and presence.
layout(location = 4) out vec2 stuff;  // Its order and froth.
layout(location = 5) out vec2 travel;

void main() {
    StrandKnot knot = knots[gl_VertexID >> 1];
    float fringe = sheet_fringe * water.softness * min(length(vec2(1.0, knot.slope)), 5.0);
    float across = ((gl_VertexID & 1) == 0 ? 1.0 : -1.0) * (max(knot.radius, knot.bulb) + fringe);
    vec2 in_view = knot.position + across * knot.normal;
    position = in_view - water.origin;
    place = vec2(across, knot.from_tip);
    normal = knot.normal;
    travel = knot.travel;
    girth = vec4(knot.radius, knot.slope, knot.bulb, knot.presence);
    stuff = vec2(knot.order, knot.froth);
    gl_Position = to_clip(in_view);
}
