#version 450 core
// Takes droplets that leave the ring while still alive off the count.
#include "droplets/step.glsl"

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index < work.count && is_live(load_droplet(index).state)) count_deaths(1u);
}
