// A crowd is a spray so dense that most of its droplets cannot be told apart. Each adds its weight
// to one cell of a coarse grid. Enough to cover each place about once are then picked, taken off
// the grid and drawn as usual, and what is left on the grid is drawn as a blur. Where the spray is
// thin, every droplet is picked.
//
// Where a share f is picked, each is drawn 1 / √f times as strong. Their grain then has the
// contrast that all the droplets' would have had.
//
// A weight is what the droplet would add to all its pixels: halvings of the light or, if it merges,
// to the field. Sums are integers, and the picked are listed in a fixed order, so the same moment
// gives the same bytes.
#include "common/variant.glsl"
#include "droplets/pass.glsl"

// A cell's sum grows by this when each of its pixels gains a weight of 1.
const float cell_unit = 16384.0;

// So much weight is opaque, or wholly liquid.
float saturation() {
    return has.merging ? 16.0 : 8.0;
}

// The blur is nowhere denser than this many times the thinnest cell beside it, so it never reaches
// past the spray's edge. More are picked there, to make up for it.
const float steepest = 3.0;
