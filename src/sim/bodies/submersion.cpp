#include "sim/bodies/submersion.h"

namespace springwater {
namespace {

/// Green's theorem, a side at a time. The area of a shape under a curve is the area under its
/// upper sides less that under its lower ones, each cut off at the curve. That holds for any
/// outline, so concave shapes and holes need no clipping.
struct Integral {
    double area = 0;
    Vec2 moment{0};
    double cut = 0;

    /// Part of a side from `a` to `b`, under a ceiling that is straight above it.
    void add(Vec2 a, Vec2 b, double ceiling_a, double ceiling_b, double sign) {
        const double over_a = a.y - ceiling_a;
        const double over_b = b.y - ceiling_b;
        const Vec2 low_a(a.x, std::min(a.y, ceiling_a));
        const Vec2 low_b(b.x, std::min(b.y, ceiling_b));
        if ((over_a > 0) == (over_b > 0)) {
            add_trapezoid(low_a, low_b, over_a > 0, sign);
            return;
        }
        const Vec2 crossing = a + (b - a) * (over_a / (over_a - over_b));
        add_trapezoid(low_a, crossing, over_a > 0, sign);
        add_trapezoid(crossing, low_b, over_b > 0, sign);
    }

    void add_trapezoid(Vec2 a, Vec2 b, bool on_ceiling, double sign) {
        const double width = sign * (b.x - a.x);
        area += width * (a.y + b.y) / 2;
        moment.x += width * (a.x * (2 * a.y + b.y) + b.x * (a.y + 2 * b.y)) / 6;
        moment.y += width * (a.y * a.y + a.y * b.y + b.y * b.y) / 6;
        if (on_ceiling) cut += width;
    }
};

/// `level_at(x)` is straight between nodes that are `spacing` apart.
Submersion submersion_under(std::span<const Contour> contours, Vec2 origin, const Pool& pool,
                            double spacing, auto level_at) {
    const Range across{pool.shape().extent().min - origin.x, pool.shape().extent().max - origin.x};
    const bool flat = pool.waterway() == nullptr;
    const double floor = pool.shape().lowest() - origin.y;
    // From the floor to the surface. Where it is dry the two are one.
    const auto wet_at = [&](double x) {
        const double surface = level_at(origin.x + x);
        if (flat) return Range{floor, surface - origin.y};
        const double top = std::min(surface, pool.roof_at(origin.x + x));
        const double bottom =
            pool.is_wet(origin.x + x) ? std::min(pool.floor_at(origin.x + x), top) : top;
        return Range{bottom - origin.y, top - origin.y};
    };

    Integral under_surface;
    Integral under_floor;
    const auto add_side = [&](Vec2 from, Vec2 to) {
        // Going counter-clockwise, the upper sides run to the left.
        const double sign = to.x < from.x ? 1 : -1;
        const double first = across.clamp(std::min(from.x, to.x));
        const double last = across.clamp(std::max(from.x, to.x));
        if (first == last) return;
        const auto on_side = [&](double x) {
            return Vec2(x, from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x)));
        };
        if (flat) under_floor.add(on_side(first), on_side(last), floor, floor, sign);
        auto node = static_cast<std::size_t>((first - across.min) / spacing);
        Range wet = wet_at(first);
        for (double x = first; x < last;) {
            const double next = std::min(across.min + spacing * static_cast<double>(++node), last);
            const Range next_wet = wet_at(next);
            under_surface.add(on_side(x), on_side(next), wet.max, next_wet.max, sign);
            if (!flat) under_floor.add(on_side(x), on_side(next), wet.min, next_wet.min, sign);
            x = next;
            wet = next_wet;
        }
    };
    for (const Contour& contour : contours) for_sides(contour, add_side);

    // Out of the liquid the terms cancel, to within the rounding of the heights.
    const double area = under_surface.area - under_floor.area;
    if (area < 1e-6) return {};
    return {area, (under_surface.moment - under_floor.moment) / area,
            std::max(under_surface.cut, 0.0)};
}

}  // namespace

Submersion submersion_of(std::span<const Contour> contours, Vec2 origin, const Pool& pool) {
    return submersion_under(contours, origin, pool, pool.spacing(),
                            [&](double x) { return pool.surface_at(x); });
}

Submersion submersion_at_rest(std::span<const Contour> contours, Vec2 origin, const Pool& pool) {
    return submersion_under(contours, origin, pool,
                            pool.waterway() != nullptr ? pool.spacing() : pool.shape().width(),
                            [&](double x) { return pool.level_at(x); });
}

}  // namespace springwater
