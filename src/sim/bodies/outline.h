#pragma once

#include <memory>
#include <optional>

#include "core/polygon.h"

namespace springwater {

/// A body's shape about its position, before it is turned. It never changes, so bodies and
/// snapshots share it, and it is cut into convex pieces only once.
class Outline {
public:
    static std::shared_ptr<const Outline> box(Vec2 size);
    static std::shared_ptr<const Outline> circle(double radius);
    /// The contours do not cross, and together they have an area.
    static std::shared_ptr<const Outline> polygon(std::vector<Contour> contours);

    Outline(std::vector<Contour> contours, std::optional<double> radius);

    /// A circle's is a polygon of the same area.
    std::span<const Contour> contours() const { return contours_; }
    /// If it is a circle.
    std::optional<double> radius() const { return radius_; }
    const Moments& moments() const { return moments_; }
    const Bounds& bounds() const { return bounds_; }
    /// No part of it is further than this from its position.
    double reach() const { return reach_; }
    /// What Box2D collides. A circle has none.
    std::span<const Contour> pieces() const { return pieces_; }
    /// The same without the finest detail, for a loose body. Two that meet cost the product of
    /// their pieces.
    std::span<const Contour> coarse_pieces() const { return coarse_pieces_; }

    /// Writes its contours turned by `angle`, reusing the space in `turned`.
    void turn(double angle, std::vector<Contour>& turned) const;

private:
    std::vector<Contour> contours_;
    std::optional<double> radius_;
    Moments moments_;
    Bounds bounds_;
    double reach_ = 0;
    std::vector<Contour> pieces_;
    std::vector<Contour> coarse_pieces_;
};

/// A polygon with the circle's own area.
Contour circle_contour(double radius);

}  // namespace springwater
