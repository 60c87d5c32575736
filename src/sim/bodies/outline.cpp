#include "sim/bodies/outline.h"

#include <box2d/b2_settings.h>

#include <algorithm>
#include <numbers>

#include "sim/bodies/pieces.h"

namespace springwater {
namespace {

/// Without the slivers and the tiny sides that Box2D cannot use.
std::vector<Contour> solid_pieces(std::span<const Contour> shape) {
    std::vector<Contour> pieces = convex_pieces(shape, b2_maxPolygonVertices);
    for (Contour& piece : pieces) piece = simplified(piece, 1e-4);
    std::erase_if(pieces, [](const Contour& piece) { return signed_area(piece) < 1e-6; });
    return pieces;
}

void add_strips(const Contour& contour, std::vector<Outline::Strip>& strips) {
    constexpr std::size_t sides_each = 16;
    for (std::size_t first = 0; first < contour.size(); first += sides_each) {
        Contour corners;
        for (std::size_t i = first; i <= std::min(first + sides_each, contour.size()); ++i)
            corners.push_back(contour[i % contour.size()]);
        strips.push_back({bounds_of({&corners, 1}), corners});
    }
}

}  // namespace

Contour circle_contour(double radius, bool close) {
    const int sides = close ? 128 : 24;
    const double step = 2 * std::numbers::pi / sides;
    // Each side's triangle has the area of its sector: r'² sin(step) = r² step.
    const double reach = radius * std::sqrt(step / std::sin(step));
    Contour contour;
    for (int corner = 0; corner < sides; ++corner)
        contour.push_back(direction(step * corner) * reach);
    return contour;
}

std::shared_ptr<const Outline> Outline::box(Vec2 size) {
    const Vec2 half = size / 2.0;
    return polygon({{-half, {half.x, -half.y}, half, {-half.x, half.y}}});
}

std::shared_ptr<const Outline> Outline::circle(double radius, bool close) {
    return std::make_shared<const Outline>(std::vector<Contour>{circle_contour(radius, close)},
                                           radius);
}

std::shared_ptr<const Outline> Outline::polygon(std::vector<Contour> contours,
                                                std::optional<Hollow> hollow) {
    return std::make_shared<const Outline>(std::move(contours), std::nullopt, std::move(hollow));
}

Outline::Outline(std::vector<Contour> contours, std::optional<double> radius,
                 std::optional<Hollow> hollow)
    : contours_(std::move(contours)),
      radius_(radius),
      hollow_(std::move(hollow)),
      moments_(moments_of(contours_)),
      bounds_(bounds_of(contours_)) {
    for (const Contour& contour : contours_) {
        for (const Vec2 corner : contour) reach_ = std::max(reach_, length(corner));
        add_strips(contour, strips_);
    }
    if (radius_) return;
    pieces_ = solid_pieces(contours_);
    constexpr std::size_t spare_corners = 60;
    const std::vector<Contour> coarse = coarsened(contours_, spare_corners);
    coarse_pieces_ = coarse == contours_ ? pieces_ : solid_pieces(coarse);
}

void Outline::turn(double angle, std::vector<Contour>& turned) const {
    // A circle's polygon stays upright, or its corners would rock it.
    const Vec2 by = direction(radius_ ? 0 : angle);
    turned.resize(contours_.size() + (hollow_ ? 1 : 0));
    for (std::size_t i = 0; i < turned.size(); ++i) {
        const Contour& contour = i < contours_.size() ? contours_[i] : hollow_.value().space;
        turned[i].resize(contour.size());
        std::ranges::transform(contour, turned[i].begin(),
                               [&](Vec2 corner) { return rotated(corner, by); });
    }
}

}  // namespace springwater
