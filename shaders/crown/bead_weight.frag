#version 450 core
// A drop that is still among its crown adds to the field, so that it necks as it leaves.
#include "crown/bead.glsl"
#include "water/water.glsl"

layout(location = 0) out vec4 sums;

void main() {
    sums = weighed(bead_skin(), water.softness, shape.z);
}
