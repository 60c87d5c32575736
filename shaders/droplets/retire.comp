#version 450 core
// Takes droplets that leave the ring while still alive off the count.
#include "droplets/step.glsl"

void main() {
    if (has_droplet() && is_live(droplets[own_slot()].state)) count_death();
}
