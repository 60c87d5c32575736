// One tick of one droplet, for the compute shader and for the CPU's tracers alike. Whoever includes
// this has first said where the water is. Positions are from the burst's origin.
//
//   float surface_over(burst, position)              the y of the surface of the burst's own pool
//   bool within_walls(burst, position)               of that pool
//   bool fell_into(pool, burst, position, dropped)   whether it is under that pool's surface, and
//                                                    was over its floor before it fell by `dropped`

struct Moved {
    Droplet droplet;
    uint met;  // The pool whose surface it reached in this tick, or no_pool.
};

inline Moved moved(Droplet droplet, BurstRecord burst, uint pool_count, float seconds) {
    Moved result;
    result.met = no_pool;
    bool waiting = droplet.age <= 0.0f;
    droplet.age += seconds;
    if (droplet.age > 0.0f) {
        bool hidden = droplet.state == droplet_hidden;
        if (waiting && hidden)
            droplet = release(droplet, burst, surface_over(burst, droplet.position));
        float before = droplet.position.y;
        droplet = fly(droplet, burst.gravity, burst.drag, min(seconds, droplet.age));

        if (hidden) {
            droplet.state = state_from_below(droplet, burst, surface_over(burst, droplet.position),
                                             within_walls(burst, droplet.position));
            if (droplet.state == droplet_landing) result.met = burst.pool;
        } else {
            float dropped = max(before - droplet.position.y, 0.0f);
            for (uint pool = 0u; pool < pool_count; ++pool) {
                if (catches(burst, pool) && fell_into(pool, burst, droplet.position, dropped)) {
                    droplet.state = droplet_landing;
                    result.met = pool;
                    break;
                }
            }
        }
        if (droplet.age >= burst.lifetime) droplet.state = droplet_gone;
    }
    result.droplet = droplet;
    return result;
}
