#version 450 core
// Picks the droplets that are drawn one by one, and counts them.
#include "crowd/chance.glsl"

void main() {
    Batch batch = own_batch();
    ivec4 fresh = fresh_cells();
    uint mask = 0u;
    uint bit = 1u;
    for (uint index = gl_LocalInvocationID.x; index < batch.count; index += crowd_lanes) {
        Vote vote = vote_of(batch, index);
        mask |= vote.luck < chance_of(vote, fresh) ? bit : 0u;
        bit <<= 1u;
    }
    imageStore(masks, int(gl_GlobalInvocationID.x), uvec4(mask));
    if (mask == 0u) return;
    imageAtomicAdd(tallies, int(gl_WorkGroupID.x), uint(bitCount(mask)));
    imageAtomicAdd(tallies, int(gl_NumWorkGroups.x + gl_WorkGroupID.x / batches_in_block),
                   uint(bitCount(mask)));
}
