#pragma once
// Reads the table of blockers that sim/spray/blocker_table.h describes. Whoever includes this has
// first said where the table is:
//
//   vec4 blocker_texel(uint index)

// The z of the cross product: positive if `b` is counter-clockwise from `a`.
inline float wedge(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// `v` turned by the angle whose cosine and sine are `by`.
inline vec2 turned_by(vec2 v, vec2 by) {
    return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

// A binary tree of boxes. Node n is texel `base + n`, and its children are 2n and 2n + 1. The root
// is 1, and the leaves begin at `leaves`.
struct Tree {
    uint base;
    uint leaves;
};

const uint no_node = 0u;

// A node's two opposite corners. If it is the leaf for a side, they are that side's ends.
struct Corners {
    vec2 from;
    vec2 to;
};

inline Corners corners_of(Tree tree, uint node) {
    vec4 texel = blocker_texel(tree.base + node);
    return Corners(vec2(texel.x, texel.y), vec2(texel.z, texel.w));
}

// What a search looks for: all that is within `margin` of a straight line.
struct Probe {
    vec2 from;
    vec2 way;
    float margin;
};

// A line misses a box only if x, y or the line's own normal separates them.
inline bool reaches(Probe probe, Corners box) {
    vec2 reach = 0.5f * abs(box.to - box.from) + probe.margin;
    vec2 apart = 0.5f * (box.from + box.to) - probe.from - 0.5f * probe.way;
    vec2 run = abs(probe.way);
    return abs(apart.x) <= reach.x + 0.5f * run.x && abs(apart.y) <= reach.y + 0.5f * run.y &&
           abs(wedge(probe.way, apart)) <= run.y * reach.x + run.x * reach.y;
}

// Passes over a node and all under it: up while it is a second child, and then one across.
inline uint node_after(uint node) {
    uint next = (node + 1u) >> uint(findLSB(node + 1u));
    return next == 1u ? no_node : next;
}

// The next leaf that the probe reaches. A search begins and ends with no_node, and needs no stack.
inline uint next_leaf(Tree tree, Probe probe, uint leaf) {
    uint node = leaf == no_node ? min(tree.leaves, 1u) : node_after(leaf);
    while (node != no_node) {
        bool reached = reaches(probe, corners_of(tree, node));
        if (reached && node >= tree.leaves) break;
        node = reached ? 2u * node : node_after(node);
    }
    return node;
}

// The tree that has a leaf for each blocker. Its boxes are in the world's own coordinates, which
// are coarse far out, so they only serve to pass over what is nowhere near.
inline Tree all_blockers() {
    vec4 header = blocker_texel(0u);
    return Tree(uint(header.x), uint(header.y));
}

// The table has a tile's blockers and those of the tile on each side. This moves an origin by whole
// tiles, so that a point which has gone round any number of times is in the middle one.
inline Place origin_in_tile(Place origin, vec2 point) {
    vec4 header = blocker_texel(0u);
    float left = header.z;
    float width = header.w;
    if (width > 0.0f)
        origin.part.x -=
            width * floor((float(origin.whole.x) - left + origin.part.x + point.x) / width);
    return origin;
}

inline Probe world_probe(Place origin, vec2 from, vec2 to, float margin) {
    return Probe(vec2(origin.whole) + (origin.part + from), to - from, margin);
}

// One blocker, and its motion in the last tick.
struct Solid {
    vec2 position;  // At the end of the tick, from the origin that it was asked for by.
    vec2 rotation;  // The cosine and the sine, then.
    vec2 moved;
    float turned;  // Radians.
    float skin;    // A distance that rounding cannot carry a point across.
    Tree sides;    // In its own axes. The solid is on a side's left.
};

inline Solid solid_at(Tree blockers, uint leaf, Place origin) {
    uint first = blockers.base + 2u * blockers.leaves + 3u * (leaf - blockers.leaves);
    vec4 place = blocker_texel(first);
    vec4 motion = blocker_texel(first + 1u);
    vec4 rest = blocker_texel(first + 2u);
    vec2 position = offset_between(origin, Place(ivec2(place.x, place.y), vec2(place.z, place.w)));
    return Solid(position, vec2(motion.x, motion.y), vec2(motion.z, motion.w), rest.x,
                 1e-4f + 1e-6f * (abs(position.x) + abs(position.y) + rest.y),
                 Tree(uint(rest.z), uint(rest.w)));
}

// A `moment` goes from 0 as the tick begins to 1 as it ends.
inline vec2 rotation_at(Solid solid, float moment) {
    float angle = (moment - 1.0f) * solid.turned;
    return turned_by(solid.rotation, vec2(cos(angle), sin(angle)));
}

inline vec2 into_axes(Solid solid, vec2 point, float moment) {
    return turned_by(point - solid.position + (1.0f - moment) * solid.moved,
                     rotation_at(solid, moment) * vec2(1.0f, -1.0f));
}

inline vec2 out_of_axes(Solid solid, vec2 own, float moment) {
    return solid.position - (1.0f - moment) * solid.moved +
           turned_by(own, rotation_at(solid, moment));
}

// The velocity of one of its points as the tick ends, in units per tick.
inline vec2 pace_of(Solid solid, vec2 own) {
    vec2 arm = turned_by(own, solid.rotation);
    return solid.moved + solid.turned * vec2(-arm.y, arm.x);
}
