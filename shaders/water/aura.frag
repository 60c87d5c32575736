#version 450 core
// What a glowing liquid puts in the air: its light, its fumes and its embers.
#include "water/look.glsl"

layout(location = 0) out vec4 light;

float fumes(float above) {
    const vec2 size = vec2(0.75, 0.45);
    vec2 p = pattern_at(position);
    vec2 shift = -drift(vec2(0.0, 0.2), view.time_orbit);
    shift.x +=
        0.9 * above / water.glow_reach *
        (pattern_noise(p, 0.7 * size, 0.7 * shift + drift(vec2(0.07, 0.0), view.time_orbit)).g -
         0.5);
    float thick = 0.57 * pattern_noise(p, size, shift).r +
                  0.29 * pattern_noise(p, 2.0 * size, 2.0 * shift + 5.3).g +
                  0.14 * pattern_noise(p, 4.0 * size, 4.0 * shift + 1.7).r;
    return patch_of(ramp(0.42, 0.75, thick) * exp(-1.1 * above / water.glow_reach) *
                    ramp(0.0, 0.25, above));
}

// Each is in a cell of a grid that rises, and burns out at its own height.
float embers(float above) {
    float sum = 0.0;
    for (uint plane = 0u; plane < 3u; ++plane) {
        float near = 1.0 + 0.45 * float(plane);
        vec2 p = pattern_at(position);
        p.x += 0.25 * sin(0.9 * p.y + beat(0.6, view.time) + 2.0 * float(plane)) + 0.15 * p.y;
        float across = 1.0 / (0.6 * near);
        vec2 cells = vec2(fitted(across), across);
        float rising = per_lap(0.55 / 0.6);
        p = p * cells - vec2(0.0, rising * view.time);
        vec3 dice = pattern_random(floor(p), vec2(repeats_of(across), round(rising * view.lap)),
                                   plane + 8u);
        vec2 offset = (fract(p) - 0.3 - 0.4 * dice.xy) / cells * water.scale;
        float life = 1.0 - above / (water.glow_reach * (0.5 + 2.3 * fract(17.0 * dice.x)));
        float radius = 0.017 * near * water.scale * sqrt(clamp(life, 0.0, 1.0));
        float away = length(offset * vec2(1.0, 0.6));
        float spark =
            2.5 * (coverage(radius - away) - coverage(-radius - away)) +
            0.5 * max(1.0 - away / (5.0 * radius + 1e-6), 0.0) * exp(-away / (2.0 * radius + 1e-6));
        sum += step(dice.z, 0.5 * water.embers) * spark *
               (0.7 + 0.3 * sin(beat(9.0, view.time) + 50.0 * dice.y));
    }
    return sum * ramp(0.0, 0.1, above);
}

// From the liquid at some x to the fragment: over its surface, to its side, and under its floor.
vec3 offset_from(float x) {
    Bed bed = bed_at(x);
    float rise = position.y - wave_at(x).height;
    // Far from the surface, light comes from all of it and not from the wave straight below.
    float above = max(mix(position.y - bed.level, rise, exp(-max(rise, 0.0))), 0.0);
    float beside = abs(position.x - x);
    // At a run's very end the rows blend with the next run's, and are not to be trusted.
    if (has.ground) beside = max(beside - 0.12, 0.0) + 100.0 * max(bed.ashore + 0.08, 0.0);
    return vec3(above, beside, max(bed.floor - position.y, 0.0));
}

// Among ground the nearest liquid may be on another ledge, or past a step in the floor.
float distance_to_liquid(float x) {
    vec2 others = bed_at(x).others;
    float least = 1e3;
    for (int tap = -3; tap <= 3; ++tap) {
        float aside = 0.12 * float(tap * abs(tap));
        least = min(least, length(offset_from(x + aside)));
        least = min(least, length(offset_from((tap < 0 ? others.x : others.y) + aside)));
    }
    return min(least, length(offset_from(others.x)));
}

void main() {
    float x = clamp(position.x, water.pool_x.x, water.pool_x.y);
    Bed bed = bed_at(x);
    float rise = position.y - wave_at(x).height;
    vec3 offset = offset_from(x);
    float above = offset.x;
    float beside = offset.y;
    float below = offset.z;
    float away = (has.ground ? distance_to_liquid(x) : length(offset)) / water.glow_reach;
    float ends = has.ground ? ramp(0.0, 0.4, -bed_at(position.x).ashore)
                            : ramp(0.5 * water.glow_reach, 0.0, beside);

    light = vec4(0.0);
    if (has.fumes) {
        light = water.glow_color * vec4(0.45, 0.45, 0.45, 0.6) *
                min(water.fumes * fumes(above) * ends, 1.0);
    }
    if (has.glow) {
        float halo = 0.4 * exp(-6.0 * away) + 0.13 * exp(-1.7 * away);
        float in_liquid = beside > 0.0 || below > 0.0 ? 0.0 : ramp(0.0, -0.35, rise);
        if (has.ground) in_liquid *= ramp(0.0, 0.2, min(-bed.ashore, position.y - bed.floor));
        light.rgb += water.glow * water.glow_color.rgb * posterised(halo) * (1.0 - in_liquid);
    }
    if (has.embers)
        light.rgb += mix(water.glow_color.rgb, water.line_color.rgb, 0.35) * embers(above) * ends;
    light *= ramp(aura_reach, 0.6 * aura_reach, away);
}
