#version 450 core
// Each ember is in a cell of a grid that rises and sways, and burns out at its own height.
#include "water/air.glsl"
#include "water/specks.glsl"

layout(location = 0) out vec2 offset;      // From its centre, in the swaying grid.
layout(location = 1) flat out vec4 speck;  // Its light, and its radius at first.
layout(
    location = 2) out vec3 fading;  // Its height, the life that it has left, and the aura's share.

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

    float burns_to = water.glow_reach * (0.5 + 2.3 * fract(17.0 * dice.x));
    float largest = 0.017 * near * water.scale;
    float reach = max(5.0 * largest, largest + 0.5 * view.pixel);
    vec2 middle = from_pattern(centre - vec2(sway(centre.y, plane), 0.0));
    float height = air_at(middle).above;

    offset = speck_corner() * reach;
    float lean = (sway(centre.y + 0.05, plane) - sway(centre.y - 0.05, plane)) / 0.1;
    vec2 corner = middle + vec2(offset.x - lean * offset.y / 0.6, offset.y / 0.6);
    Air air = air_at(corner);
    float rise = corner.y - wave_at(clamp(corner.x, water.pool_x.x, water.pool_x.y)).height;
    // Under the surface it goes on falling, so that it is zero in the right place between corners.
    float above = air.above > 0.0 ? air.above : min(rise, 0.0);
    fading = vec3(above, 1.0 - above / burns_to, air.over_liquid * air.in_reach);
    float flicker = 0.7 + 0.3 * sin(beat(9.0, view.time) + 50.0 * dice.y);
    speck = vec4(flicker * mix(water.glow_color.rgb, water.line_color.rgb, 0.35), largest);
    place_speck(corner, dice.z <= 0.5 * water.embers && height < burns_to + reach);
}
