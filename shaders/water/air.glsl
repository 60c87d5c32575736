// Where a point is from a glowing liquid.
#include "water/patterns.glsl"

// From the liquid at some x to a point: over its surface, to its side, and under its floor.
vec3 offset_from(float x, vec2 point) {
    Bed bed = bed_at(x);
    float rise = point.y - wave_at(x).height;
    // Far from the surface, light comes from all of it and not from the wave straight below.
    float above = max(mix(point.y - bed.level, rise, exp(-max(rise, 0.0))), 0.0);
    float beside = abs(point.x - x);
    // At a run's very end the rows blend with the next run's, and are not to be trusted.
    if (has.ground) beside = max(beside - 0.12, 0.0) + 100.0 * max(bed.ashore + 0.08, 0.0);
    return vec3(above, beside, max(bed.floor - point.y, 0.0));
}

// Among ground the nearest liquid may be on another ledge, or past a step in the floor.
float distance_to_liquid(float x, vec2 point) {
    vec2 others = bed_at(x).others;
    float least = 1e3;
    for (int tap = -3; tap <= 3; ++tap) {
        float aside = 0.12 * float(tap * abs(tap));
        least = min(least, length(offset_from(x + aside, point)));
        least = min(least, length(offset_from((tap < 0 ? others.x : others.y) + aside, point)));
    }
    return min(least, length(offset_from(others.x, point)));
}

struct Air {
    float above;
    float away;  // In multiples of the glow's reach.
    // The rest run from 0 to 1.
    float over_liquid;
    float in_liquid;
    float in_reach;
};

Air air_at(vec2 point) {
    float x = clamp(point.x, water.pool_x.x, water.pool_x.y);
    Bed bed = bed_at(x);
    vec3 offset = offset_from(x, point);
    float away = (has.ground ? distance_to_liquid(x, point) : length(offset)) / water.glow_reach;
    float over_liquid = has.ground ? ramp(0.0, 0.4, -bed_at(point.x).ashore)
                                   : ramp(0.5 * water.glow_reach, 0.0, offset.y);
    float in_liquid = offset.y > 0.0 || offset.z > 0.0
                          ? 0.0
                          : ramp(0.0, -aura_depth, point.y - wave_at(x).height);
    if (has.ground) in_liquid *= ramp(0.0, 0.2, min(-bed.ashore, point.y - bed.floor));
    return Air(offset.x, away, over_liquid, in_liquid, ramp(aura_reach, 0.6 * aura_reach, away));
}
