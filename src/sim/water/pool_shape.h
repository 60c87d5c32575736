#pragma once

#include <cmath>

#include "core/polygon.h"

namespace springwater {

/// The rectangle that a pool's liquid lies in at rest, in world units. Ground may take some of it,
/// and flow may go above it, so ask the Pool for the floor at a place, and for what is wet.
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
    /// The x between its ends that is a whole number of widths from this one.
    double wrapped(double x) const { return x - width_ * std::floor((x - left_) / width_); }
    /// The place in the liquid that is nearest to a point.
    Vec2 nearest(Vec2 point) const { return bounds().nearest(point); }
    PoolShape moved_by(Vec2 offset) const {
        return {left_ + offset.x, width_, floor_ + offset.y, level_ + offset.y};
    }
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
