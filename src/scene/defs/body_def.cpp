#include "scene/defs/body_def.h"

#include <algorithm>

#include "sim/bodies/outline.h"

namespace springwater {
namespace {

/// The points counter-clockwise, without repeats such as a closing one.
Contour polygon_outline(Contour points) {
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() > 1 && points.front() == points.back()) points.pop_back();
    if (signed_area(points) < 0) std::ranges::reverse(points);
    return points;
}

}  // namespace

Vec2 BodyDef::extent() const {
    if (size) return *size;
    if (!sprite) return {1, 0.5};
    const double aspect = animation.shape(sprite).image->size.aspect();
    return Vec2(aspect, 1) * (2 / std::max(aspect, 1.0));
}

int BodyDef::steps_in_cycle() const {
    const Cels* const cels = animation.cels(sprite);
    return cels != nullptr ? steps.value_or(cels->legs ? 2 : 0) : 0;
}

std::vector<Contour> BodyDef::outline(bool close) const {
    if (shape == Shape::circle) return {circle_contour(radius, close)};
    if (shape == Shape::polygon) return {polygon_outline(points)};
    std::vector<Contour> contours{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    const Tracing closely = smooth ? Tracing::fine : Tracing::blocky;
    if (shape == Shape::sprite)
        contours = animation.shape(sprite).silhouettes->get(close ? closely : Tracing::coarse);
    const bool mirrored = mirror && shape == Shape::sprite;
    for (Contour& contour : contours) {
        for (Vec2& corner : contour) corner *= extent() * Vec2(mirrored ? -1 : 1, 1);
        if (mirrored)
            std::ranges::reverse(contour);  // So that what was solid does not become a hole.
    }
    return contours;
}

}  // namespace springwater
