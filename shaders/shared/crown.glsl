#pragma once
// A splash as a sheet. Liquid leaves the rim of the hollow, fast and leaning outward at first, then
// slower and more upright, and each bit of it flies freely. The sheet hangs between ribs, whose
// tips are its fingers. A place on a rib is named by its `order` of leaving: 0 is first, and 1
// last.
//
// The CPU traces the ribs by these functions, and the compute shader starts the drops by them.
#include "shared/hash.glsl"

// One part of a splash: its near wall, its far wall or its jet.
struct Crown {
    uint key;       // Both walls have the same, so that they meet at the sides.
    uint webs;      // Between its ribs. A jet has none, and one rib.
    float facing;   // -1 for the near wall, and 1 for the far one.
    float radius;   // Of the ring that it leaves from.
    float speed;    // Upward, of the first liquid.
    float rise;     // About the seconds for which that climbs. A `phase` is a time in these.
    float begins;   // Seconds after the hit.
    float flare;    // Outward speed, as a share of the upward.
    float lean;     // From -1 to 1: how much it is thrown to the right.
    float peak;     // Above 0 its middle is the highest, as a plume's is; below 0, its sides.
    float tilt;     // The far wall is faster by this share, and the near wall slower.
    float retreat;  // How quickly the tips draw back into the sheet.
    float tearing;  // How soon holes open, and how fast they grow.
    float strings;  // How long the fingers are.
    float girth;    // A finger's radius.
    float drop;     // A usual drop's.
    float froth;    // From 0 to 1: how white it is toward its rim.
    float stature;  // About the height that its fingers reach.
};

const float crown_throws_for = 0.75f;  // The phase at which the last liquid leaves.
const uint beads_each = 3u;  // The large drops that each finger ends in, one after another.

struct Rib {
    uint key;
    float side;    // From -1 at the left to 1 at the right.
    float vigour;  // Multiplies the crown's speed.
    float kick;    // The tip is faster still, by this share.
    float flare;
    float retreat;
    float girth;
};

// They are counted from the left. The first and the last belong to both walls.
inline Rib rib_of(Crown crown, uint index) {
    if (crown.webs == 0u)
        return Rib(hash(crown.key, 1u), 0.0f, 1.0f, 0.0f, 0.0f, crown.retreat, crown.girth);
    bool outermost = index == 0u || index == crown.webs;
    uint key = hash(crown.key, outermost ? (index == 0u ? 2u : 3u)
                                         : 4u + 2u * index + (crown.facing > 0.0f ? 1u : 0u));
    float share =
        (float(index) + (outermost ? 0.0f : 0.7f * (random(key, 0u) - 0.5f))) / float(crown.webs);
    // Evenly round a ring they would crowd at its sides, so they are spread a little.
    float side = mix(-cos(3.14159265f * share), 2.0f * share - 1.0f, 0.45f);
    float turn = 3.14159265f * (1.0f - share) * crown.facing;
    float lobes = 0.0f;
    for (uint wave = 1u; wave <= 3u; ++wave)
        lobes += sin(float(wave) * turn + 6.2831853f * random(crown.key, 100u + wave));
    float middle = 1.0f - side * side;
    float vigour = (1.0f + 0.06f * lobes) * (1.0f + 0.3f * crown.lean * side) *
                   (1.0f + crown.tilt * crown.facing * sqrt(max(middle, 0.0f))) *
                   (1.0f - max(crown.peak, 0.0f) * side * side + min(crown.peak, 0.0f) * middle);
    float boldness = random(key, 1u);
    return Rib(key, side, vigour, 0.22f * boldness * boldness - 0.06f,
               crown.flare * side * (0.85f + 0.3f * random(key, 2u)),
               crown.retreat * (1.15f - 0.3f * boldness),
               crown.girth * (0.75f + 0.6f * random(key, 3u)));
}

// No liquid leaves faster upward than this many times the crown's speed.
inline float most_vigour(Crown crown) {
    if (crown.webs == 0u) return 1.0f;
    return 1.18f * 1.16f * (1.0f + 0.3f * abs(crown.lean)) * (1.0f + crown.tilt);
}

// Nor further sideways than this, for each unit that it goes up.
inline float most_slant(Crown crown) {
    return 1.15f * crown.flare + 0.45f * abs(crown.lean) + 0.07f;
}

const float widest_foot = 1.6f;  // In multiples of the crown's radius.

// Where, when and how a bit of liquid leaves the surface.
struct Ejecta {
    float leaves;  // Seconds after the hit.
    float x;
    vec2 velocity;
};

inline Ejecta ejecta_of(Crown crown, Rib rib, float order) {
    float early = 1.0f - order;
    float up = crown.speed * rib.vigour * early * (1.0f + rib.kick * early * early * early);
    float curl = (crown.webs == 0u ? 0.04f : 0.07f) * early * early *
                 sin(7.0f * order + 6.2831853f * random(rib.key, 4u));
    float slant = rib.flare * (0.38f + 0.62f * early * early) + curl + 0.45f * crown.lean * early;
    return Ejecta(crown.begins + crown_throws_for * order * order * crown.rise,
                  rib.side * crown.radius * mix(0.8f, widest_foot, order * order),
                  vec2(up * slant, up));
}

// The order that a finger's tip has drawn back to: retreat × phase². What was beyond is drops.
inline float tip_order(Rib rib, float phase) {
    return rib.retreat * phase * phase;
}

// The phase at which it gets to an order.
inline float tip_phase(Rib rib, float order) {
    return sqrt(order / rib.retreat);
}

// As the wall falls, its fingers droop outward. This is how far a place that is `height` up has
// moved, for a share `nearness` of the way from the unbent rib to its tip.
const float most_droop = 0.5f;  // A share of the crown's stature.
inline vec2 droop_of(Crown crown, Rib rib, float phase, float nearness, float height) {
    float late = clamp((phase - 0.25f) / 0.9f, 0.0f, 1.0f);
    float bend =
        (crown.webs == 0u ? 0.0f : late * late * (3.0f - 2.0f * late)) * nearness * nearness;
    float way = clamp(1.6f * rib.side + 0.7f * (random(rib.key, 7u) - 0.5f), -1.0f, 1.0f);
    float room = min(2.0f * crown.flare, 1.0f) * most_droop * crown.stature * height /
                 (height + 0.2f * crown.stature);
    return bend * vec2(way * room, -0.5f * abs(way) * height);
}

// The far wall leaves its outermost ribs' drops to the near one.
inline uint shedding_ribs(Crown crown) {
    return crown.facing > 0.0f ? max(crown.webs, 2u) - 1u : crown.webs + 1u;
}

const float drop_swells_for = 0.14f;  // A share of the rise.
const float last_shed_order = 0.5f;
const float most_stray = 0.07f;  // A share of the crown's speed.

// A drop begins as a swelling on a finger, just before the tip draws back past it.
struct Shed {
    Rib rib;
    float order;
    float born;   // Seconds after the hit.
    float parts;  // When it leaves the tip.
    vec2 stray;   // Added to its velocity then.
    float radius;
};

// The first few for each rib are its beads. The rest are finer, the more of them there are.
inline Shed shed_of(Crown crown, uint index, uint key) {
    uint ribs = shedding_ribs(crown);
    uint turn = index / ribs;
    // They take turns from the two sides, so that a few drops are not all at one.
    uint nth = index % ribs;
    Rib rib = rib_of(crown, (((nth ^ crown.key) & 1u) == 0u ? nth / 2u : ribs - 1u - nth / 2u) +
                                (crown.facing > 0.0f ? 1u : 0u));
    float dice = random(key, 0u);
    float bulk = random(key, 1u);
    float order = last_shed_order * dice * dice;
    float radius =
        crown.drop * (0.28f + 0.6f * bulk * bulk * bulk) * pow(1.0f + float(turn) / 12.0f, -0.3f);
    float stray = most_stray * random(key, 2u);
    if (turn < beads_each) {
        // They come off at uneven times, a large one and then a smaller.
        float phase = turn == 0u ? 0.0f : 0.14f + 0.27f * (float(turn) + dice - 0.5f);
        order = tip_order(rib, phase);
        radius = crown.drop * rib.girth / crown.girth * (turn == 1u ? 0.55f : 0.9f) *
                 (0.5f + 1.15f * bulk * bulk * bulk);
        stray *= turn == 0u ? 0.15f : 0.5f;
        // A jet lets go of one large drop, and a satellite follows it.
        if (crown.webs == 0u) {
            radius = crown.drop * (turn == 0u ? 1.45f : 0.3f + 0.35f * bulk);
            stray *= 0.1f;
        }
    }
    order = min(order, last_shed_order);
    float parts = crown.begins + min(tip_phase(rib, order), 2.0f) * crown.rise;
    float born = max(parts - drop_swells_for * crown.rise,
                     ejecta_of(crown, rib, order).leaves + 0.08f * crown.rise);
    float heading = 6.2831853f * random(key, 3u);
    return Shed(rib, order, born, max(parts, born),
                crown.speed * stray * vec2(cos(heading), sin(heading)), radius);
}
