// The GPU's side of shared/droplet_step.glsl: where the water and the solids are.
#include "common/variant.glsl"
#include "droplets/step.glsl"
#include "droplets/surface_table.glsl"

layout(binding = blockers_unit) uniform samplerBuffer blocker_table;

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

void take_in_hand(BurstRecord burst) {
    home = surfaces[min(burst.pool, most_surfaces - 1u)];
    from_home = offset_between(home.origin, burst.origin);
}

// One tick of a live droplet of the burst in hand, which has been parked for `behind` seconds.
Moved stepped(uint index, Droplet droplet, BurstRecord burst, float behind) {
    droplet = fly(droplet, burst.gravity, burst.drag, behind);
    droplet.age += behind;
    return moved(droplet, burst,
                 Stepping(burst.key + work.first + index, work.surface_count, work.seconds));
}
