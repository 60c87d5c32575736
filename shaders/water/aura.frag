#version 450 core
// What a glowing liquid puts in the air: its light, its fumes and its embers.
#include "water/look.glsl"

layout(location = 0) out vec4 light;

float fumes(float above) {
    vec2 p = pattern_at(position) * vec2(0.75, 0.45) - vec2(0.0, 0.2 * view.time);
    p.x +=
        0.9 * above / water.glow_reach * (noise_at(0.7 * p + vec2(0.07 * view.time, 0.0)).g - 0.5);
    return patch_of(ramp(0.42, 0.75, rough_noise(p)) * exp(-1.1 * above / water.glow_reach) *
                    ramp(0.0, 0.25, above));
}

// Each is in a cell of a grid that rises, and burns out at its own height.
float embers(float above) {
    float sum = 0.0;
    for (uint layer = 0u; layer < 3u; ++layer) {
        float near = 1.0 + 0.45 * float(layer);
        vec2 p = pattern_at(position);
        p.x += 0.25 * sin(0.9 * p.y + 0.6 * view.time + 2.0 * float(layer)) + 0.15 * p.y;
        p = (p - vec2(0.0, 0.55 * near * view.time)) / (0.6 * near);
        vec3 dice = cell_random(floor(p), layer + 8u);
        vec2 offset = (fract(p) - 0.3 - 0.4 * dice.xy) * 0.6 * near * water.scale;
        float life = 1.0 - above / (water.glow_reach * (0.5 + 2.3 * fract(17.0 * dice.x)));
        float radius = 0.017 * near * water.scale * sqrt(clamp(life, 0.0, 1.0));
        float away = length(offset * vec2(1.0, 0.6));
        float spark =
            2.5 * (coverage(radius - away) - coverage(-radius - away)) +
            0.5 * max(1.0 - away / (5.0 * radius + 1e-6), 0.0) * exp(-away / (2.0 * radius + 1e-6));
        sum += step(dice.z, 0.5 * water.embers) * spark *
               (0.7 + 0.3 * sin(9.0 * view.time + 50.0 * dice.y));
    }
    return sum * ramp(0.0, 0.1, above);
}

void main() {
    float x = clamp(position.x, water.pool_x.x, water.pool_x.y);
    float rise = position.y - wave_at(x).height;
    // Far from the surface, light comes from all of it and not from the wave straight below.
    float above = max(mix(position.y, rise, exp(-max(rise, 0.0))), 0.0);
    float beside = abs(position.x - x);
    float away =
        length(vec3(above, beside, max(-water.depth - position.y, 0.0))) / water.glow_reach;
    float ends = ramp(0.5 * water.glow_reach, 0.0, beside);

    light = vec4(0.0);
#ifdef FUMES
    light = water.glow_color * vec4(0.45, 0.45, 0.45, 0.6) *
            min(water.fumes * fumes(above) * ends, 1.0);
#endif
#ifdef GLOW
    float halo = 0.4 * exp(-6.0 * away) + 0.13 * exp(-1.7 * away);
    float in_liquid = beside > 0.0 || position.y < -water.depth ? 0.0 : ramp(0.0, -0.35, rise);
    light.rgb += water.glow * water.glow_color.rgb * banded(halo) * (1.0 - in_liquid);
#endif
#ifdef EMBERS
    light.rgb += mix(water.glow_color.rgb, water.line_color.rgb, 0.35) * embers(above) * ends;
#endif
    light *= ramp(aura_reach, 0.6 * aura_reach, away);
}
