// What the droplets' compute shaders share. Each works through a run of the ring.
#include "droplets/ring.glsl"

layout(local_size_x = droplets_per_group) in;

layout(std140, binding = pass_binding) uniform PassBlock {
    DropletStep work;
};
layout(binding = droplets_image, rgba32ui) restrict uniform uimageBuffer droplets;
layout(std430, binding = count_binding) restrict buffer CountBlock {
    DropletCount counted;
};

// These take a droplet's index in the run.

int texel_of(uint index) {
    return int(2u * ((work.first + index) & work.droplet_mask));
}

Droplet load_droplet(uint index) {
    return droplet_from(imageLoad(droplets, texel_of(index)),
                        imageLoad(droplets, texel_of(index) + 1));
}

void store_motion(uint index, Droplet droplet) {
    imageStore(droplets, texel_of(index),
               floatBitsToUint(vec4(droplet.position, droplet.velocity)));
}

void store_rest(uint index, Droplet droplet) {
    imageStore(
        droplets, texel_of(index) + 1,
        uvec4(floatBitsToUint(vec2(droplet.age, droplet.radius)), droplet.burst, droplet.state));
}

// Only deaths touch the counter, once in each droplet's life.
void count_deaths(uint count) {
    if (count > 0u) atomicAdd(counted.live, -count);
}
