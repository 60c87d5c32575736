// What the droplets' compute shaders share: one invocation for each droplet of a run.
#include "droplets/ring.glsl"

layout(local_size_x = droplets_per_group) in;

layout(std140, binding = pass_binding) uniform PassBlock {
    DropletStep work;
};
layout(binding = droplets_image, rgba32ui) restrict uniform uimageBuffer droplets;
layout(std430, binding = count_binding) restrict buffer CountBlock {
    DropletCount counted;
};

bool has_droplet() {
    return gl_GlobalInvocationID.x < work.count;
}

int own_texel() {
    return int(2u * ((work.first + gl_GlobalInvocationID.x) & work.droplet_mask));
}

Droplet load_own() {
    return droplet_from(imageLoad(droplets, own_texel()), imageLoad(droplets, own_texel() + 1));
}

void store_own(Droplet droplet) {
    imageStore(droplets, own_texel(), floatBitsToUint(vec4(droplet.position, droplet.velocity)));
    imageStore(
        droplets, own_texel() + 1,
        uvec4(floatBitsToUint(vec2(droplet.age, droplet.radius)), droplet.burst, droplet.state));
}

// Only deaths touch the counter, once in each droplet's life.
void count_death() {
    atomicAdd(counted.live, 0xffffffffu);
}
