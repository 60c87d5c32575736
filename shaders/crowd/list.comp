#version 450 core
// Lists the picked droplets, invocation after invocation, and says how to draw so many.
#include "crowd/batch.glsl"

layout(binding = picked_image, rg32ui) restrict writeonly uniform uimageBuffer picked;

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
    for (uint mask = imageLoad(masks, int(gl_GlobalInvocationID.x)).r; mask != 0u;
         mask &= mask - 1u) {
        uint index = gl_LocalInvocationID.x + uint(findLSB(mask)) * crowd_lanes;
        write(picked_header + int(place++), batch.first + index,
              floatBitsToUint(vote_of(batch, index).sparse));
    }

    // The last invocation knows how many they are, and writes the Picked.
    if (gl_GlobalInvocationID.x + 1u < gl_NumWorkGroups.x * crowd_lanes) return;
    write(0, (place + droplets_per_group - 1u) / droplets_per_group, 1u);
    write(1, 1u, place);
    write(2, 6u * place, 1u);
    write(3, 0u, 0u);
}
