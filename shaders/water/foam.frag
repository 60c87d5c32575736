#version 450 core
// The foam that reaches below the columns.
#include "water/effects.glsl"

layout(location = 0) out vec4 light;

float foam_carried(float distance, Wave wave, float under) {
    carried = distance + (has.lapping ? 0.0 : water.carried);
    return foam(wave, under);
}

void main() {
    Wet wet = wet_at(position, on_edge(position.x).height);
    Wave wave = wave_at(position.x);
    float under = max(wet.surface - position.y, 0.0);
    vec2 distances = has.flow ? bed_at(position.x).carried : vec2(0.0);
    float amount = foam_carried(distances.y, wave, under);
    if (has.flow) amount = foam_of_both(amount, foam_carried(distances.x, wave, under));
    light = water.foam_color * amount * wet.cover;
}
