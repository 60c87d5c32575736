// What a pool's effects are made from, in a fragment shader.
#include "common/color.glsl"
#include "common/maps.glsl"
#include "common/style.glsl"
#include "water/patterns.glsl"

layout(binding = behind_unit) uniform sampler2D behind;

layout(location = 0) in vec2 position;

// Where a point is in a target that is the size of the picture.
vec2 in_target(vec2 point) {
    vec2 at = 0.5 + 0.5 * to_clip(water.origin + point).xy;
    if (has.repeats) at.x = fract(at.x);
    return at;
}

// What was drawn before this pool, at a point.
vec4 behind_at(vec2 point) {
    return textureLod(behind, in_target(point), 0.0);
}

// Fades a reflection out before it reaches past the top of the picture.
float in_view(vec2 point) {
    return ramp(-1.0, -0.8, to_clip(water.origin + point).y);
}

// How squarely a slope throws the light at the eye, from 0 to 1.
float glint(float slope) {
    return ramp(-0.12, 0.14, water.light_side * slope);
}

// Turned from the light, the surface's line takes the liquid's colour and, if it can, thins.
Line line_at(float x) {
    Line line = Line(water.line_color, water.half_line);
    if (!has.highlight) return line;
    float shade = water.highlight * (1.0 - posterised(glint(wave_at(x).slope)));
    line.color.rgb = mix(line.color.rgb, water.color.rgb * line.color.a, 0.8 * shade);
    if (!flat_style()) line.half_width *= 1.0 - 0.6 * shade;
    return line;
}
