#pragma once

#include <span>

#include "core/polygon.h"
#include "sim/water/pool.h"

namespace springwater {

/// The part of a shape that is in a pool's liquid.
struct Submersion {
    double area = 0;
    Vec2 centre{0};        ///< Of that area, from the shape's own origin.
    double waterline = 0;  ///< How much of the surface, measured across, is inside the shape.
};

/// Exact for the surface as it is drawn. The contours are offsets from `origin`, in the world's
/// axes.
Submersion submersion_of(std::span<const Contour> contours, Vec2 origin, const Pool& pool);

/// The same, were the water still.
Submersion submersion_at_rest(std::span<const Contour> contours, Vec2 origin, const Pool& pool);

}  // namespace springwater
