// What the backdrop's shaders share.
#include "common/color.glsl"
#include "common/noise.glsl"
#include "common/style.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    BackdropPass backdrop;
};

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 light;

// From the horizon's middle, in the scenery's own units.
vec2 scenery_point() {
    vec2 p = (backdrop.center + (2.0 * screen - 1.0) / view.to_clip) / backdrop.scale;
    // In a tile the scenery is mirrored about its sun, so that its two sides meet.
    float tile = view.tile / backdrop.scale;
    if (tile > 0.0)
        p.x = backdrop.sun.x + tile * abs(fract((p.x - backdrop.sun.x) / tile + 0.5) - 0.5);
    return p;
}

// How many of `count` things to draw, that all lie between two heights: all or none. It is the same
// for the four pixels that share derivatives.
float count_between(float lowest, float highest, float count) {
    float pair = (2.0 * floor(0.5 * gl_FragCoord.y) + 1.0) * view.pixel;
    float y = (backdrop.center.y - 1.0 / view.to_clip.y - pair) / backdrop.scale;
    float margin = 2.0 * view.pixel / backdrop.scale;
    return y > lowest - margin && y < highest + margin ? count : 0.0;
}

// Below this the murk hides all but the bed.
const float murk_ends = -1.5;

// A line of land: smooth noise along x. Each `row` is another one.
float skyline(float x, float row) {
    return rough_noise(vec2(x, row + backdrop.seed));
}

vec3 blend(vec3 from, vec3 to, float t) {
    return gradient(vec4(from, 1.0), vec4(to, 1.0), t).rgb;
}

// Ribbons of weed that stand on `ground`. Positive inside.
float weed(vec2 p, float ground, float row) {
    float inside = -1.0;
    float clump = ramp(0.46, 0.62, noise_at(vec2(0.3 * p.x, row + 3.5 + backdrop.seed)).g);
    for (float next = -1.0; next <= 1.0; ++next) {
        float cell = floor(p.x / 0.22) + next;
        vec3 dice = cell_random(vec2(cell, row), 5u);
        float up = p.y - ground;
        float along = up / max((0.3 + 1.5 * dice.y * dice.y) * clump, 1e-3);
        float stem = (cell + dice.x) * 0.22 + 0.09 * min(up, 1.0) * sin(3.5 * up + 6.0 * dice.z);
        inside = max(inside, 0.045 * (1.0 - along * along) - abs(p.x - stem));
    }
    return inside;
}

// Paints what lies under the water over `color`: banks of rock and weed, darker as they come near.
vec3 with_bed(vec3 color, vec2 p, float weeds) {
    vec3 murk = blend(backdrop.land_color.rgb, vec3(0.6, 0.7, 0.75), 0.6);
    color = mix(color, murk, ramp(-0.5, murk_ends, p.y));
    float rows = count_between(-1e30, 1.0, 3.0);
    for (float row = 0.0; row < rows; ++row) {
        float boulders = noise_at(vec2(p.x * (0.9 - 0.2 * row), 2.3 * row + 0.4)).a;
        float ground = -2.1 - 0.6 * row + 2.6 * (skyline(0.16 * p.x, 8.4 + 2.0 * row) - 0.5) -
                       0.5 * boulders * boulders;
        float cover = max(crisp(ground - p.y), weeds * crisp(weed(p, ground, row)));
        float top_light = 0.14 * exp(-2.5 * abs(ground - p.y));
        color = mix(color, blend(murk, 0.25 * backdrop.land_color.rgb, 0.4 + 0.3 * row - top_light),
                    cover);
    }
    return color;
}
