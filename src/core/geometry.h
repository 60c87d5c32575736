#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace springwater {

/// A point or an offset in world units, y up. Doubles keep a distant pool as exact as a near one.
using Vec2 = glm::dvec2;

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` is counter-clockwise from `a`.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// The x and y for which `x * a + y * b` is `sum`.
inline Vec2 solve(Vec2 a, Vec2 b, Vec2 sum) {
    return Vec2(cross(sum, b), cross(a, sum)) / cross(a, b);
}

/// The unit vector `angle` radians counter-clockwise from the x axis.
inline Vec2 direction(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// `v` turned by the angle whose direction() is `by`.
inline Vec2 rotated(Vec2 v, Vec2 by) {
    return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// Eases from 0 at `from` to 1 at `to`.
inline double ramp(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// A closed interval.
struct Range {
    double min = 0;
    double max = 0;

    bool contains(double value) const { return value >= min && value <= max; }
    bool overlaps(Range other) const { return min < other.max && other.min < max; }
    double clamp(double value) const { return std::clamp(value, min, max); }
    double size() const { return max - min; }
    double middle() const { return (min + max) / 2; }
    Range joined(Range other) const { return {std::min(min, other.min), std::max(max, other.max)}; }
    /// What the two have in common. Its size is negative if that is nothing.
    Range within(Range other) const { return {std::max(min, other.min), std::min(max, other.max)}; }
    bool operator==(const Range&) const = default;
};

/// The size of a picture in pixels.
struct Size {
    int width = 0;
    int height = 0;

    std::size_t area() const { return static_cast<std::size_t>(width) * height; }
    double aspect() const { return static_cast<double>(width) / height; }
    bool operator==(const Size&) const = default;
};

}  // namespace springwater
