#pragma once
// Three questions about the blockers. Each is answered from their exact sides, in their own axes,
// so it does not matter how thin or how fast they are. Points are from `origin`.
#include "shared/blocker_tree.glsl"

// Whether a point is inside a blocker: a line from it to the right crosses an odd number of sides.
inline bool is_buried(Place origin, vec2 point, float moment) {
    origin = origin_in_tile(origin, point);
    Tree blockers = all_blockers();
    Probe around = world_probe(origin, point, point, 0.0f);
    bool inside = false;
    uint blocker = no_node;
    while (!inside && (blocker = next_leaf(blockers, around, blocker)) != no_node) {
        Solid solid = solid_at(blockers, blocker, origin);
        vec2 own = into_axes(solid, point, moment);
        Probe right = Probe(own, vec2(corners_of(solid.sides, 1u).to.x - own.x, 0.0f), solid.skin);
        uint leaf = no_node;
        while ((leaf = next_leaf(solid.sides, right, leaf)) != no_node) {
            Corners side = corners_of(solid.sides, leaf);
            bool ends_above = side.to.y > own.y;
            if ((side.from.y > own.y) != ends_above &&
                (wedge(side.to - side.from, own - side.from) > 0.0f) == ends_above)
                inside = !inside;
        }
    }
    return inside;
}

// The nearest point of any blocker, as the tick ends.
struct Nearby {
    float gap;    // To it. It is the reach that was asked for if there is none so near.
    vec2 normal;  // From it, or zero if there is none.
    vec2 pace;    // Its velocity, in units per tick.
};

inline Nearby nearest_blocker(Place origin, vec2 point, float reach) {
    origin = origin_in_tile(origin, point);
    Tree blockers = all_blockers();
    Probe around = world_probe(origin, point, point, reach);
    Nearby nearest = Nearby(reach, vec2(0.0f), vec2(0.0f));
    uint blocker = no_node;
    while ((blocker = next_leaf(blockers, around, blocker)) != no_node) {
        Solid solid = solid_at(blockers, blocker, origin);
        vec2 own = into_axes(solid, point, 1.0f);
        uint leaf = no_node;
        while ((leaf = next_leaf(solid.sides, Probe(own, vec2(0.0f), nearest.gap), leaf)) !=
               no_node) {
            Corners side = corners_of(solid.sides, leaf);
            vec2 along = side.to - side.from;
            vec2 away = own - side.from;
            away -= along * clamp(dot(away, along) / dot(along, along), 0.0f, 1.0f);
            float gap = length(away);
            if (gap > 0.0f && gap < nearest.gap)
                nearest = Nearby(gap, turned_by(away / gap, solid.rotation), pace_of(solid, own));
        }
    }
    return nearest;
}

// A straight piece of a path, between two moments of the tick.
struct Leg {
    vec2 from;
    vec2 to;
    float begins;
    float ends;
};

// Where a leg meets a blocker.
struct Strike {
    uint blocker;  // Its leaf, or no_node if it meets none.
    float share;   // Of the leg; 1 if it meets none.
    vec2 point;
    // The rest is for the end of the tick, were it to stay on the blocker until then.
    vec2 carried;
    vec2 normal;
    vec2 pace;
    float skin;
};

// The share of its way at which a probe comes within its margin of a side's outer face, or 1 if it
// does not. One that is already nearer than that may come no nearer.
inline float share_to_side(Probe probe, Corners side, float skin) {
    float size = length(side.to - side.from);
    vec2 along = (side.to - side.from) / size;
    vec2 start = probe.from - side.from;
    float height = wedge(start, along);
    float descent = wedge(along, probe.way);
    float room = max(height - probe.margin, 0.0f);
    if (height < -skin || descent <= room) return 1.0f;

    // Between reaching the margin and reaching the side's line, it must be over the side itself.
    float share = room / descent;
    float enters = dot(start + share * probe.way, along);
    float leaves = dot(start + clamp(height / descent, share, 1.0f) * probe.way, along);
    return max(enters, leaves) >= -skin && min(enters, leaves) <= size + skin ? share : 1.0f;
}

// The first blocker, other than `ignored`, that a leg comes within `clearance` of. A leg that
// starts inside one is let out.
inline Strike first_strike(Place origin, Leg leg, float clearance, uint ignored) {
    origin = origin_in_tile(origin, leg.from);
    Tree blockers = all_blockers();
    Probe around = world_probe(origin, leg.from, leg.to, clearance);
    Strike first = Strike(no_node, 1.0f, leg.to, leg.to, vec2(0.0f), vec2(0.0f), 0.0f);
    uint blocker = no_node;
    while ((blocker = next_leaf(blockers, around, blocker)) != no_node) {
        if (blocker == ignored) continue;
        Solid solid = solid_at(blockers, blocker, origin);
        // Seen from a blocker that turns, the leg is a curve. It gets a chord for each 0.2 radians.
        float chords = min(floor(abs(solid.turned) * (leg.ends - leg.begins) / 0.2f) + 1.0f, 32.0f);
        vec2 from = into_axes(solid, leg.from, leg.begins);
        for (float chord = 0.0f; chord < first.share * chords; chord += 1.0f) {
            float done = (chord + 1.0f) / chords;
            vec2 to =
                into_axes(solid, mix(leg.from, leg.to, done), mix(leg.begins, leg.ends, done));
            Probe probe = Probe(from, to - from, max(clearance, solid.skin));
            float soonest = 1.0f;
            vec2 along = vec2(1.0f, 0.0f);
            uint leaf = no_node;
            while ((leaf = next_leaf(solid.sides, probe, leaf)) != no_node) {
                Corners side = corners_of(solid.sides, leaf);
                float share = share_to_side(probe, side, solid.skin);
                if (share < soonest) along = side.to - side.from;
                soonest = min(soonest, share);
            }
            float share = (chord + soonest) / chords;
            if (soonest < 1.0f && share < first.share) {
                vec2 own = from + soonest * probe.way;
                first = Strike(blocker, share,
                               out_of_axes(solid, own, mix(leg.begins, leg.ends, share)),
                               solid.position + turned_by(own, solid.rotation),
                               turned_by(normalize(vec2(along.y, -along.x)), solid.rotation),
                               pace_of(solid, own), solid.skin);
            }
            from = to;
        }
    }
    return first;
}
