#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace springwater {

/// The corners of a closed polygon. Counter-clockwise is solid, and clockwise is a hole.
using Contour = std::vector<Vec2>;

/// Calls `visit(from, to)` for each side, including the one that closes the contour.
void for_sides(std::span<const Vec2> contour, auto visit) {
    for (std::size_t i = 0; i < contour.size(); ++i)
        visit(contour[i], contour[(i + 1) % contour.size()]);
}

/// An upright rectangle.
struct Bounds {
    Range x;
    Range y;

    /// `reach` is half its size.
    static Bounds around(Vec2 centre, Vec2 reach) {
        return {{centre.x - reach.x, centre.x + reach.x}, {centre.y - reach.y, centre.y + reach.y}};
    }

    Vec2 centre() const { return {x.middle(), y.middle()}; }
    Vec2 size() const { return {x.size(), y.size()}; }
    Bounds joined(const Bounds& other) const { return {x.joined(other.x), y.joined(other.y)}; }
    Bounds within(const Bounds& other) const { return {x.within(other.x), y.within(other.y)}; }
    Vec2 nearest(Vec2 point) const { return {x.clamp(point.x), y.clamp(point.y)}; }
    bool operator==(const Bounds&) const = default;
};

/// Grows `all` to hold `more`. Either may be nothing.
inline void join(std::optional<Bounds>& all, const std::optional<Bounds>& more) {
    if (more) all = all ? all->joined(*more) : *more;
}

/// How a flat shape's area is spread.
struct Moments {
    double area = 0;
    Vec2 centroid{0};
    double polar = 0;  ///< The integral of distance² from the centroid.
};

Bounds bounds_of(std::span<const Contour> contours);
Moments moments_of(std::span<const Contour> contours);

/// Negative if the contour runs clockwise.
double signed_area(std::span<const Vec2> contour);

/// Twice the area of a triangle, and positive if going from a through b to c turns left.
inline double turn(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - a);
}

/// Whether the side from a to b crosses or touches the one from c to d.
bool sides_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// Whether two sides that are not neighbours cross or touch.
bool crosses_itself(std::span<const Vec2> contour);

/// Whether a point is inside an odd number of the contours.
bool encloses(std::span<const Contour> contours, Vec2 point);

/// Where a side meets the upright line at x. It must not be upright itself.
inline double y_on_side(Vec2 from, Vec2 to, double x) {
    return from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
}
/// The contour without the corners that lie within `tolerance` of the rest.
Contour simplified(std::span<const Vec2> contour, double tolerance);

}  // namespace springwater
