#pragma once

#include <optional>
#include <vector>

#include "core/polygon.h"

// Editing a polygon by its corners. Places are in the body's own axes.
namespace springwater::ui {

/// A handle on a polygon's edge.
struct CornerGrip {
    std::size_t corner = 0;
    bool adds = false;  ///< It is on the side after that corner, and makes a new one there.
    Vec2 place{0};

    bool operator==(const CornerGrip&) const = default;
};

/// `reach` is how near the cursor must be to take one. A polygon that they would cover has none,
/// and nor does a short side.
std::vector<CornerGrip> corner_grips(const Contour& points, double reach);
/// The nearest that is in reach.
std::optional<CornerGrip> corner_grip_at(const Contour& points, Vec2 place, double reach);

/// These two may give a polygon that is not sound.
Contour with_corner_at(Contour points, CornerGrip grip, Vec2 place);
Contour without_corner(Contour points, std::size_t corner);

/// Why a body could not have these corners, or null if it could.
const char* flaw_in(const Contour& points);

}  // namespace springwater::ui
