#pragma once
// How a droplet starts and flies. The structs have the same layout in C++ and in std430.
#include "shared/crown.glsl"
#include "shared/place.glsl"

// How a burst shares out its speeds and angles.
const uint shape_even = 0u;    // Uniformly, over the ranges given.
const uint shape_spray = 1u;   // Like a splash: a few fast droplets first, then many slow ones.
const uint shape_stream = 2u;  // Uniformly, and one after another at an even pace.
const uint shape_drip = 3u;    // As a stream, all of one size.
const uint shape_bubble = 4u;  // As a stream, living under the surface and ending at it.
const uint shape_jet = 5u;     // As a stream, crowded toward its middle angle and speed.
const uint shape_shed = 6u;    // From the fingers of its `crown`.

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
    float column;    // The share of a splash that rises later, from its middle.
    // Rain falls at a steady speed, with no gravity. If this is not 0, it is the gravity on a
    // droplet that a solid has stopped.
    float tumbling_gravity;
    // The width in the middle of their line that a solid takes up, where none start.
    float parting;
    // For shape_shed. The line, the speeds, the angles and the duration then only bound them.
    Crown crown;
};

const uint droplet_gone = 0u;
const uint droplet_hidden = 1u;  // Thrown, and still under the surface.
const uint droplet_flying = 2u;
const uint droplet_landing = 3u;   // Met the surface in the last tick; drawn until that tick ends.
const uint droplet_tumbling = 4u;  // Flying, under its burst's tumbling_gravity.

struct Droplet {
    vec2 position;  // From its burst's origin.
    vec2 velocity;
    float age;  // Seconds; negative while it waits its turn to leave.
    float radius;
    uint burst;  // The serial number of its burst.
    uint state;
};

inline bool is_live(uint state) {
    return state == droplet_hidden || state == droplet_flying || state == droplet_tumbling;
}

inline float gravity_on(Droplet droplet, BurstRecord burst) {
    return droplet.state == droplet_tumbling ? burst.tumbling_gravity : burst.gravity;
}

// Whether its droplets wait their turn at a pool's surface.
inline bool is_splash(BurstRecord burst) {
    return burst.shape == shape_spray || burst.shape == shape_shed;
}

inline bool catches(BurstRecord burst, uint pool) {
    return (((pool < 32u ? burst.catchers.x : burst.catchers.y) >> (pool & 31u)) & 1u) != 0u;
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

// Where a bit of a crown's sheet would be, `age` seconds after the hit, if it did not droop.
inline vec2 in_flight(BurstRecord burst, Rib rib, float order, float age) {
    Ejecta ejecta = ejecta_of(burst.crown, rib, order);
    Droplet start = Droplet(vec2(ejecta.x, 0.0f), ejecta.velocity, 0.0f, 0.0f, 0u, 0u);
    return fly(start, burst.gravity, burst.drag, max(age - ejecta.leaves, 0.0f)).position +
           burst.carry * age;
}

// The same for the liquid at a finger's tip, which droops the most.
inline vec2 at_tip(BurstRecord burst, Rib rib, float order, float age) {
    vec2 place = in_flight(burst, rib, order, age);
    float phase = (age - burst.crown.begins) / burst.crown.rise;
    return place + droop_of(burst.crown, rib, phase, 1.0f, max(place.y, 0.0f));
}

// It leaves with the tip's own place and speed. Until it is born it waits, unseen, on that arc.
inline Droplet shed_droplet(BurstRecord burst, uint index) {
    Shed shed = shed_of(burst.crown, index, hash(burst.key, index));
    // In thick air an arc cannot be followed far back.
    float born = max(shed.born, shed.parts - 0.3f / burst.drag);
    float moment = 0.02f / burst.drag;
    vec2 place = at_tip(burst, shed.rib, shed.order, shed.parts);
    vec2 velocity = (place - at_tip(burst, shed.rib, shed.order, shed.parts - moment)) / moment;
    Droplet droplet = Droplet(place, velocity + shed.stray, -born, shed.radius, 0u, droplet_hidden);
    return fly(droplet, burst.gravity, burst.drag, born - shed.parts);
}

// The `index`-th droplet of a burst, at the moment when the burst begins.
inline Droplet launch(BurstRecord burst, uint index) {
    if (burst.shape == shape_shed) return shed_droplet(burst, index);
    uint key = hash(burst.key, index);
    float stray = 2.0f * random(key, 0u) - 1.0f;
    float pace = random(key, 1u);
    float across = random(key, 2u) - 0.5f;
    float turn = random(key, 3u);
    float bulk = random(key, 4u);
    if (burst.shape == shape_spray) {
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
    float line = burst.width + 2.0f * burst.widening * delay - burst.parting;
    droplet.position = vec2(across * line + (across < 0.0f ? -0.5f : 0.5f) * burst.parting, 0.0f);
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
    return burst.radius * (is_splash(burst) ? 2.3f : 1.6f);
}

// A splash's droplet leaves from the hollow that the splash has dug by then, not from the air
// above it, and fast enough to reach the same height. `surface` is the height of the water at the
// droplet, from the burst's origin.
inline Droplet release(Droplet droplet, BurstRecord burst, float surface) {
    if (burst.shape != shape_spray) return droplet;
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
