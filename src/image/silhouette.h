#pragma once

#include <vector>

#include "core/polygon.h"
#include "image/image.h"

namespace springwater {

/// The outline of where an image is at least half opaque, with its separate parts and its holes.
/// The image spans -0.5 to 0.5 each way, y up. It is good to about 1% of the longer side, and
/// specks are left out.
std::vector<Contour> trace_silhouette(const Image& image);

}  // namespace springwater
