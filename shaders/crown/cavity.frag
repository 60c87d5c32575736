#version 450 core
// The air that a body drags under. Its walls mirror the light, the more where they turn away.
#include "common/noise.glsl"
#include "common/style.glsl"
#include "crown/strand.glsl"
#include "water/shore.glsl"

layout(location = 0) in vec2 position;
layout(location = 0) out vec4 light;

void main() {
    float radius = max(girth.x, 1e-4);
    float across = clamp(place.x / radius, -1.0, 1.0);
    float inside = (girth.x - abs(place.x)) * inversesqrt(1.0 + girth.y * girth.y);
    vec4 streak =
        textureLod(noise_texture, vec2(stuff.y + 0.13 * asin(across), 0.07 * stuff.x), 0.0);
    float shine =
        0.55 * pow(abs(across), 4.0) + 0.9 * (streak.r - 0.45) - 0.15 * water.light_side * across;
    float wall =
        flat_style() ? 0.3 + 0.4 * crisp(shine - 0.2) : 0.14 + 0.6 * ramp(-0.1, 0.7, shine);
    float line = 1.0 - coverage(inside - max(0.7 * water.half_line, 0.5 * view.pixel));
    float under = height_at(water.surface, position.x - water.pool_x.x) - position.y;
    // It shows no further in than the liquid lets the eye see.
    vec3 color = mix(water.color.rgb, water.droplet_color.rgb, 0.45 + 0.55 * max(wall, line));
    light = vec4(color, 1.0) * max(wall, 0.85 * line) * coverage(inside) * coverage(under) *
            coverage(position.y - floor_under(position.x)) * clear_of_ground(position) * girth.w *
            (has.absorption ? exp(-0.6 * water.absorption * under) : 1.0 - 0.7 * water.opacity);
}
