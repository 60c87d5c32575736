// How patterns move with time. In a loop, each of these is back where it began after a lap.
#include "common/view.glsl"

const float full_turn = 6.2831853;

// How far something has gone at this velocity. In a loop it keeps its speed, and goes round.
vec2 drift(vec2 velocity, vec2 orbit) {
    return velocity * orbit.x + vec2(-velocity.y, velocity.x) * orbit.y;
}

vec2 drift(vec2 velocity) {
    return drift(velocity, view.orbit);
}

// The nearest rate to this one that makes a whole number in a lap.
float per_lap(float rate) {
    return view.lap > 0.0 ? max(round(rate * view.lap), 1.0) / view.lap : rate;
}

// The angle that a sine has reached, at this many radians a second.
float beat(float rate, float seconds) {
    return full_turn * per_lap(rate / full_turn) * seconds;
}
