// Noise that is worked out afresh, and repeats after any whole number of cells.
#include "shared/hash.glsl"

vec2 cell_point(vec2 cell, vec2 period, uint stream) {
    uvec2 wrapped = uvec2(mod(cell + 0.5, period));
    uint key = hash(hash(stream, wrapped.x), wrapped.y);
    return vec2(random(key, 0u), random(key, 1u));
}

// Perlin's gradient noise: each corner's g · (p - corner), blended by 6t⁵ - 15t⁴ + 10t³.
float smooth_noise(vec2 p, vec2 period, uint stream) {
    vec2 cell = floor(p);
    vec2 t = p - cell;
    vec2 weight = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i & 1, i >> 1);
        vec2 share = mix(1.0 - weight, weight, corner);
        float angle = 6.2831853 * cell_point(cell + corner, period, stream).x;
        sum += share.x * share.y * dot(vec2(cos(angle), sin(angle)), t - corner);
    }
    return 0.5 + 0.75 * sum;
}

// Worley's: the distances to the nearest two of some scattered points.
vec2 nearest_two(vec2 p, vec2 period) {
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        float away = distance(p, cell + 0.1 + 0.8 * cell_point(cell, period, 3u));
        nearest = vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
    }
    return nearest;
}

// The four channels that common/noise.glsl describes.
vec4 repeating_noise(vec2 p, vec2 period) {
    vec2 cells = nearest_two(p, period);
    return vec4(smooth_noise(p, period, 1u), smooth_noise(p + 0.37, period, 2u), cells.y - cells.x,
                cells.x);
}
