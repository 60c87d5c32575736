#version 450 core
// The parts of the liquid's patterns that change slowly across it, on a grid coarser than pixels.
#include "water/effects.glsl"

layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;

void main() {
    Wave wave = wave_at(position.x);
    Ripples ripples = ripples_at(wave, max(wave.height - position.y, 0.0));
    first = vec4(ripples.bend, ripples.warp);
    second = vec4(ripples.beams, ripples.focus, 0.0, 0.0);
}
