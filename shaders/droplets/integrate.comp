#version 450 core
// Moves each droplet by one tick, and meets it with the surface as it is after that tick.
#include "common/surfaces.glsl"
#include "droplets/step.glsl"

// The height of its own pool's surface at a droplet, from the burst's origin.
float surface_over(Droplet droplet, BurstRecord burst) {
    Surface home = surfaces[burst.pool];
    vec2 origin = offset_between(home.origin, burst.origin);
    return height_at(home, origin.x + droplet.position.x) - origin.y;
}

bool within_walls(Droplet droplet, BurstRecord burst) {
    Surface home = surfaces[burst.pool];
    return spans(home, offset_between(home.origin, burst.origin).x + droplet.position.x);
}

// `dropped` is how far it fell in this tick, so that it cannot skip a shallow pool.
uint state_from_above(Droplet droplet, BurstRecord burst, float dropped) {
    for (uint pool = 0u; pool < work.surface_count; ++pool) {
        Surface surface = surfaces[pool];
        vec2 at = offset_between(surface.origin, burst.origin) + droplet.position;
        if (catches(burst, pool) && spans(surface, at.x) && at.y + dropped >= -surface.depth &&
            at.y < height_at(surface, at.x)) {
            return droplet_landing;
        }
    }
    return droplet_flying;
}

Droplet moved(Droplet droplet) {
    bool waiting = droplet.age <= 0.0;
    droplet.age += work.seconds;
    if (droplet.age <= 0.0) return droplet;

    BurstRecord burst = flight_at(droplet.burst & work.burst_mask);
    bool hidden = droplet.state == droplet_hidden;
    if (waiting && hidden) droplet = release(droplet, burst, surface_over(droplet, burst));
    float before = droplet.position.y;
    droplet = fly(droplet, burst.gravity, burst.drag, min(work.seconds, droplet.age));
    if (hidden) {
        droplet.state = state_from_below(droplet, burst, surface_over(droplet, burst),
                                         within_walls(droplet, burst));
    } else {
        droplet.state = state_from_above(droplet, burst, max(before - droplet.position.y, 0.0));
    }
    if (droplet.age >= burst.lifetime) droplet.state = droplet_gone;
    if (!is_live(droplet.state)) count_death();
    return droplet;
}

void main() {
    if (!has_droplet()) return;
    Droplet droplet = load_own();
    if (droplet.state == droplet_gone) return;
    if (droplet.state == droplet_landing) {
        droplet.state = droplet_gone;
    } else {
        droplet = moved(droplet);
    }
    store_own(droplet);
}
