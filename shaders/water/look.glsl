// What a pool's effects are made from. Each effect is compiled in only if its macro is defined.
#include "common/color.glsl"
#include "common/noise.glsl"
#include "common/style.glsl"
#include "water/water.glsl"

layout(binding = profile_unit) uniform sampler2D profile;
layout(binding = behind_unit) uniform sampler2D behind;

layout(location = 0) in vec2 position;

// The surface at some x, smoothed over a fixed width so that node density does not show.
struct Wave {
    float height;
    float slope;
    float curve;  // Negative at a crest.
    float foam;
};

Wave wave_at(float x) {
    vec4 texel = textureLod(profile, vec2(x * water.profile_map.x + water.profile_map.y, 0.5), 0.0);
    return Wave(texel.x, texel.y, texel.z, texel.w);
}

// Where a point falls in the patterns, which are fixed in the world and go on from pool to pool.
vec2 pattern_at(vec2 point) {
    return vec2(point.x + water.pattern_x, point.y) / water.scale;
}

// What was drawn before this pool, at a point.
vec4 behind_at(vec2 point) {
    return textureLod(behind, 0.5 + 0.5 * to_clip(water.origin + point).xy, 0.0);
}

// Fades a reflection out before it reaches past the top of the picture.
float in_view(vec2 point) {
    return ramp(-1.0, -0.8, to_clip(water.origin + point).y);
}

// How squarely a slope throws the light at the eye, from 0 to 1.
float glint(float slope) {
    return ramp(-0.12, 0.14, water.light_side * slope);
}
