#pragma once
// How a droplet starts and flies. The structs have the same layout in C++ and in std430.
#include "shared/hash.glsl"
#include "shared/place.glsl"

// How a burst shares out its speeds and angles.
const uint shape_even = 0u;    // Uniformly, over the ranges given.
const uint shape_crown = 1u;   // Like a splash: a few fast droplets first, then many slow ones.
const uint shape_stream = 2u;  // Uniformly, and one after another at an even pace.
const uint shape_drip = 3u;    // As a stream, all of one size.
const uint shape_bubble = 4u;  // As a stream, living under the surface and ending at it.
const uint shape_jet = 5u;     // As a stream, crowded toward its middle angle and speed.

const uint no_pool = 0xffffffffu;

// When the last of a column leaves, in multiples of its burst's duration.
const float column_ends = 1.8f;

// Droplets thrown together. It carries all that their motion depends on, so that changing a
// parameter leaves those in flight alone.
struct BurstRecord {
    Place origin;
    vec2 carry;      // Units per second, added to every droplet's velocity.
    uvec2 catchers;  // One bit for each pool that its droplets can fall into.
    uint pool;       // The pool that it starts under, if any.
    uint key;        // Of its random numbers.
    uint first;      // The serial number of its first droplet.
    uint count;
    uint shape;
    float width;         // Of the level line, centred on the origin, that droplets start on.
    float widening;      // Units per second at which each end of that line moves outward.
    float delay;         // Seconds until the first leaves.
    float duration;      // Seconds over which they leave.
    float aim;           // Radians, clockwise from straight up.
    float angle_spread;  // Radians to each side.
    float slowest;
    float fastest;
    float radius;
    float gravity;
    float drag;      // Per second.
    float lifetime;  // Seconds.
    float column;    // The share of a crown that rises later, from its middle.
};

const uint droplet_gone = 0u;
const uint droplet_hidden = 1u;  // Thrown, and still under the surface.
const uint droplet_flying = 2u;
const uint droplet_landing = 3u;  // Met the surface in the last tick; drawn until that tick ends.

struct Droplet {
    vec2 position;  // From its burst's origin.
    vec2 velocity;
    float age;  // Seconds; negative while it waits its turn to leave.
    float radius;
    uint burst;  // The serial number of its burst.
    uint state;
};

inline bool is_live(uint state) {
    return state == droplet_hidden || state == droplet_flying;
}

inline bool catches(BurstRecord burst, uint pool) {
    return (((pool < 32u ? burst.catchers.x : burst.catchers.y) >> (pool & 31u)) & 1u) != 0u;
}

// The `index`-th droplet of a burst, at the moment when the burst begins.
inline Droplet launch(BurstRecord burst, uint index) {
    uint key = hash(burst.key, index);
    float stray = 2.0f * random(key, 0u) - 1.0f;
    float pace = random(key, 1u);
    float across = random(key, 2u) - 0.5f;
    float turn = random(key, 3u);
    float bulk = random(key, 4u);
    if (burst.shape == shape_crown) {
        // Most of it leaves from the two rims of the hollow, leaning outward.
        stray /= sqrt(abs(stray) + 0.01f) + 0.005f;
        across = 0.25f * across + 0.375f * stray;
        turn = (1.0f - pace) * (1.0f - pace) * mix(0.4f, 1.0f, turn);
        pace *= sqrt(pace) * (1.0f - 0.25f * stray * stray);
        bulk = bulk * bulk * bulk * (1.6f - pace);
        if (random(key, 5u) < burst.column) {
            // As the hollow closes it throws up a column, its tip first and fastest.
            pace = random(key, 6u);
            turn = mix(column_ends, 1.0f, pace);
            stray *= 0.07f;
            across *= 0.12f * (1.1f - pace);
            bulk += 0.5f;
        }
    }
    if (burst.shape >= shape_stream) turn = float(index) / float(burst.count);
    if (burst.shape == shape_jet) {
        stray = random(key, 5u) - random(key, 6u);
        pace = 0.5f * (pace + random(key, 7u)) * (1.0f - stray * stray);
    }
    if (burst.shape == shape_drip) bulk = 0.5f;
    if (burst.shape == shape_bubble) bulk = 1.5f * pace * pace - 0.3f;  // Large ones rise faster.
    float delay = burst.delay + turn * burst.duration;
    float angle = burst.aim + stray * burst.angle_spread;

    Droplet droplet;
    droplet.position = vec2(across * (burst.width + 2.0f * burst.widening * delay), 0.0f);
    droplet.velocity =
        burst.carry + mix(burst.slowest, burst.fastest, pace) * vec2(sin(angle), cos(angle));
    droplet.age = -delay;
    droplet.radius = burst.radius * (0.6f + 0.8f * bulk);
    droplet.burst = 0u;
    droplet.state = burst.pool == no_pool ? droplet_flying : droplet_hidden;
    return droplet;
}

// No droplet that launch() makes is larger.
inline float largest_radius(BurstRecord burst) {
    return burst.radius * (burst.shape == shape_crown ? 2.3f : 1.6f);
}

// A splash's droplet leaves from the hollow that the splash has dug by then, not from the air
// above it, and fast enough to reach the same height. `surface` is the height of the water at the
// droplet, from the burst's origin.
inline Droplet release(Droplet droplet, BurstRecord burst, float surface) {
    if (burst.shape != shape_crown) return droplet;
    float sunk = max(droplet.radius - surface, 0.0f);
    float rise = max(droplet.velocity.y, 0.0f);
    droplet.position.y = -sunk;
    droplet.velocity.y += sqrt(rise * rise + 2.0f * burst.gravity * sunk) - rise;
    return droplet;
}

// What becomes of a hidden droplet. One that turns back or meets a wall before it is out is never
// seen. `surface` is as for release().
inline uint state_from_below(Droplet droplet, BurstRecord burst, float surface, bool within_walls) {
    if (!within_walls) return droplet_gone;
    if (droplet.position.y > surface)
        return burst.shape == shape_bubble ? droplet_landing : droplet_flying;
    return droplet.velocity.y > 0.0f ? droplet_hidden : droplet_gone;
}

// Moves a droplet by `seconds`, forward or back, under gravity and linear drag. This is the exact
// solution, so an arc is the same at any tick rate and between ticks.
inline Droplet fly(Droplet droplet, float gravity, float drag, float seconds) {
    float x = drag * seconds;
    // (x - 1 + exp(-x)) / x², as a series where that would cancel.
    float sag = abs(x) < 0.3f
                    ? 0.5f - x * (1.0f / 6.0f - x * (1.0f / 24.0f - x * (1.0f - x / 6.0f) / 120.0f))
                    : (x - 1.0f + exp(-x)) / (x * x);
    float fall = sag * seconds * seconds;
    float reach = seconds - drag * fall;
    vec2 pull = vec2(0.0f, -gravity);
    droplet.position += droplet.velocity * reach + pull * fall;
    droplet.velocity = droplet.velocity * (1.0f - drag * reach) + pull * reach;
    return droplet;
}
