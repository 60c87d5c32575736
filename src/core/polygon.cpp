#include "core/polygon.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace springwater {
namespace {

/// Positive if going from a through b to c turns left.
double turn(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - a);
}

double distance_to_side(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    const double share = squared > 0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0;
    return length(point - from - along * share);
}

bool sides_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    constexpr double touching = 1e-9;
    for (const int axis : {0, 1}) {
        if (std::min(a[axis], b[axis]) > std::max(c[axis], d[axis]) + touching ||
            std::min(c[axis], d[axis]) > std::max(a[axis], b[axis]) + touching) {
            return false;
        }
    }
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
    return std::min({distance_to_side(a, c, d), distance_to_side(b, c, d),
                     distance_to_side(c, a, b), distance_to_side(d, a, b)}) < touching;
}

bool is_convex(std::span<const Vec2> loop) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (turn(loop[i], loop[(i + 1) % loop.size()], loop[(i + 2) % loop.size()]) < 0)
            return false;
    }
    return true;
}

Loop corner_triangle(const Loop& loop, std::size_t corner) {
    return {loop[(corner + loop.size() - 1) % loop.size()], loop[corner],
            loop[(corner + 1) % loop.size()]};
}

/// The corner that can be cut off by the shortest cut, which keeps slivers few.
std::optional<std::size_t> best_ear(const Loop& loop) {
    std::optional<std::size_t> best;
    double shortest = 0;
    for (std::size_t corner = 0; corner < loop.size(); ++corner) {
        const Loop ear = corner_triangle(loop, corner);
        const double cut = length(ear[2] - ear[0]);
        if (turn(ear[0], ear[1], ear[2]) <= 0 || (best && cut >= shortest)) continue;
        const auto inside = [&](Vec2 point) {
            return turn(ear[0], ear[1], point) >= 0 && turn(ear[1], ear[2], point) >= 0 &&
                   turn(ear[2], ear[0], point) >= 0 && std::ranges::find(ear, point) == ear.end();
        };
        if (std::ranges::any_of(loop, inside)) continue;
        best = corner;
        shortest = cut;
    }
    return best;
}

/// The two loops as one, if they share a side.
std::optional<Loop> joined(const Loop& a, const Loop& b) {
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (a[i] != b[(j + 1) % b.size()] || a[(i + 1) % a.size()] != b[j]) continue;
            Loop both;
            for (std::size_t k = 1; k < a.size(); ++k) both.push_back(a[(i + k) % a.size()]);
            for (std::size_t k = 1; k < b.size(); ++k) both.push_back(b[(j + k) % b.size()]);
            return both;
        }
    }
    return std::nullopt;
}

}  // namespace

Bounds bounds_of(std::span<const Loop> loops) {
    const Vec2 first = loops.front().front();
    Bounds bounds{{first.x, first.x}, {first.y, first.y}};
    for (const Loop& loop : loops) {
        for (const Vec2 corner : loop) {
            bounds = {bounds.x.joined({corner.x, corner.x}), bounds.y.joined({corner.y, corner.y})};
        }
    }
    return bounds;
}

Moments moments_of(std::span<const Loop> loops) {
    Moments moments;
    for (const Loop& loop : loops) {
        for_sides(loop, [&](Vec2 from, Vec2 to) {
            const double triangle = cross(from, to) / 2;
            moments.area += triangle;
            moments.centroid += triangle * (from + to) / 3.0;
            moments.polar += triangle * (dot(from, from) + dot(from, to) + dot(to, to)) / 6;
        });
    }
    if (moments.area == 0) return {};
    moments.centroid /= moments.area;
    moments.polar -= moments.area * dot(moments.centroid, moments.centroid);
    return moments;
}

double signed_area(std::span<const Vec2> loop) {
    double twice = 0;
    for_sides(loop, [&](Vec2 from, Vec2 to) { twice += cross(from, to); });
    return twice / 2;
}

bool crosses_itself(std::span<const Vec2> loop) {
    for (std::size_t i = 0; i + 2 < loop.size(); ++i) {
        for (std::size_t j = i + 2; j < loop.size() - (i == 0 ? 1 : 0); ++j) {
            if (sides_meet(loop[i], loop[i + 1], loop[j], loop[(j + 1) % loop.size()])) return true;
        }
    }
    return false;
}

bool encloses(std::span<const Loop> loops, Vec2 point) {
    bool inside = false;
    for (const Loop& loop : loops) {
        for_sides(loop, [&](Vec2 from, Vec2 to) {
            if ((from.y > point.y) != (to.y > point.y) &&
                (turn(from, to, point) > 0) == (to.y > from.y)) {
                inside = !inside;
            }
        });
    }
    return inside;
}

Loop simplified(std::span<const Vec2> loop, double tolerance) {
    // Douglas and Peucker's method, from the two corners that are furthest left and right.
    const auto extremes =
        std::ranges::minmax_element(loop, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
    const auto left = static_cast<std::size_t>(extremes.min - loop.begin());
    const auto right = static_cast<std::size_t>(extremes.max - loop.begin());
    std::vector<std::size_t> ahead{left, right};
    Loop kept;
    for (std::size_t from = left; !ahead.empty();) {
        std::size_t furthest = from;
        double most = tolerance;
        for (std::size_t i = from; i != ahead.back(); i = (i + 1) % loop.size()) {
            const double distance = distance_to_side(loop[i], loop[from], loop[ahead.back()]);
            if (distance <= most) continue;
            most = distance;
            furthest = i;
        }
        if (furthest != from) {
            ahead.push_back(furthest);
            continue;
        }
        from = ahead.back();
        ahead.pop_back();
        kept.push_back(loop[from]);
    }
    return kept;
}

std::vector<Loop> convex_pieces(std::span<const Vec2> loop, std::size_t most_corners) {
    std::vector<Loop> pieces;
    Loop rest(loop.begin(), loop.end());
    while (rest.size() >= 3) {
        const std::optional<std::size_t> corner = best_ear(rest);
        if (!corner) break;  // What is left has no area.
        Loop piece = corner_triangle(rest, *corner);
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*corner));
        std::erase_if(pieces, [&](const Loop& earlier) {
            std::optional<Loop> both = joined(piece, earlier);
            if (!both || both->size() > most_corners || !is_convex(*both)) return false;
            piece = std::move(*both);
            return true;
        });
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

}  // namespace springwater
