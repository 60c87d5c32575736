#version 450 core
// Each ember is in a cell of a grid that rises and sways, and burns out at its own height.
#include "water/air.glsl"
#include "water/specks.glsl"

layout(location = 0) out vec2 offset;      // From its centre, in the swaying grid.
layout(location = 1) flat out vec4 speck;  // Its light, and its radius.

// How far to the left the grid is, at a height in the patterns.
float sway(float y, int plane) {
    return 0.25 * sin(0.9 * y + beat(0.6, view.time) + 2.0 * float(plane)) + 0.15 * y;
}

void main() {
    int plane = speck_plane();
    float near = 1.0 + 0.45 * float(plane);
    float across = 1.0 / (ember_cell * near);
    vec2 cells = vec2(fitted(across), across);
    float rising = per_lap(0.55 / ember_cell);
    vec2 risen = vec2(0.0, rising * view.time);
    vec2 first = pattern_at(water.specks_from);
    // Each row begins where the sway has put the left side.
    float row = speck_cell(first * cells - risen).y;
    first.x += sway((row + 0.5 + risen.y) / across, plane);
    vec2 cell = speck_cell(first * cells - risen);
    vec3 dice =
        pattern_random(cell, vec2(repeats_of(across), round(rising * view.lap)), uint(plane) + 8u);
    vec2 centre = (cell + 0.3 + 0.4 * dice.xy + risen) / cells;

    Air air = air_at(from_pattern(centre - vec2(sway(centre.y, plane), 0.0)));
    float life = 1.0 - air.above / (water.glow_reach * (0.5 + 2.3 * fract(17.0 * dice.x)));
    float strength = (0.7 + 0.3 * sin(beat(9.0, view.time) + 50.0 * dice.y)) *
                     ramp(0.0, 0.1, air.above) * air.over_liquid * air.in_reach;
    speck = vec4(strength * mix(water.glow_color.rgb, water.line_color.rgb, 0.35),
                 0.017 * near * water.scale * sqrt(clamp(life, 0.0, 1.0)));
    offset = speck_corner() * max(5.0 * speck.w, speck.w + 0.5 * view.pixel);
    vec2 corner = centre + offset / vec2(1.0, 0.6) / water.scale;
    place_speck(from_pattern(corner - vec2(sway(corner.y, plane), 0.0)),
                dice.z <= 0.5 * water.embers && speck.w * strength > 0.0);
}
