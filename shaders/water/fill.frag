#version 450 core
// The liquid in a column below the line, where there is no edge to smooth.
#include "water/liquid.glsl"

layout(location = 1) in float surface_height;
layout(location = 2) in float along_edge;

void main() {
    Wet wet = wet_at(position, surface_height);
    if (is_ashore(wet)) discard;
    emit(liquid_under(wet, along_edge), wet.cover);
}
