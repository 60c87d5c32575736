#pragma once

#include "core/polygon.h"

// Shapes as Box2D needs them. A shape here is any number of contours, solids and holes.

namespace springwater {

/// Cuts a shape into convex pieces of at most `most_corners` each. Every cut joins two of its own
/// corners, so a straight side stays whole and nothing that slides along it can catch.
std::vector<Contour> convex_pieces(std::span<const Contour> shape, std::size_t most_corners);

/// The shape with at most `spare_corners` more than four for each solid part, where that can be
/// done. The smallest details go first, and notches are filled sooner than tips are cut.
std::vector<Contour> coarsened(std::span<const Contour> shape, std::size_t spare_corners);

}  // namespace springwater
