#version 450 core
// Makes the droplets of all the bursts that begin in a tick.
#include "droplets/step.glsl"

layout(std430, binding = bursts_binding) readonly buffer NewBursts {
    BurstRecord bursts[];
};

// The last of the new bursts that begins at or before `serial`. Serial numbers wrap, so they are
// compared by their difference.
uint burst_of(uint serial) {
    uint low = 0u;
    uint high = work.burst_count;
    while (high - low > 1u) {
        uint middle = (low + high) / 2u;
        uint first = bursts[middle].first;
        if (int(serial - first) >= 0) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

void main() {
    if (gl_GlobalInvocationID.x >= work.count) return;
    if (gl_GlobalInvocationID.x == 0u) {
        counted.live += work.count;
        counted.peak = max(counted.peak, counted.live);
    }
    uint serial = work.first + gl_GlobalInvocationID.x;
    uint number = burst_of(serial);
    BurstRecord burst = bursts[number];
    Droplet droplet = launch(burst, serial - burst.first);
    droplet.burst = work.first_burst + number;
    store_motion(gl_GlobalInvocationID.x, droplet);
    store_rest(gl_GlobalInvocationID.x, droplet);
}
