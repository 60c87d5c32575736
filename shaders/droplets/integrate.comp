#version 450 core
// Moves each droplet by one tick, and meets it with the surface as it is after that tick.
#include "droplets/step.glsl"
#include "droplets/surface_table.glsl"

float surface_over(BurstRecord burst, vec2 position) {
    Surface home = surfaces[burst.pool];
    vec2 origin = offset_between(home.origin, burst.origin);
    return height_at(home, origin.x + position.x) - origin.y;
}

bool within_walls(BurstRecord burst, vec2 position) {
    Surface home = surfaces[burst.pool];
    return spans(home, offset_between(home.origin, burst.origin).x + position.x);
}

bool fell_into(uint pool, BurstRecord burst, vec2 position, float dropped) {
    Surface surface = surfaces[pool];
    vec2 at = offset_between(surface.origin, burst.origin) + position;
    return spans(surface, at.x) && at.y + dropped >= -surface.depth &&
           at.y < height_at(surface, at.x);
}

#include "shared/droplet_step.glsl"

void main() {
    if (!has_droplet()) return;
    Droplet droplet = load_own();
    if (droplet.state == droplet_gone) return;
    if (droplet.state == droplet_landing) {
        droplet.state = droplet_gone;
    } else {
        BurstRecord burst = flight_at(droplet.burst & work.burst_mask);
        droplet = moved(droplet, burst, work.surface_count, work.seconds).droplet;
        if (!is_live(droplet.state)) count_death();
    }
    store_own(droplet);
}
