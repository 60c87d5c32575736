#version 450 core
// Moves each droplet by one tick, and meets it with the surface as it is after that tick.
#include "common/variant.glsl"
#include "droplets/step.glsl"
#include "droplets/surface_table.glsl"

// For each group, where its droplets begin and end.
layout(binding = list_unit) uniform usamplerBuffer batches;
layout(binding = blockers_unit) uniform samplerBuffer blocker_table;
layout(binding = detours_image, rgba32ui) restrict uniform uimageBuffer detours;

vec4 blocker_texel(uint index) {
    return texelFetch(blocker_table, int(index));
}

// The pool of the burst in hand, and the way from it to the burst's origin.
Surface home;
vec2 from_home;

float surface_over(BurstRecord burst, vec2 position) {
    return height_at(home, from_home.x + position.x) - from_home.y;
}

bool within_walls(BurstRecord burst, vec2 position) {
    float x = from_home.x + position.x;
    return spans(home, x) && floor_at(home, x) < 5e8;  // Beside a container, the floor is the sky.
}

bool fell_into(uint pool, BurstRecord burst, vec2 position, float dropped) {
    Surface surface = surfaces[pool];
    vec2 at = offset_between(surface.origin, burst.origin) + position;
    return spans(surface, at.x) && at.y + dropped >= floor_at(surface, at.x) &&
           at.y < height_at(surface, at.x);
}

#include "shared/droplet_step.glsl"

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

// True if it has died. A parked droplet is `behind` by so many seconds.
bool move(uint index, Droplet stored, BurstRecord burst, bool parked, float behind) {
    bool live = is_live(stored.state);
    Droplet droplet = stored;
    if (live) {
        droplet = fly(droplet, burst.gravity, burst.drag, behind);
        droplet.age += behind;
        uint serial = work.first + index;
        Moved path =
            moved(droplet, burst, Stepping(burst.key + serial, work.surface_count, work.seconds));
        if (has.blockers) note_detour(serial, path, burst, droplet.age <= 0.0);
        droplet = path.droplet;
    } else {
        droplet.state = droplet_gone;
    }
    if (parked) {
        droplet.age = stored.age;
    } else {
        store_motion(index, droplet);
    }
    if (!parked || droplet.state != stored.state) store_rest(index, droplet);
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
        float behind = ticks_behind(number & work.burst_mask, work.tick) * work.seconds;
        bool parked = !has.blockers && parked_at(number & work.burst_mask) != 0u;
        home = surfaces[min(burst.pool, most_surfaces - 1u)];
        from_home = offset_between(home.origin, burst.origin);
        do {
            if (droplet.state != droplet_gone && move(index, droplet, burst, parked, behind))
                ++deaths;
            index += droplets_per_group;
            droplet = load_droplet(index);
        } while (index < end && droplet.burst == number);
    }
    count_deaths(deaths);
}
