#pragma once

#include <cstdint>
#include <vector>

#include "core/polygon.h"
#include "image/image.h"

namespace springwater {

/// How closely an outline follows its picture.
enum class Tracing : std::uint8_t {
    coarse,  ///< To about 1% of the longer side, which is enough for contacts.
    fine,    ///< To within a pixel, for what water must lie against.
    blocky,  ///< The same, with each pixel a sharp square.
};

/// The outline of where an image is at least half opaque, with its separate parts and its holes.
/// The image spans -0.5 to 0.5 each way, y up. Specks are left out.
std::vector<Contour> trace_silhouette(const Image& image, Tracing tracing = Tracing::coarse);

}  // namespace springwater
