#include "scene/defs/body_def.h"

#include <fmt/format.h>

#include <algorithm>

namespace springwater {
namespace {

/// Square units. Box2D's own tolerances are about this size.
constexpr double least_area = 1e-4;

Contour circle_outline(double radius) {
    constexpr int sides = 24;
    const double step = 2 * std::numbers::pi / sides;
    const double reach = radius * std::sqrt(step / std::sin(step));
    Contour contour;
    for (int corner = 0; corner < sides; ++corner)
        contour.push_back(direction(step * corner) * reach);
    return contour;
}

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
    const double aspect = sprite.image->size.aspect();
    return Vec2(aspect, 1) * (2 / std::max(aspect, 1.0));
}

std::vector<Contour> BodyDef::outline() const {
    if (shape == Shape::circle) return {circle_outline(radius)};
    if (shape == Shape::polygon) return {polygon_outline(points)};
    std::vector<Contour> contours{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    if (shape == Shape::sprite) contours = *sprite.silhouette;
    const bool mirrored = mirror && shape == Shape::sprite;
    for (Contour& contour : contours) {
        for (Vec2& corner : contour) corner *= extent() * Vec2(mirrored ? -1 : 1, 1);
        if (mirrored)
            std::ranges::reverse(contour);  // So that what was solid does not become a hole.
    }
    return contours;
}

std::optional<ShapeProblem> shape_problem(const BodyDef& body) {
    if (body.shape == Shape::sprite) {
        if (!body.sprite) return {{"shape", "has no sprite to take its outline from; give it one"}};
        if (body.sprite.silhouette->empty()) {
            return {{"sprite", fmt::format("has no area, because {} is all but clear; use a "
                                           "picture with an opaque part",
                                           to_utf8(body.sprite.path.filename()))}};
        }
    }
    const std::vector<Contour> outline = body.outline();
    if (body.shape == Shape::polygon) {
        if (outline[0].size() < 3) return {{"points", "has no area; give it three or more points"}};
        if (crosses_itself(outline[0])) {
            return {{"points", "crosses itself; list its points in order around its edge"}};
        }
    }
    if (moments_of(outline).area >= least_area) return std::nullopt;
    std::string_view key = body.shape == Shape::circle ? "radius" : "size";
    if (body.shape == Shape::polygon) key = "points";
    return {{key, fmt::format("has no area; change its {} to give it at least {} square units", key,
                              least_area)}};
}

}  // namespace springwater
