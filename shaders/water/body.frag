#version 450 core
// The liquid below the band, where there is no line and no edge to smooth.
#include "water/fill.glsl"

void main() {
    Liquid body = liquid();
    light = body.light;
    let_through = body.through;
}
