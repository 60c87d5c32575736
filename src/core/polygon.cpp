#include "core/polygon.h"

#include <algorithm>

namespace springwater {
namespace {

double distance_to_side(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    const double share = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0;
    return length(point - from - along * share);
}

}  // namespace

bool sides_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    constexpr double touching = 1e-9;
    for (const int axis : {0, 1}) {
        if (std::min(a[axis], b[axis]) > std::max(c[axis], d[axis]) + touching ||
            std::min(c[axis], d[axis]) > std::max(a[axis], b[axis]) + touching)
            return false;
    }
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
    return std::min({distance_to_side(a, c, d), distance_to_side(b, c, d),
                     distance_to_side(c, a, b), distance_to_side(d, a, b)}) < touching;
}

Bounds bounds_of(std::span<const Contour> contours) {
    const Vec2 first = contours.front().front();
    Bounds bounds{{first.x, first.x}, {first.y, first.y}};
    for (const Contour& contour : contours) {
        for (const Vec2 corner : contour)
            bounds = {bounds.x.joined({corner.x, corner.x}), bounds.y.joined({corner.y, corner.y})};
    }
    return bounds;
}

Moments moments_of(std::span<const Contour> contours) {
    Moments moments;
    for (const Contour& contour : contours) {
        for_sides(contour, [&](Vec2 from, Vec2 to) {
            const double triangle = cross(from, to) / 2;
            moments.area += triangle;
            moments.centroid += triangle * (from + to) / 3.0;
            moments.polar += triangle * (dot(from, from) + dot(from, to) + dot(to, to)) / 6;
        });
    }
    if (moments.area == 0) return {};
    moments.centroid /= moments.area;
    moments.polar -= moments.area * dot(moments.centroid, moments.centroid);
    return moments;
}

double signed_area(std::span<const Vec2> contour) {
    double twice = 0;
    for_sides(contour, [&](Vec2 from, Vec2 to) { twice += cross(from, to); });
    return twice / 2;
}

bool crosses_itself(std::span<const Vec2> contour) {
    for (std::size_t i = 0; i + 2 < contour.size(); ++i) {
        for (std::size_t j = i + 2; j < contour.size() - (i == 0 ? 1 : 0); ++j) {
            if (sides_meet(contour[i], contour[i + 1], contour[j],
                           contour[(j + 1) % contour.size()]))
                return true;
        }
    }
    return false;
}

bool encloses(std::span<const Contour> contours, Vec2 point) {
    bool inside = false;
    for (const Contour& contour : contours) {
        for_sides(contour, [&](Vec2 from, Vec2 to) {
            if ((from.y > point.y) != (to.y > point.y) &&
                (turn(from, to, point) > 0) == (to.y > from.y))
                inside = !inside;
        });
    }
    return inside;
}

Contour simplified(std::span<const Vec2> contour, double tolerance) {
    // Douglas and Peucker's method, from the two corners that are furthest left and right.
    const auto extremes =
        std::ranges::minmax_element(contour, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
    const auto left = static_cast<std::size_t>(extremes.min - contour.begin());
    const auto right = static_cast<std::size_t>(extremes.max - contour.begin());
    std::vector<std::size_t> ahead{left, right};
    Contour kept;
    for (std::size_t from = left; !ahead.empty();) {
        std::size_t furthest = from;
        double most = tolerance;
        for (std::size_t i = from; i != ahead.back(); i = (i + 1) % contour.size()) {
            const double distance =
                distance_to_side(contour[i], contour[from], contour[ahead.back()]);
            if (distance <= most) continue;
            most = distance;
            furthest = i;
        }
        if (furthest != from) {
            ahead.push_back(furthest);
            continue;
        }
        from = ahead.back();
        ahead.pop_back();
        kept.push_back(contour[from]);
    }
    return kept;
}

}  // namespace springwater
