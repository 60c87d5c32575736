#version 450 core
// The liquid in the rectangle below the columns, which takes the surface from the profile.
#include "water/liquid.glsl"

void main() {
    emit(liquid_under(wave_at(position.x).height, 0.0));
}
