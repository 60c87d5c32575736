#version 450 core
// Picks the droplets that are drawn one by one, takes them off their cells, and counts them.
#include "crowd/batch.glsl"

layout(binding = crowd_unit) uniform sampler2D density;

// The most droplets that one stands for.
const float strongest = 4.0;

void main() {
    Batch batch = own_batch();
    uint mask = 0u;
    uint bit = 1u;
    for (uint index = gl_LocalInvocationID.x; index < batch.count; index += crowd_lanes) {
        Vote vote = vote_of(batch, index);
        vec2 there = texelFetch(density, vote.cell, 0).xy;
        float chance = clamp(vote.sparse / max(there.x, 1e-6), there.y, 1.0);
        if (vote.sparse > 0.0 && vote.luck < chance) {
            mask |= bit;
            vote.sparse = min(inversesqrt(chance), strongest);
            add_to_cell(vote, -vote.sparse);
            imageStore(votes, int(batch.first_vote + index), uvec4(texel_of(vote), 0u, 0u));
        }
        bit <<= 1u;
    }
    imageStore(masks, int(gl_GlobalInvocationID.x), uvec4(mask));
    if (mask == 0u) return;
    imageAtomicAdd(tallies, int(gl_WorkGroupID.x), uint(bitCount(mask)));
    imageAtomicAdd(tallies, int(gl_NumWorkGroups.x + gl_WorkGroupID.x / batches_in_block),
                   uint(bitCount(mask)));
}
