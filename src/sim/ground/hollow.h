#pragma once

#include <optional>

#include "core/polygon.h"

namespace springwater {

/// The space in a container that holds liquid, in the container's own axes: a hole in it, or a
/// pocket that is closed by a straight line across its mouth.
struct Hollow {
    Contour space;  ///< Counter-clockwise.
    bool has_mouth = false;
    // The circle that holds it, however the container turns.
    Vec2 centre{0};
    double radius = 0;

    bool operator==(const Hollow&) const = default;
};

/// The hollow of a shape that `point` is in. With no point, or with one in no hollow, it is the
/// largest, and a mouth that faces `up` counts for more than one that does not.
std::optional<Hollow> find_hollow(std::span<const Contour> shape, Vec2 up,
                                  std::optional<Vec2> point = {});

/// Takes away what is painted inside the hollow, such as a highlight.
void clear_hollow(std::vector<Contour>& shape, const Hollow& hollow);

}  // namespace springwater
