#version 450 core
// The weight of the sheet between two ribs. Its rim hangs in a scallop, and holes open in it. Both
// are ellipses in the web's own coordinates, so they stretch as it does.
#include "common/noise.glsl"
#include "crown/field.glsl"
#include "water/water.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 axes;
layout(location = 2) in vec4 edges;
layout(location = 3) in vec2 stuff;
layout(location = 4) flat in vec4 rim;
layout(location = 5) flat in vec2 wall;
layout(location = 6) in vec2 travel;
layout(location = 7) flat in vec4 holes[holes_each];

layout(location = 0) out vec4 sums;

struct Edge {
    float inside;
    vec2 outward;
};

// `gradients` are those of the share and the order, in the world. The distance outside an ellipse
// is nearly (|q| - 1) / |∇|q||, where q is the offset in radii.
Edge around(vec2 offset, vec2 radii, mat2 gradients) {
    vec2 q = offset / radii;
    float size = max(length(q), 1e-4);
    vec2 slope = gradients * (q / (size * radii));
    float steep = max(length(slope), 1e-4);
    return Edge((size - 1.0) / steep, -slope / steep);
}

// What both leave. Where they nearly meet, the thread between them necks and snaps.
Edge both(Edge a, Edge b, float rounding) {
    float share = clamp(0.5 + 0.5 * (b.inside - a.inside) / rounding, 0.0, 1.0);
    return Edge(mix(b.inside, a.inside, share) - rounding * share * (1.0 - share),
                mix(b.outward, a.outward, share));
}

void main() {
    vec2 at = vec2(place.x / place.y, place.z);
    float lip = rim.w;
    float stride = max(length(axes.zw), 1e-4);
    float area = axes.x * axes.w - axes.y * axes.z;
    float width = abs(area) / stride;
    mat2 gradients =
        mat2(axes.w, -axes.z, -axes.y, axes.x) / (area < 0.0 ? min(area, -1e-7) : max(area, 1e-7));

    // The scallop is wider than the web, so it meets each rib at an angle, and the fingers taper.
    float below = at.y - mix(rim.x, rim.y, at.x);
    Edge edge = around(vec2(at.x - 0.5, max(below + 0.36 * rim.z, 0.0)), vec2(0.535, rim.z),
                       mat2(gradients[0], gradients[1] - (rim.y - rim.x) * gradients[0]));
    edge.inside += 0.5 * min(below, 0.0) * stride;
    for (uint index = 0u; index < holes_each; ++index) {
        vec4 hole = holes[index];
        if (hole.z == 0.0) continue;
        Edge cut = around(at - hole.xy, hole.zw, gradients);
        // It begins as a thin place, so that it does not open all at once. Edge on, it is a speck.
        cut.inside += 3.0 * lip * max(ramp(0.12, 0.0, hole.z), ramp(4.0 * lip, 1.5 * lip, width));
        edge = both(edge, cut, 1.2 * lip);
    }

    // The wall is round, with a ridge at each rib and fine streaks that follow the liquid.
    float side = stuff.x;
    vec4 streak = textureLod(fine_noise_texture,
                             vec2(wall.x + 0.105 * at.x, 3.0 * wall.x + 0.09 * at.y), 0.0);
    float within = 4.0 * at.x * (1.0 - at.x);
    float ridge = (1.0 - 2.0 * at.x) * sqrt(max(within, 0.0)) * exp(-2.5 * max(below, 0.0));
    vec2 sideways = vec2(-axes.w, axes.z) / stride;
    vec2 lean = -wall.y * vec2(0.9 * side, 0.0) +
                sideways * (0.55 * ridge + 0.75 * (streak.r - 0.5) * within) * (1.0 - side * side);
    float froth = stuff.y + (0.45 + 0.9 * stuff.y) * (streak.g - 0.5) * within;
    // White water gathers in clumps.
    float white = ramp(0.45, 0.9, stuff.y);
    vec4 clumps =
        textureLod(fine_noise_texture, vec2(wall.x + 0.13 * at.x, wall.x + 1.1 * at.y), 0.0);
    froth = mix(froth, stuff.y + 0.9 * (0.42 - clumps.a) * sqrt(max(within, 0.0)), 0.75 * white);
    lean = mix(lean, 0.6 * lean + 0.9 * (clumps.rg - 0.5) * within, white);
    // Its edges are rolled, like a tube.
    float roll = 1.0 - edge.inside / lip;
    float rolled = ramp(flat_style() ? -0.6 : -1.6, -0.3, roll);
    lean = mix(lean, edge.outward * clamp(roll, flat_style() ? 0.0 : -0.7, 1.0), rolled);
    froth = mix(froth, max(stuff.y, pixel_art() ? 0.0 : 0.6), rolled);

    // It ends inside its outermost ribs, and gives way to them where it is seen edge on.
    float inside = min(edge.inside, edges.z + max(min(edges.x, edges.y), 0.0));
    inside = min(inside, 2.5 * width - 2.0 * water.softness);
    sums =
        weighed(skin_with(inside, lean, clamp(froth, 0.0, 1.0), travel), water.softness, edges.w);
}
