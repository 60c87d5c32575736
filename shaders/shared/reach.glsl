#pragma once
// How far each effect reaches. Shaders draw with these, and the CPU bounds its passes with them.

const float aura_reach = 3.0f;     // Where a glow ends, in multiples of its own reach.
const float aura_depth = 0.35f;    // How far under the surface it ends.
const float base_feather = 0.22f;  // The height over which the `splash` part fades in.
const float band_overlap = 0.12f;  // How far under the surface the band begins.
const float merge_fade = 0.25f;    // How far under it a merging droplet's weight ends.

// A crown's weight is e^(inside / softness). It ends this many times the softness outside.
const float sheet_fringe = 4.5f;

// How much of a fitted picture is left clear at each edge.
const int fit_margin_percent = 4;
// How many columns past its last wet one a surface may be drawn, up a bank.
const int shore_columns = 6;

// The band's top, given the surface's height at its front edge and at its far shore.
inline float band_top(float band, float front, float shore) {
    return max(band + 0.3f * shore, front + 0.12f * band);
}

// Foam shows where 1.05 amount - 1.9 depth - holes > 0, with the depth in the patterns' units.
const float most_foam = 1.3f;
const float least_holes = -0.55f;
inline float foam_lace(float amount, float depth, float holes) {
    return 1.05f * amount - 1.9f * depth - max(holes, least_holes);
}
inline float foam_depth(float amount) {
    return (1.05f * amount - least_holes) / 1.9f;
}

// How many cells lie across each of the patterns' units: crust's plates, and foam's larger holes.
const float crust_frequency = 0.85f;
const float foam_frequency = 3.6f;

// The side of a cell of the finest grid of motes and of embers, in the patterns' units, and how
// many grids there are of each.
const float mote_cell = 0.55f;
const int mote_planes = 2;
const float ember_cell = 0.6f;
const int ember_planes = 3;

// A body's shading depends on its outline only this far in from it, and the toon outline's width.
const float edge_shading = 0.15f;

// How far a ribbon's ragged edges reach from its middle, in radii.
inline float ribbon_reach(float torn) {
    return 1.4f + 1.5f * torn;
}

// Mist's radius and stretch, as shares of a droplet's.
const float mist_size = 0.35f;
const float mist_stretch = 0.2f;

// The least radius that is drawn, in pixels. Pixel art's always holds a pixel's centre.
const float least_radius = 0.6f;
const float least_hard_radius = 0.71f;
const float least_merging_radius = 1.3f;

// Young liquid is thick and stringy, and draws in to drops as `youth` falls from `merge` to 0.
inline float merging_size(float merge, float youth) {
    return 1.6f + 0.5f * merge + 1.7f * youth;
}
inline float merging_stretch(float stretch, float youth) {
    return stretch + 0.1f * youth;
}
