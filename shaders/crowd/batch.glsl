// What a crowd's compute shaders share. A group has a batch, and deals it out to its invocations.
#include "crowd/crowd.glsl"

layout(local_size_x = crowd_lanes) in;

layout(binding = list_unit) uniform usamplerBuffer batches;

// A Vote for each droplet.
layout(binding = votes_image, rg32ui) restrict uniform uimageBuffer votes;
// How many are picked from each batch, and then from each block of batches.
layout(binding = tallies_image, r32ui) restrict uniform uimageBuffer tallies;
// A bit for each of an invocation's droplets, set if it is picked.
layout(binding = masks_image, r32ui) restrict uniform uimageBuffer masks;
layout(binding = sums_image, r32ui) restrict uniform uimage2D cells;

struct Batch {
    uint first;  // A serial number.
    uint count;
    uint first_vote;
};

Batch own_batch() {
    uvec4 texel = texelFetch(batches, int(gl_WorkGroupID.x));
    return Batch(texel.x, texel.y, texel.z);
}

struct Vote {
    ivec2 cell;
    float luck;    // Its own random number, from 0 to 1. It is picked if that is under its chance.
    float weight;  // That it has added to its cell.
    float sparse;  // In a spray no denser than this it is always picked. 0 if it is not drawn.
};

const float most_luck = 16384.0;

// Of each float it keeps the upper half.
uvec2 texel_of(Vote vote) {
    uvec2 rounded = floatBitsToUint(vec2(vote.weight, vote.sparse)) + 0x8000u;
    return uvec2(
        uint(vote.cell.x) | uint(vote.cell.y) << 9u | uint(int(vote.luck * most_luck)) << 18u,
        rounded.x >> 16u | rounded.y & 0xffff0000u);
}

Vote vote_from(uvec2 texel) {
    return Vote(ivec2(texel.x & 511u, (texel.x >> 9u) & 511u),
                (float(int(texel.x >> 18u)) + 0.5) / most_luck, uintBitsToFloat(texel.y << 16u),
                uintBitsToFloat(texel.y & 0xffff0000u));
}

Vote vote_of(Batch batch, uint index) {
    return vote_from(imageLoad(votes, int(batch.first_vote + index)).xy);
}

// A sum may pass under zero on its way, and wraps.
void add_to_cell(Vote vote, float times) {
    int amount = int(round(vote.weight * cell_unit * times));
    if (amount != 0) imageAtomicAdd(cells, vote.cell, uint(amount));
}
