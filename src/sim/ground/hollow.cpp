#include "sim/ground/hollow.h"

#include <algorithm>
#include <numeric>

namespace springwater {
namespace {

/// Which corners are on the convex hull, in the contour's order. It is Andrew's monotone chain.
std::vector<std::size_t> hull_corners(const Contour& contour) {
    std::vector<std::size_t> order(contour.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(contour[i].x, contour[i].y); });
    std::vector<std::size_t> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t kept = hull.size() + 1;
        for (const std::size_t next : order) {
            while (hull.size() > kept &&
                   turn(contour[hull[hull.size() - 2]], contour[hull.back()], contour[next]) <= 0)
                hull.pop_back();
            hull.push_back(next);
        }
        hull.pop_back();
        std::ranges::reverse(order);
    }
    std::ranges::sort(hull);
    return hull;
}

/// Every hole, and every pocket between a solid and its hull. A pocket's mouth is its last side.
std::vector<Hollow> hollows_of(std::span<const Contour> shape) {
    std::vector<Hollow> hollows;
    for (const Contour& contour : shape) {
        if (signed_area(contour) < 0) {
            hollows.push_back({{contour.rbegin(), contour.rend()}});
            continue;
        }
        const std::vector<std::size_t> hull = hull_corners(contour);
        for (std::size_t side = 0; side < hull.size(); ++side) {
            Contour pocket{contour[hull[side]]};
            for (std::size_t i = hull[side]; i != hull[(side + 1) % hull.size()];)
                pocket.push_back(contour[i = (i + 1) % contour.size()]);
            std::ranges::reverse(pocket);
            hollows.push_back({std::move(pocket), true});
        }
    }
    return hollows;
}

}  // namespace

std::optional<Hollow> find_hollow(std::span<const Contour> shape, Vec2 up,
                                  std::optional<Vec2> point) {
    // The sides of a wine glass are larger pockets than its bowl.
    constexpr double askew = 0.05;
    const Vec2 size = bounds_of(shape).size();
    std::vector<Hollow> hollows = hollows_of(shape);
    std::erase_if(hollows, [&](const Hollow& hollow) {
        return signed_area(hollow.space) < 0.01 * size.x * size.y;
    });
    if (hollows.empty()) return std::nullopt;

    Hollow best = std::ranges::max(hollows, {}, [&](const Hollow& hollow) {
        const Vec2 mouth = hollow.space.front() - hollow.space.back();
        const bool upright = !hollow.has_mouth || cross(up, mouth) > 0.5 * length(mouth);
        return std::pair(point && encloses({&hollow.space, 1}, *point),
                         signed_area(hollow.space) * (upright ? 1 : askew));
    });
    best.centre = bounds_of({&best.space, 1}).centre();
    for (const Vec2 corner : best.space)
        best.radius = std::max(best.radius, length(corner - best.centre));
    return best;
}

void clear_hollow(std::vector<Contour>& shape, const Hollow& hollow) {
    std::erase_if(shape, [&](const Contour& contour) {
        return std::ranges::all_of(contour, [&](Vec2 corner) {
            return encloses({&hollow.space, 1}, corner) &&
                   std::ranges::find(hollow.space, corner) == hollow.space.end();
        });
    });
}

}  // namespace springwater
