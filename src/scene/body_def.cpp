#include "scene/body_def.h"

#include <fmt/format.h>

#include <algorithm>

namespace springwater {
namespace {

/// Square units. Box2D's own tolerances are about this size.
constexpr double least_area = 1e-4;

Loop circle_outline(double radius) {
    constexpr int sides = 24;
    const double step = 2 * std::numbers::pi / sides;
    const double reach = radius * std::sqrt(step / std::sin(step));
    Loop loop;
    for (int corner = 0; corner < sides; ++corner) loop.push_back(direction(step * corner) * reach);
    return loop;
}

/// The points counter-clockwise, without repeats such as a closing one.
Loop polygon_outline(Loop points) {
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

std::vector<Loop> BodyDef::outline() const {
    if (shape == Shape::circle) return {circle_outline(radius)};
    if (shape == Shape::polygon) return {polygon_outline(points)};
    std::vector<Loop> loops{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    if (shape == Shape::sprite) loops = *sprite.silhouette;
    const bool mirrored = mirror && shape == Shape::sprite;
    for (Loop& loop : loops) {
        for (Vec2& corner : loop) corner *= extent() * Vec2(mirrored ? -1 : 1, 1);
        if (mirrored) std::ranges::reverse(loop);  // So that what was solid does not become a hole.
    }
    return loops;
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
    const std::vector<Loop> outline = body.outline();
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
