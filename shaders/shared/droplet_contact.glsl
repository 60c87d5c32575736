#pragma once
// What a solid does to a droplet that touches it. Speeds are in units per second. None of it gives
// a droplet energy unless the solid moves, which render/spray_extent.cpp relies on.
#include "shared/blocker_search.glsl"

// How near a solid its centre comes. A drop flattens a little, and a bubble does not.
inline float clearance_of(Droplet droplet, BurstRecord burst) {
    return droplet.radius * (burst.shape == shape_bubble ? 1.0f : 0.6f);
}

// A droplet that meets a solid more slowly than this does not bounce. It allows for what one that
// lies there gains in a tick.
inline float softest_bounce(BurstRecord burst, float seconds) {
    return 0.8f + burst.gravity * seconds;
}

// The velocity with which it leaves a solid, given that with which it came. Both are relative to
// the solid. A gentle one only loses its speed toward it, v. A harder one splashes, with
//
//     s = (v - softest) / (1 + v / 8)
//
// It rebounds at up to 0.5 s, though most do far less, and scatters by up to 0.5 s along the solid.
inline vec2 rebound(vec2 velocity, vec2 normal, float softest, uint key) {
    float closing = max(-dot(velocity, normal), 0.0f);
    vec2 along = velocity + closing * normal;
    if (closing <= softest) return along;
    float splash = (closing - softest) / (1.0f + closing / 8.0f);
    float kept = 1.0f - 0.6f * (closing - softest) / length(velocity);
    float spring = random(key, 0u);
    float scatter = 2.0f * random(key, 1u) - 1.0f;
    return kept * along +
           0.5f * splash * (spring * spring * normal + scatter * vec2(-normal.y, normal.x));
}

// The widest gap across which a solid holds a droplet that has moved `travelled` along it in this
// tick. It allows for the curve of both.
inline float holding_gap(Droplet droplet, BurstRecord burst, float travelled, float seconds) {
    return 1.3f * clearance_of(droplet, burst) + 0.004f + burst.gravity * seconds * seconds +
           0.15f * min(travelled, 4.0f * seconds);
}

// Whether it stays on a solid that it is touching. The solid can take back twice what gravity gives
// in a tick, and more of a droplet that runs, unless that is underneath. So it follows a curve, but
// not a corner. That grip wavers five times a second, so drops let go of an underside one by one.
inline bool clings(Droplet droplet, BurstRecord burst, Nearby solid, uint key, float seconds) {
    vec2 velocity = droplet.velocity - solid.pace / seconds;
    float leaving = dot(velocity, solid.normal);
    float running =
        min(abs(wedge(velocity, solid.normal)), 3.0f) * min(1.0f + solid.normal.y, 1.0f);
    float grip = mix(0.15f, 1.0f, random(key, uint(5.0f * droplet.age + random(key, 0u)) + 1u));
    return leaving > -softest_bounce(burst, seconds) &&
           leaving <= grip * (2.0f * burst.gravity * seconds + 0.2f * running) + 1e-3f;
}

// Draws it onto the solid, and slows it, so that it settles to g sin(slope) / friction.
inline Droplet run_along(Droplet droplet, BurstRecord burst, Nearby solid, float seconds) {
    const float friction = 2.0f;  // Per second.
    vec2 carried = solid.pace / seconds;
    vec2 velocity = droplet.velocity - carried;
    velocity -= solid.normal * dot(velocity, solid.normal);
    droplet.velocity = carried + velocity * exp(-friction * seconds);
    droplet.position -= solid.normal * max(solid.gap - clearance_of(droplet, burst), 0.0f);
    return droplet;
}

// One that has all but stopped on a solid shrinks, by dr/dt = -(0.015 + 3 r). That ends a raindrop
// in half a second, and a large drop in one.
inline Droplet soak(Droplet droplet, BurstRecord burst, float speed, float seconds) {
    float resting = burst.shape == shape_bubble ? 0.25f : 0.5f;
    float stillness = clamp(2.0f - 2.0f * speed / resting, 0.0f, 1.0f);
    droplet.radius -= stillness * (0.015f + 3.0f * droplet.radius) * seconds;
    if (droplet.radius <= 0.0f) droplet.state = droplet_gone;
    return droplet;
}
