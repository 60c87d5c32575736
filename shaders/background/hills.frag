#version 450 core
// A sky with a sun and clouds, two ranges of mountains, and pine woods down to the shore.
#include "background/backdrop.glsl"

vec3 sky_at(vec2 p) {
    vec3 sky = blend(backdrop.bottom_color.rgb, backdrop.top_color.rgb,
                     posterised(1.08 - 1.08 * exp(-max(p.y - 0.6, 0.0) / 2.6)));
    float away = distance(p, backdrop.sun);
    return sky +
           backdrop.sun_color.rgb * (0.4 * patch_of(exp(-1.1 * away)) + 0.1 * exp(-0.3 * away));
}

vec3 with_stars(vec3 sky, vec2 p) {
    vec3 dice = cell_random(floor(p * 2.5), 1u);
    float away = length(fract(p * 2.5) - 0.15 - 0.7 * dice.xy) / 2.5;
    float dark = ramp(0.07, 0.01, dot(sky, vec3(0.3, 0.6, 0.1)));
    // `away` jumps from cell to cell, so its own derivative would draw their borders.
    float cover = clamp((0.016 - away) * sharpness() / fwidth(p.x) + 0.5, 0.0, 1.0);
    return sky + 0.6 * dark * pow(dice.z, 5.0) * cover;
}

vec3 with_clouds(vec3 sky, vec2 p) {
    vec2 at = vec2(0.13 * p.x + backdrop.seed, 0.62 * p.y);
    float thick = rough_noise(at) + 0.16 * (rough_noise(at * vec2(9.0, 5.0)) - 0.5);
    float excess = thick - mix(0.7, 0.3, backdrop.clouds) - 0.25 * exp(-0.8 * max(p.y - 1.0, 0.0));
    float cover = toon() ? crisp(excess - 0.03) : ramp(0.01, 0.09, excess);
    // The side that faces the sun is where the cloud thins toward it.
    float lit =
        ramp(-0.06, 0.1,
             thick - rough_noise(at + vec2(0.05, 0.22) * normalize(backdrop.sun - p + 1e-3)));
    vec3 shade = blend(sky, backdrop.land_color.rgb, 0.3 * backdrop.clouds);
    vec3 bright = blend(sky, backdrop.bottom_color.rgb, 0.55) +
                  0.45 * backdrop.sun_color.rgb * exp(-0.16 * distance(p, backdrop.sun));
    return mix(sky, mix(shade, bright, toon() ? 0.6 + 0.4 * crisp(lit - 0.3) : lit),
               0.85 * cover * min(20.0 * backdrop.clouds, 1.0));
}

// Ridged noise: the sum over octaves f of (1 - 3.2 |noise(f x) - ½|) / f, which creases at each
// peak.
float peaks(float x, float row) {
    float height = 0.0;
    for (float octave = 1.0; octave < 20.0; octave *= 2.1) {
        height +=
            (1.0 - 3.2 * abs(noise_at(vec2(x * octave, row + octave + backdrop.seed)).r - 0.5)) /
            octave;
    }
    return height / 1.9;
}

float wooded_ground(float x, float row) {
    // The woods stand on the two sides, and leave the middle open to the distance.
    float side = ramp(1.0 + 2.2 * row, 8.0 + 1.5 * row, abs(x - 0.8));
    return -0.55 + 0.4 * (1.0 - row) +
           side * (0.9 + 1.3 * skyline(0.2 * x, 6.6 + row)) * (1.0 - 0.15 * row);
}

// How much of the pixel is inside a tree. The underside of a tier is a step in the distance, so it
// is smoothed by three samples.
float pines(vec2 p, float row, float size) {
    vec3 y = p.y + vec3(-1.0, 0.0, 1.0) * view.pixel / (3.0 * backdrop.scale * sharpness());
    vec3 inside = vec3(-1.0);
    float gap = 0.3 * size;
    float trees = count_between(murk_ends, 2.1 + 1.3 * size, 5.0);
    for (float tree = 0.0; tree < trees; ++tree) {
        float cell = floor(p.x / gap) + tree - 2.0;
        vec3 dice = cell_random(vec2(cell, row), 2u);
        float x = (cell + dice.x) * gap;
        float ground = wooded_ground(x, row);
        vec3 down = ground + size * (0.45 + 0.85 * dice.y * dice.y) * ramp(-0.3, 0.4, ground) - y;
        vec3 tiers = 0.62 + 0.38 * fract(down * 8.0 / size + dice.z + 0.4 * step(x, p.x));
        inside = max(inside, min(0.3 * down * tiers, 0.4 * size) - abs(p.x - x));
    }
    inside *= backdrop.scale;
    return (coverage(inside.x) + coverage(inside.y) + coverage(inside.z)) / 3.0;
}

void main() {
    vec2 p = scenery_point();
    vec3 sky = sky_at(p);
    vec3 color = with_stars(sky, p);
    color = with_clouds(color, p);
    color = mix(color, min(color + 1.1 * backdrop.sun_color.rgb, 1.0),
                backdrop.sun_color.a * crisp(0.42 - distance(p, backdrop.sun)));

    vec3 haze = toon() ? backdrop.bottom_color.rgb : mix(sky_at(vec2(p.x, 1.0)), sky, 0.3);
    // Shade is lit by the sky alone, and takes its colour.
    vec3 shade = blend(backdrop.land_color.rgb, backdrop.top_color.rgb, 0.75);
    vec3 land = backdrop.land_color.rgb;
    float ranges = count_between(murk_ends, 4.0, 3.0);
    for (float row = 0.0; row < ranges; ++row) {
        float valley = 0.55 + 0.45 * ramp(0.0, 7.0, abs(p.x - backdrop.sun.x));
        float ridge =
            (3.9 - 1.1 * row) * valley * peaks((0.1 + 0.035 * row) * p.x, 2.5 * row + 0.5);
        float mist = toon() ? 0.85 : 0.5 + 0.5 * ramp(-0.3, 1.0, p.y / max(ridge, 0.1));
        vec3 rock = blend(haze, blend(shade, land, 0.2 * row), (0.5 + 0.18 * row) * mist);
        color = mix(color, rock, crisp(ridge - p.y));
    }
    float woods = count_between(murk_ends, 4.0, 2.0);
    for (float row = 0.0; row < woods; ++row) {
        float cover = max(crisp(wooded_ground(p.x, row) - p.y), pines(p, row, 0.6 + 0.8 * row));
        color =
            mix(color,
                blend(blend(haze, shade, 0.7), land, 0.55 + 0.35 * row + 0.1 * ramp(0.0, 2.0, p.y)),
                cover);
    }
    light = vec4(with_bed(color, p, 1.0), 1.0);
}
