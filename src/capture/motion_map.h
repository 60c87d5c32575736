#pragma once

#include "image/image.h"

// A frame of motion vectors. Red is 0.5 + dx / 2S and green 0.5 + dy / 2S, where d is the motion by
// the next frame, to the right and up, in shares of the picture, and S is the map's scale.
namespace springwater {

/// The largest dx or dy, in multiples of the scale. It is rounded up.
double longest_vector(const Image& map);

/// Takes a map whose alpha is the cover, as the renderer draws it, and makes it opaque, with the
/// cover in blue. A player reads the vector at the pixel that it is drawing, where the moving thing
/// has yet to arrive. So each is spread along its own way, forward and back, and a little around.
void spread_motion(Image& map, double scale, bool tiles);

}  // namespace springwater
