#version 450 core
// A cavern: walls of stalactites, one inside another, around a distant light.
#include "background/backdrop.glsl"

// The length of the spike at x, of a row of them `gap` apart.
float spikes(float x, float gap, float row) {
    float longest = 0.0;
    for (float next = -1.0; next <= 1.0; ++next) {
        float cell = floor(x / gap) + next;
        vec3 dice = cell_random(vec2(cell, row + floor(backdrop.seed)), 4u);
        float near = max(1.0 - abs(x / gap - cell - dice.x) / (0.45 + 0.5 * dice.z), 0.0);
        longest = max(longest, pow(near, 1.7) * (0.15 + dice.y * dice.y));
    }
    return longest;
}

// Positive inside the rock of one wall.
float wall(vec2 p, float row) {
    float rough = rough_noise(vec2(0.9, 0.5) * p + 3.0 * row + backdrop.seed) - 0.5;
    float x = p.x + 0.22 * rough;
    float side = (p.x - backdrop.sun.x * (1.0 - row / 4.0)) / (3.6 + 1.7 * row);
    float arch = side * side * side * side;
    float roof = 3.4 + 0.75 * row - 2.4 * arch + 1.1 * rough -
                 (1.3 + 0.25 * row) * spikes(x, 0.6 + 0.3 * row, row) -
                 0.4 * spikes(x, 0.2 + 0.08 * row, row + 9.0);
    float ground = -0.2 - 0.4 * row + 1.3 * arch + 0.7 * rough +
                   (1.2 + 0.2 * row) * spikes(x, 1.0 + 0.45 * row, row + 20.0);
    return max(p.y - roof, ground - p.y);
}

void main() {
    vec2 p = scenery_point();
    float away = length((p - backdrop.sun) * vec2(0.6, 1.0));
    vec3 air = blend(backdrop.bottom_color.rgb, backdrop.top_color.rgb,
                     posterised(1.0 - exp(-away / 4.5))) +
               0.5 * backdrop.sun_color.rgb * patch_of(exp(-0.9 * away));
    vec3 color = air;
    for (float row = 0.0; row < 4.0; ++row) {
        float inside = wall(p, row);
        vec3 rock = blend(air, backdrop.land_color.rgb, 0.38 + 0.2 * row);
        // Edges catch the light, and so does whatever is low, near the liquid.
        float strata = noise_at(vec2(0.5, 1.6) * p + 2.0 * noise_at(0.4 * p).g + 4.0 * row).a;
        float lit = 0.12 * exp(-3.0 * max(inside, 0.0)) + 0.2 * exp(-0.7 * abs(p.y)) + 0.1 * strata;
        color = mix(color, blend(rock, backdrop.bottom_color.rgb, patch_of(lit)), crisp(inside));
    }
    light = vec4(with_bed(color, p, 0.0), 1.0);
}
