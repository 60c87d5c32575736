#include "sim/bodies/pieces.h"

#include <algorithm>
#include <array>

namespace springwater {
namespace {

using Triangle = std::array<Vec2, 3>;

/// Takes corners off contours, the cheapest first, and never across another corner.
class CornerClipper {
public:
    struct Corner {
        Vec2 at;
        std::size_t contour = 0;
        std::size_t before = 0;
        std::size_t after = 0;
        double price = HUGE_VAL;
        bool clipped = false;
    };

    explicit CornerClipper(std::span<const Contour> contours) {
        for (const Contour& contour : contours) {
            const std::size_t first = corners_.size();
            const std::size_t count = contour.size();
            for (std::size_t i = 0; i < count; ++i) {
                corners_.push_back({contour[i], sizes_.size(), first + (i + count - 1) % count,
                                    first + (i + 1) % count});
            }
            sizes_.push_back(count);
        }
    }

    const Corner& operator[](std::size_t corner) const { return corners_[corner]; }
    std::size_t corner_count() const { return corners_.size(); }
    std::size_t size_of(std::size_t contour) const { return sizes_[contour]; }
    Triangle triangle_at(std::size_t corner) const {
        const Corner& own = corners_[corner];
        return {corners_[own.before].at, own.at, corners_[own.after].at};
    }

    /// Clips one, and returns it. `price_of(corner)` is infinite for one that must stay.
    std::optional<std::size_t> clip_cheapest(auto price_of) {
        const auto reprice = [&](std::size_t index) {
            Corner& corner = corners_[index];
            corner.price =
                corner.clipped || sizes_[corner.contour] < 3 ? HUGE_VAL : price_of(index);
            if (corner.price < HUGE_VAL && !is_empty(triangle_at(index))) corner.price = HUGE_VAL;
            return corner.price;
        };
        // Prices are kept between calls. They are all worked out again only when none is left.
        for (bool fresh = false; !corners_.empty();) {
            const auto cheapest = std::ranges::min_element(corners_, {}, &Corner::price);
            const auto index = static_cast<std::size_t>(cheapest - corners_.begin());
            if (cheapest->price == HUGE_VAL) {
                if (fresh) break;
                for (std::size_t other = 0; other < corners_.size(); ++other) reprice(other);
                fresh = true;
            } else if (reprice(index) < HUGE_VAL) {
                corners_[cheapest->before].after = cheapest->after;
                corners_[cheapest->after].before = cheapest->before;
                cheapest->clipped = true;
                --sizes_[cheapest->contour];
                for (const std::size_t near : {cheapest->before, index, cheapest->after})
                    reprice(near);
                return index;
            }
        }
        return std::nullopt;
    }

private:
    bool is_empty(Triangle t) const {
        if (turn(t[0], t[1], t[2]) == 0) return true;
        if (turn(t[0], t[1], t[2]) < 0) std::swap(t[0], t[2]);
        return std::ranges::none_of(corners_, [&](const Corner& other) {
            const Vec2 p = other.at;
            return !other.clipped && turn(t[2], t[0], p) >= 0 && turn(t[0], t[1], p) >= 0 &&
                   turn(t[1], t[2], p) >= 0 && p != t[0] && p != t[1] && p != t[2];
        });
    }

    std::vector<Corner> corners_;
    std::vector<std::size_t> sizes_;
};

/// Whether a line from one of a contour's corners toward a point starts into the solid.
bool heads_inside(const Contour& contour, std::size_t corner, Vec2 point) {
    const Vec2 before = contour[(corner + contour.size() - 1) % contour.size()];
    const Vec2 at = contour[corner];
    const Vec2 after = contour[(corner + 1) % contour.size()];
    const bool left_of_first = turn(before, at, point) > 0;
    const bool left_of_second = turn(at, after, point) > 0;
    return turn(before, at, after) > 0 ? left_of_first && left_of_second
                                       : left_of_first || left_of_second;
}

bool crosses_a_side(std::span<const Contour> contours, Vec2 a, Vec2 b) {
    bool crosses = false;
    for (const Contour& contour : contours) {
        for_sides(contour, [&](Vec2 c, Vec2 d) {
            crosses = crosses || (c != a && c != b && d != a && d != b && sides_meet(a, b, c, d));
        });
    }
    return crosses;
}

/// The solid contours, each with its holes joined to it by slits of no width. The rightmost corner
/// of the rightmost hole always has a clear line to a corner of the solid around it.
std::vector<Contour> with_slits(std::span<const Contour> shape) {
    const auto by_x = [](Vec2 corner) { return corner.x; };
    std::vector<Contour> contours(shape.begin(), shape.end());
    const auto holes = std::ranges::partition(
        contours, [](const Contour& contour) { return signed_area(contour) > 0; });
    const std::size_t solids = contours.size() - holes.size();
    for (Contour& hole : holes) std::ranges::rotate(hole, std::ranges::max_element(hole, {}, by_x));
    std::ranges::sort(holes, {},
                      [](const Contour& hole) { return std::pair(hole[0].x, hole[0].y); });

    for (; contours.size() > solids; contours.pop_back()) {
        Contour& hole = contours.back();
        std::vector<std::tuple<double, std::size_t, std::size_t>> ends;
        for (std::size_t solid = 0; solid < solids; ++solid) {
            for (std::size_t corner = 0; corner < contours[solid].size(); ++corner) {
                const Vec2 end = contours[solid][corner];
                if (heads_inside(contours[solid], corner, hole[0]) && heads_inside(hole, 0, end))
                    ends.emplace_back(length(end - hole[0]), solid, corner);
            }
        }
        std::ranges::sort(ends);
        for (const auto& [distance, solid, corner] : ends) {
            const auto end = contours[solid].begin() + static_cast<std::ptrdiff_t>(corner);
            if (crosses_a_side(contours, hole[0], *end)) continue;
            hole.insert(hole.end(), {hole[0], *end});
            contours[solid].insert(end + 1, hole.begin(), hole.end());
            break;
        }
    }
    return contours;
}

/// Two convex contours as one, if they share a side and that is convex too.
std::optional<Contour> merged(const Contour& a, const Contour& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (a[i] != b[(j + 1) % b.size()] || a[(i + 1) % a.size()] != b[j]) continue;
            Contour both;
            for (std::size_t k = 1; k < a.size(); ++k) both.push_back(a[(i + k) % a.size()]);
            for (std::size_t k = 1; k < b.size(); ++k) both.push_back(b[(j + k) % b.size()]);
            const std::size_t seam = a.size() - 1;
            if (turn(both.back(), both[0], both[1]) < 0 ||
                turn(both[seam - 1], both[seam], both[seam + 1]) < 0)
                return std::nullopt;
            return both;
        }
    }
    return std::nullopt;
}

}  // namespace

// Ear clipping, by the shortest cut, which keeps slivers few. Each ear is merged with the pieces
// beside it while that is convex.
std::vector<Contour> convex_pieces(std::span<const Contour> shape, std::size_t most_corners) {
    std::vector<Contour> pieces;
    for (const Contour& solid : with_slits(shape)) {
        CornerClipper clipper({&solid, 1});
        const auto cut_length = [&](std::size_t corner) {
            const Triangle ear = clipper.triangle_at(corner);
            return turn(ear[0], ear[1], ear[2]) > 0 ? length(ear[2] - ear[0]) : HUGE_VAL;
        };
        // The piece that was cut off along the side that starts at each corner.
        std::vector<std::optional<std::size_t>> beyond(solid.size());
        while (const std::optional<std::size_t> corner = clipper.clip_cheapest(cut_length)) {
            const Triangle ear = clipper.triangle_at(*corner);
            Contour piece(ear.begin(), ear.end());
            for (const auto neighbour : {beyond[clipper[*corner].before], beyond[*corner]}) {
                if (!neighbour) continue;
                std::optional<Contour> both = merged(piece, pieces[*neighbour]);
                if (!both || both->size() > most_corners) continue;
                piece = std::move(*both);
                pieces[*neighbour].clear();
            }
            beyond[clipper[*corner].before] = pieces.size();
            pieces.push_back(std::move(piece));
        }
    }
    std::erase(pieces, Contour());
    return pieces;
}

// Visvalingam and Whyatt's method: the corner that goes is the one whose triangle is smallest.
std::vector<Contour> coarsened(std::span<const Contour> shape, std::size_t spare_corners) {
    constexpr std::size_t fewest = 4;
    constexpr double tip_weight = 8;
    std::vector<bool> solid;
    for (const Contour& contour : shape) solid.push_back(signed_area(contour) > 0);
    CornerClipper clipper(shape);
    const auto area_lost = [&](std::size_t corner) {
        const std::size_t contour = clipper[corner].contour;
        if (solid[contour] && clipper.size_of(contour) <= fewest) return HUGE_VAL;
        const Triangle t = clipper.triangle_at(corner);
        const double twice_area = turn(t[0], t[1], t[2]);
        return twice_area > 0 ? tip_weight * twice_area : -twice_area;
    };
    const std::size_t budget = spare_corners + fewest * std::ranges::count(solid, true);
    for (std::size_t left = clipper.corner_count(); left > budget;) {
        const std::optional<std::size_t> corner = clipper.clip_cheapest(area_lost);
        if (!corner) break;
        left -= clipper.size_of(clipper[*corner].contour) < 3 ? 3 : 1;
    }

    std::vector<Contour> contours(shape.size());
    for (std::size_t corner = 0; corner < clipper.corner_count(); ++corner) {
        if (!clipper[corner].clipped)
            contours[clipper[corner].contour].push_back(clipper[corner].at);
    }
    std::erase_if(contours, [](const Contour& contour) { return contour.size() < 3; });
    return contours;
}

}  // namespace springwater
