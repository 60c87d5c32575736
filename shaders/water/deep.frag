#version 450 core
// The liquid below the columns, where there is no edge to smooth. Its foam comes after.
#include "water/emit.glsl"
#include "water/liquid.glsl"

void main() {
    OnEdge on = on_edge(position.x);
    Wet wet = wet_at(position, on.height);
    if (is_ashore(wet)) discard;
    emit(liquid_under(wet, on.along), wet.cover);
}
