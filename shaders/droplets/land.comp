#version 450 core
// As integrate.comp, for bursts that are parked: it changes only the states of their droplets.
#include "droplets/move.glsl"

// For each group, where its droplets begin and end, which are all of one burst, and how far the
// highest wave is above that burst's origin.
layout(binding = list_unit) uniform usamplerBuffer batches;

void main() {
    uvec3 batch = texelFetch(batches, int(gl_WorkGroupID.x)).xyz;
    uint first = batch.x + gl_LocalInvocationID.x;
    uint slot = load_droplet(batch.x).burst & work.burst_mask;
    BurstRecord burst = flight_at(slot);
    float behind = ticks_behind(slot, work.tick) * work.seconds;
    float after = behind + work.seconds;
    float crest = uintBitsToFloat(batch.z);

    // Most fly on above it. The others are noted first, so that they are all stepped together.
    uint due = 0u;
    uint bit = 1u;
    for (uint index = first; index < batch.y; index += droplets_per_group, bit <<= 1u) {
        Droplet droplet = load_droplet(index);
        bool flies_on = droplet.state == droplet_flying &&
                        droplet.age + after + work.seconds < burst.lifetime &&
                        fly(droplet, burst.gravity, burst.drag, after).position.y > crest;
        due |= flies_on || droplet.state == droplet_gone ? 0u : bit;
    }

    take_in_hand(burst);
    uint deaths = 0u;
    for (; due != 0u; due &= due - 1u) {
        uint index = first + uint(findLSB(due)) * droplets_per_group;
        Droplet droplet = load_droplet(index);
        bool live = is_live(droplet.state);
        droplet.state = live ? stepped(index, droplet, burst, behind).droplet.state : droplet_gone;
        store_rest(index, droplet);
        if (live && !is_live(droplet.state)) ++deaths;
    }
    count_deaths(deaths);
}
