#version 450 core
// Takes the picked droplets off their cells and lists them, invocation after invocation.
#include "crowd/chance.glsl"

layout(binding = picked_image, rg32ui) restrict writeonly uniform uimageBuffer picked;

// The most droplets that one stands for.
const float strongest = 5.0;

uint tallied(uint first, uint end) {
    uint sum = 0u;
    for (uint index = first; index < end; ++index) sum += imageLoad(tallies, int(index)).r;
    return sum;
}

void write(int texel, uint first, uint second) {
    imageStore(picked, texel, uvec4(first, second, 0u, 0u));
}

void main() {
    uint group = gl_WorkGroupID.x;
    uint block = group / batches_in_block;
    uint place = tallied(gl_NumWorkGroups.x, gl_NumWorkGroups.x + block) +
                 tallied(block * batches_in_block, group);
    for (uint lane = group * crowd_lanes; lane < gl_GlobalInvocationID.x; ++lane)
        place += uint(bitCount(imageLoad(masks, int(lane)).r));

    Batch batch = own_batch();
    ivec4 fresh = fresh_cells();
    for (uint mask = imageLoad(masks, int(gl_GlobalInvocationID.x)).r; mask != 0u;
         mask &= mask - 1u) {
        uint index = gl_LocalInvocationID.x + uint(findLSB(mask)) * crowd_lanes;
        Vote vote = vote_of(batch, index);
        float strength = min(inversesqrt(chance_of(vote, fresh)), strongest);
        add_to_cell(vote, -strength);
        write(picked_header + int(place++), batch.first + index, floatBitsToUint(strength));
    }

    // The last invocation knows how many they are, and writes the Picked.
    if (gl_GlobalInvocationID.x + 1u < gl_NumWorkGroups.x * crowd_lanes) return;
    write(0, (place + droplets_per_group - 1u) / droplets_per_group, 1u);
    write(1, 1u, place);
    write(2, 6u * place, 1u);
    write(3, 0u, 0u);
}
