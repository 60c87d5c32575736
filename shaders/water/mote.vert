#version 450 core
// Specks that hang in the liquid, at two distances. In a flow each is drawn twice, as the patterns
// are: see Shoreline::carried.
#include "water/specks.glsl"

layout(location = 0) out vec2 position;
layout(location = 1) out vec2 offset;      // From its centre.
layout(location = 2) flat out vec4 speck;  // Its light, and its radius.

void main() {
    int plane = speck_plane() % mote_planes;
    int set = speck_plane() / mote_planes;
    float across = 1.0 / (mote_cell + 0.45 * float(plane));
    float side = 1.0 / fitted(across);
    vec2 drifted = drift(vec2(0.05, -0.03)) * (1.0 + float(plane));
    carried = has.lapping ? 0.0 : water.carried;
    vec2 cell = speck_cell((pattern_at(water.specks_from) + drifted) / side);
    vec3 dice = pattern_random(cell, vec2(repeats_of(across), 0.0), uint(plane));
    vec2 within = 0.25 + 0.5 * dice.xy + 0.1 * sin(beat(0.7, view.shimmer) + 20.0 * dice.yz);
    vec2 centre = from_pattern((cell + within) * side - drifted);

    float strength =
        0.5 * water.motes * (0.65 + 0.35 * sin(beat(1.3, view.shimmer) + 40.0 * dice.x));
    if (has.flow) {
        // How far it has been carried is known by where it ends up.
        centre.x += bed_at(centre.x + bed_at(centre.x).carried[set]).carried[set];
        strength *= set == 0 ? water.first_set : 1.0 - water.first_set;
    }
    float under = max(wave_at(centre.x).height - centre.y, 0.0);
    // The reflection lies over it.
    strength *= exp(-0.2 * smooth_depth(centre, under)) *
                (1.0 - 0.8 * water.reflection * exp(-1.5 * under / water.scale));
    speck = vec4(strength * daylight(), (0.008 + 0.02 * dice.z * dice.z * side) * water.scale);
    offset = speck_corner() * (speck.w + 0.5 * view.pixel);
    position = centre + offset;
    place_speck(position, dice.z >= 0.45);
}
