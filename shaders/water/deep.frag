#version 450 core
// The liquid in the rectangle below the columns, which takes the surface from the profile.
#include "water/liquid.glsl"

void main() {
    Wet wet = wet_at(position, wave_at(position.x).height);
    if (is_ashore(wet)) discard;
    emit(liquid_under(wet, 0.0), wet.cover);
}
