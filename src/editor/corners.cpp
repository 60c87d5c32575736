#include "editor/corners.h"

#include <algorithm>

#include "scene/table/schema.h"

namespace springwater::ui {

std::vector<CornerGrip> corner_grips(const Contour& points, double reach) {
    const Vec2 size = bounds_of({&points, 1}).size();
    if (std::max(size.x, size.y) < 6 * reach) return {};
    std::vector<CornerGrip> grips;
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        const Vec2 next = points[(corner + 1) % points.size()];
        grips.push_back({corner, false, points[corner]});
        if (length(next - points[corner]) > 4 * reach && points.size() < limits::polygon_points)
            grips.push_back({corner, true, (points[corner] + next) / 2.0});
    }
    return grips;
}

std::optional<CornerGrip> corner_grip_at(const Contour& points, Vec2 place, double reach) {
    const std::vector<CornerGrip> grips = corner_grips(points, reach);
    const auto away = [&](const CornerGrip& grip) { return length(grip.place - place); };
    const auto nearest = std::ranges::min_element(grips, {}, away);
    if (nearest == grips.end() || away(*nearest) > reach) return std::nullopt;
    return *nearest;
}

Contour with_corner_at(Contour points, CornerGrip grip, Vec2 place) {
    const Range range = parameter_of<&BodyDef::points>().range;
    place = {range.clamp(place.x), range.clamp(place.y)};
    if (grip.adds) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(grip.corner) + 1, place);
    } else {
        points[grip.corner] = place;
    }
    return points;
}

Contour without_corner(Contour points, std::size_t corner) {
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(corner));
    return points;
}

const char* flaw_in(const Contour& points) {
    constexpr double least_area = 1e-3;
    if (points.size() < 3) return "A polygon needs three corners.";
    if (crosses_itself(points)) return "A polygon's sides cannot cross.";
    if (std::abs(signed_area(points)) < least_area) return "A polygon cannot be flat.";
    return nullptr;
}

}  // namespace springwater::ui
