// What the droplets' compute shaders share: one invocation for each droplet of a stretch.
#define DROPLET_ACCESS restrict
#include "droplets/ring.glsl"

layout(local_size_x = droplets_per_group) in;

layout(std140, binding = pass_binding) uniform PassBlock {
    DropletStep work;
};
layout(std430, binding = census_binding) restrict buffer CensusBlock {
    Census census;
};

bool has_droplet() {
    return gl_GlobalInvocationID.x < work.count;
}

uint own_slot() {
    return (work.first + gl_GlobalInvocationID.x) & work.droplet_mask;
}

// Only deaths touch the counter, once in each droplet's life.
void count_death() {
    atomicAdd(census.live, 0xffffffffu);
}
