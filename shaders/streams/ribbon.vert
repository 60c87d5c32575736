#version 450 core
// A ribbon as a strip: two vertices for each knot, with room for its line and its ragged edges.
#include "water/water.glsl"

layout(std430, binding = ribbons_binding) readonly buffer Knots {
    RibbonKnot knots[];
};

layout(location = 0) out vec2 position;
layout(location = 1) out float across;  // From its middle, toward its upper edge.
layout(location = 2) out vec4 knot;     // Its radius, age, froth, and whether it is clipped.
layout(location = 3) out vec2 upper;
layout(location = 4) out float torn;
layout(location = 5) out vec2 travel;

void main() {
    RibbonKnot own = knots[gl_VertexID >> 1];
    across = ((gl_VertexID & 1) == 0 ? 1.0 : -1.0) *
             (ribbon_reach(own.torn) * own.radius + line_reach());
    position = own.position + across * own.upper;
    knot = vec4(own.radius, own.age, own.froth, own.clipped);
    upper = own.upper;
    torn = own.torn;
    travel = own.velocity * view.interval;
    gl_Position = to_clip(position);
}
