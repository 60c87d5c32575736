#pragma once

#include "image/image.h"

namespace springwater {

/// Gives each clear pixel the colour of the nearest one that is not, so that filtering and video
/// compression have no black to drag in. If all are clear they take `otherwise`'s.
void bleed_colors(Image& image, Color otherwise);

/// Copies `source` into `target` at (x, y), and repeats its edge for `extrusion` pixels around.
void paste(const Image& source, Image& target, int x, int y, int extrusion = 0);

}  // namespace springwater
