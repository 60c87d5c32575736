#version 450 core
// For each cell: the weight of the thinnest beside it, and the least share that must be picked.
#include "crowd/cells.glsl"

layout(location = 0) out vec2 density;

// A sum that has overflowed is dense.
float gathered_at(int right, int down) {
    float weight = weight_at(right, down);
    return weight < 0.0 ? 2e4 : min(weight, 2e4);
}

void main() {
    float own = gathered_at(0, 0);
    float thinnest =
        min(min(gathered_at(-1, 0), gathered_at(1, 0)), min(gathered_at(0, -1), gathered_at(0, 1)));
    density =
        vec2(thinnest, max(min(own, saturation()) - steepest * thinnest, 0.0) / max(own, 1e-6));
}
