#version 450 core
// Moves each droplet by one tick, and meets it with the surface as it is after that tick.
#include "common/variant.glsl"
#include "droplets/step.glsl"
#include "droplets/surface_table.glsl"

layout(binding = blockers_unit) uniform samplerBuffer blocker_table;
layout(binding = detours_image, rgba32ui) restrict uniform uimageBuffer detours;

vec4 blocker_texel(uint index) {
    return texelFetch(blocker_table, int(index));
}

float surface_over(BurstRecord burst, vec2 position) {
    Surface home = surfaces[burst.pool];
    vec2 origin = offset_between(home.origin, burst.origin);
    return height_at(home, origin.x + position.x) - origin.y;
}

bool within_walls(BurstRecord burst, vec2 position) {
    Surface home = surfaces[burst.pool];
    float x = offset_between(home.origin, burst.origin).x + position.x;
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

void main() {
    if (!has_droplet()) return;
    Droplet droplet = load_own();
    if (droplet.state == droplet_gone) return;
    if (droplet.state == droplet_landing) {
        droplet.state = droplet_gone;
    } else {
        BurstRecord burst = flight_at(droplet.burst & work.burst_mask);
        uint serial = work.first + gl_GlobalInvocationID.x;
        Moved path =
            moved(droplet, burst, Stepping(burst.key + serial, work.surface_count, work.seconds));
        if (has.blockers) note_detour(serial, path, burst, droplet.age <= 0.0);
        droplet = path.droplet;
        if (!is_live(droplet.state)) count_death();
    }
    store_own(droplet);
}
