// The rings of droplets and bursts. A serial number, masked, is a slot.
#include "shared/droplet.glsl"
#include "shared/interface.glsl"

layout(std430, binding = droplets_binding) DROPLET_ACCESS buffer Droplets {
    Droplet droplets[];
};
layout(std430, binding = bursts_binding) readonly buffer Bursts {
    BurstRecord bursts[];
};
