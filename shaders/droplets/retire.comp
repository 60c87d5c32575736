#version 450 core
// Takes droplets that leave the ring while still alive off the count.
#include "droplets/step.glsl"

void main() {
    if (has_droplet() && is_live(load_own().state)) count_death();
}
