#pragma once

#include "core/polygon.h"

namespace springwater {

/// Where a pool's liquid lies at rest, in world units. It alone knows that this is a rectangle:
/// ask it for the floor at a place, and for what is wet.
class PoolShape {
public:
    PoolShape() = default;
    /// `width` is positive, and `level` is above `floor`.
    PoolShape(double left, double width, double floor, double level)
        : left_(left), width_(width), floor_(floor), level_(level) {}

    /// The y of the surface at rest.
    double level() const { return level_; }
    double floor_at(double /*x*/) const { return floor_; }
    /// The y of its deepest place.
    double lowest() const { return floor_; }
    double depth() const { return level_ - floor_; }

    /// From one end to the other.
    Range extent() const { return {left_, left_ + width_}; }
    double width() const { return width_; }
    /// The rectangle that holds it all.
    Bounds bounds() const { return {extent(), {floor_, level_}}; }

    /// Whether there is liquid at x, allowing for the rounding in `left + width`.
    bool spans(double x) const { return x >= left_ - 1e-9 && x <= left_ + width_ + 1e-9; }
    bool holds(Vec2 point) const { return spans(point.x) && bounds().y.contains(point.y); }
    /// The place in the liquid that is nearest to a point.
    Vec2 nearest(Vec2 point) const { return bounds().nearest(point); }
    bool overlaps(const PoolShape& other) const {
        return extent().overlaps(other.extent()) && bounds().y.overlaps(other.bounds().y);
    }

    bool operator==(const PoolShape&) const = default;

private:
    double left_ = -10;
    double width_ = 20;
    double floor_ = -3;
    double level_ = 0;
};

}  // namespace springwater
