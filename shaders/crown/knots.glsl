#include "water/water.glsl"

layout(std430, binding = strands_binding) readonly buffer Knots {
    StrandKnot knots[];
};
