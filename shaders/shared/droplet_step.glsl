// One tick of one droplet, for the compute shader and for the CPU's tracers alike. Whoever includes
// this has first said where the water is. Positions are from the burst's origin.
//
//   float surface_over(burst, position)              the y of the surface of the burst's own pool
//   bool within_walls(burst, position)               of that pool
//   bool fell_into(pool, burst, position, dropped)   whether it is under that pool's surface, and
//                                                    was over its floor before it fell by `dropped`
//   bool has.blockers                                whether there are any: see blocker_tree.glsl
#include "shared/droplet_contact.glsl"

// What a droplet's step is given, apart from its burst.
struct Stepping {
    uint key;  // Of its random numbers: its burst's key, plus its index in the burst.
    uint pool_count;
    float seconds;  // Of a tick.
};

struct Moved {
    Droplet droplet;
    uint met;  // The pool whose surface it reached in this tick, or no_pool.
    // The rest is for drawing. Until it first touched a solid in this tick it flew freely.
    Droplet touching;  // As it was then.
    float since;       // Seconds from then to the tick's end, or 0 if it touched none.
    vec2 off_solid;    // From the nearest solid to it, or zero if none is within four radii.
};

inline Moved untouched(Droplet droplet) {
    return Moved(droplet, no_pool, droplet, 0.0f, vec2(0.0f));
}

// The pool that a flying droplet has fallen into on its way between two points, or no_pool.
inline uint pool_met(BurstRecord burst, uint pool_count, vec2 from, vec2 to) {
    float dropped = max(from.y - to.y, 0.0f);
    for (uint pool = 0u; pool < pool_count; ++pool) {
        if (catches(burst, pool) && fell_into(pool, burst, to, dropped)) return pool;
    }
    return no_pool;
}

// A splash's droplets wait their turn on a line that knows nothing of solids. This is whether one
// has come between a droplet and the splash, or has swept over where it waits, by this moment.
inline bool is_cut_off(BurstRecord burst, vec2 waited_at, vec2 position, float moment) {
    Leg leg = Leg(waited_at, waited_at, 0.0f, moment);
    for (int test = 0; test < 2; ++test) {
        if (first_strike(burst.origin, leg, 0.0f, no_node).blocker != no_node) return true;
        leg = Leg(vec2(0.0f), position, moment, moment);
    }
    return false;
}

// Flies a droplet for the last `flown` seconds of the tick, and turns it aside at each solid. Every
// leg of its path is checked, so it ends on the side of each wall that it began on.
inline Moved deflected(Droplet start, BurstRecord burst, Stepping stepping, float flown) {
    const uint most_strikes = 4u;
    Moved path = untouched(fly(start, burst.gravity, burst.drag, flown));
    Leg leg = Leg(start.position, path.droplet.position, 1.0f - flown / stepping.seconds, 1.0f);
    bool bubble = burst.shape == shape_bubble;
    uint ridden = no_node;
    for (uint strikes = 1u; strikes <= most_strikes + 1u; ++strikes) {
        float clearance = ridden == no_node ? clearance_of(start, burst) : 0.0f;
        Strike strike = first_strike(burst.origin, leg, clearance, ridden);
        if (strike.blocker == no_node) break;
        if (ridden != no_node) {
            path.droplet.state = droplet_gone;  // It is squeezed between two.
            break;
        }
        leg = Leg(strike.point, strike.point, mix(leg.begins, 1.0f, strike.share), 1.0f);
        float left = (1.0f - leg.begins) * stepping.seconds;
        if (strikes == 1u) {
            path.touching.position = strike.point;
            path.touching.velocity = mix(start.velocity, path.droplet.velocity, strike.share);
            path.since = left;
        }
        // It does not bounce out of shallow water.
        if (start.state != droplet_hidden &&
            pool_met(burst, stepping.pool_count, start.position, strike.point) != no_pool)
            break;

        vec2 carried = strike.pace / stepping.seconds;
        vec2 onward = rebound(path.droplet.velocity - carried, strike.normal,
                              bubble ? 1e30f : softest_bounce(burst, stepping.seconds),
                              hash(stepping.key + strikes, uint(1000.0f * start.age)));
        // A bubble slides, and keeps the velocity at which it would rise.
        if (!bubble) path.droplet.velocity = carried + onward;
        leg.to = strike.carried;
        if (strikes == most_strikes) {
            ridden = strike.blocker;  // It is in a corner, and goes wherever that does.
        } else {
            // It aims a little off the solid, or it would strike every side of a hollow curve.
            leg.to += onward * left + strike.normal * (strike.skin + 0.08f * length(onward) * left);
        }
    }
    path.droplet.position = leg.to;
    return path;
}

// Lets the nearest solid hold a droplet that has come from `start`, and soak it up if it is at
// rest.
inline Moved held(Moved path, Droplet start, BurstRecord burst, Stepping stepping, float flown) {
    Droplet droplet = path.droplet;
    float seconds = stepping.seconds;
    float reach = max(4.0f * droplet.radius, holding_gap(droplet, burst, 1e30f, seconds));
    Nearby solid = nearest_blocker(burst.origin, droplet.position, reach);
    path.off_solid = solid.normal * solid.gap;
    float travelled = length(droplet.position - start.position - solid.pace * (flown / seconds));
    if (solid.gap >= holding_gap(droplet, burst, travelled, seconds)) return path;

    bool bubble = burst.shape == shape_bubble;
    if (!bubble) {
        if (!clings(droplet, burst, solid, hash(stepping.key, 0u), seconds)) return path;
        path.droplet = run_along(droplet, burst, solid, flown);
        path.off_solid += path.droplet.position - droplet.position;
        if (path.since == 0.0f) {
            path.touching = start;
            path.since = flown;
        }
    }
    // One that hangs from an underside will drip instead.
    if (bubble || solid.normal.y > -0.5f)
        path.droplet = soak(path.droplet, burst, travelled / flown, flown);
    return path;
}

inline Moved moved(Droplet droplet, BurstRecord burst, Stepping stepping) {
    bool waiting = droplet.age <= 0.0f;
    bool hidden = droplet.state == droplet_hidden;
    vec2 waited_at = droplet.position;
    droplet.age += stepping.seconds;
    float flown = clamp(droplet.age, 0.0f, stepping.seconds);
    if (waiting && hidden && flown > 0.0f)
        droplet = release(droplet, burst, surface_over(burst, droplet.position));

    Moved result = untouched(droplet);
    if (has.blockers) {
        // A solid may also have appeared around it.
        float moment = 1.0f - flown / stepping.seconds;
        if ((flown > 0.0f && is_buried(burst.origin, droplet.position, moment)) ||
            (waiting && is_splash(burst) &&
             is_cut_off(burst, waited_at, droplet.position, moment))) {
            result.droplet.state = droplet_gone;
            return result;
        }
    }
    if (flown == 0.0f) return result;

    if (has.blockers) {
        burst.gravity = gravity_on(droplet, burst);
        result = held(deflected(droplet, burst, stepping, flown), droplet, burst, stepping, flown);
        if (result.droplet.state == droplet_gone) return result;
        if (result.since > 0.0f && !hidden && burst.tumbling_gravity > 0.0f)
            result.droplet.state = droplet_tumbling;
    } else {
        result.droplet = fly(droplet, burst.gravity, burst.drag, flown);
    }
    vec2 position = result.droplet.position;
    if (hidden) {
        result.droplet.state = state_from_below(
            result.droplet, burst, surface_over(burst, position), within_walls(burst, position));
        if (result.droplet.state == droplet_landing) result.met = burst.pool;
    } else {
        result.met = pool_met(burst, stepping.pool_count, droplet.position, position);
        if (result.met != no_pool) result.droplet.state = droplet_landing;
    }
    if (droplet.age >= burst.lifetime) result.droplet.state = droplet_gone;
    return result;
}
