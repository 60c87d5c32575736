#pragma once

#include <memory>
#include <optional>

#include "sim/ground/hollow.h"

namespace springwater {

/// A body's shape about its position, before it is turned. It never changes, so bodies and
/// snapshots share it, and it is cut into convex pieces only once.
class Outline {
public:
    static std::shared_ptr<const Outline> box(Vec2 size);
    static std::shared_ptr<const Outline> circle(double radius, bool close = false);
    /// The contours do not cross, and together they have an area.
    static std::shared_ptr<const Outline> polygon(std::vector<Contour> contours,
                                                  std::optional<Hollow> hollow = {});

    Outline(std::vector<Contour> contours, std::optional<double> radius,
            std::optional<Hollow> hollow = {});

    /// A circle's is a polygon of the same area.
    std::span<const Contour> contours() const { return contours_; }
    /// If it is a circle.
    std::optional<double> radius() const { return radius_; }
    /// If it is a container.
    const std::optional<Hollow>& hollow() const { return hollow_; }
    const Moments& moments() const { return moments_; }
    const Bounds& bounds() const { return bounds_; }
    /// No part of it is further than this from its position.
    double reach() const { return reach_; }
    /// What Box2D collides. A circle has none.
    std::span<const Contour> pieces() const { return pieces_; }
    /// The same without the finest detail, for a loose body. Two that meet cost the product of
    /// their pieces.
    std::span<const Contour> coarse_pieces() const { return coarse_pieces_; }

    /// A few sides in a row, so that a search can pass over them together.
    struct Strip {
        Bounds bounds;
        Contour corners;  ///< One more than its sides.
    };
    std::span<const Strip> strips() const { return strips_; }

    /// Writes its contours turned by `angle`, reusing the space in `turned`. A hollow is filled,
    /// since it keeps out the liquid around it.
    void turn(double angle, std::vector<Contour>& turned) const;

private:
    std::vector<Contour> contours_;
    std::optional<double> radius_;
    std::optional<Hollow> hollow_;
    Moments moments_;
    Bounds bounds_;
    double reach_ = 0;
    std::vector<Strip> strips_;
    std::vector<Contour> pieces_;
    std::vector<Contour> coarse_pieces_;
};

/// A polygon with the circle's own area. A `close` one is for water to lie against.
Contour circle_contour(double radius, bool close = false);

}  // namespace springwater
