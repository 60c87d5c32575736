#version 450 core
// Moves each droplet by one tick, and meets it with the surface as it is after that tick.
#include "droplets/move.glsl"

// For each group, where its droplets begin and end.
layout(binding = list_unit) uniform usamplerBuffer batches;
layout(binding = detours_image, rgba32ui) restrict uniform uimageBuffer detours;

// How far straight behind it the first solid is. No tail is longer than half a second's flight, or
// a tenth of a second more if it merges.
float room_behind(Droplet droplet, BurstRecord burst) {
    vec2 tail = -droplet.velocity * clamp(droplet.age, 0.0, 0.6);
    Leg leg = Leg(droplet.position, droplet.position + tail, 1.0, 1.0);
    Strike strike = first_strike(burst.origin, leg, 0.0, no_node);
    return strike.blocker == no_node ? endless_room : strike.share * length(tail);
}

void note_detour(uint serial, Moved path, BurstRecord burst, bool newborn) {
    int texel = int(2u * (serial & work.detour_mask));
    float room_before = newborn ? 0.0 : uintBitsToFloat(imageLoad(detours, texel + 1).y);
    vec3 lengths = vec3(path.since, room_behind(path.droplet, burst), room_before);
    imageStore(detours, texel,
               floatBitsToUint(vec4(path.touching.position, path.touching.velocity)));
    imageStore(detours, texel + 1, uvec4(floatBitsToUint(lengths), packHalf2x16(path.off_solid)));
}

// True if it has died.
bool move(uint index, Droplet droplet, BurstRecord burst, float behind) {
    bool live = is_live(droplet.state);
    if (live) {
        Moved path = stepped(index, droplet, burst, behind);
        if (has.blockers) note_detour(work.first + index, path, burst, droplet.age + behind <= 0.0);
        droplet = path.droplet;
    } else {
        droplet.state = droplet_gone;
    }
    store_motion(index, droplet);
    store_rest(index, droplet);
    return live && !is_live(droplet.state);
}

// In a long run each invocation has several droplets, and reads a burst once for all that are in
// it.
void main() {
    uvec2 batch = texelFetch(batches, int(gl_WorkGroupID.x)).xy;
    uint index = batch.x + gl_LocalInvocationID.x;
    uint end = batch.y;
    uint deaths = 0u;
    while (index < end) {
        Droplet droplet = load_droplet(index);
        uint number = droplet.burst;
        BurstRecord burst = flight_at(number & work.burst_mask);
        // A burst that is parked comes here only when a blocker appears.
        float behind =
            has.blockers ? ticks_behind(number & work.burst_mask, work.tick) * work.seconds : 0.0;
        take_in_hand(burst);
        do {
            if (droplet.state != droplet_gone && move(index, droplet, burst, behind)) ++deaths;
            index += droplets_per_group;
            droplet = load_droplet(index);
        } while (index < end && droplet.burst == number);
    }
    count_deaths(deaths);
}
