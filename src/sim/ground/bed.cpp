#include "sim/ground/bed.h"

#include <algorithm>

namespace springwater {
namespace {

/// Solids that are closer than this are joined, so that blocks laid side by side make a wall.
constexpr double hairline = 1e-4;

}  // namespace

void Ground::add(const Blocker& blocker, bool holds_the_pool) {
    solids.push_back({blocker.outline->contours(), blocker.pose});
    const std::optional<Hollow>& own = blocker.outline->hollow();
    if (!own) return;
    const Solid space{{&own->space, 1}, blocker.pose};
    if (holds_the_pool) {
        hollow = space;
    } else {
        solids.push_back(space);
    }
}

void Bed::cut(const Ground& ground, Grid grid, Vec2 origin) {
    grid_ = grid;
    crossings_.clear();
    hollow_crossings_.clear();
    if (ground.hollow) trace(*ground.hollow, origin, hollow_crossings_);
    obstacles_.clear();  // A mouth stops nothing.
    for (const Ground::Solid& solid : ground.solids) trace(solid, origin, crossings_);

    for (std::vector<Crossing>* const list : {&crossings_, &hollow_crossings_})
        std::ranges::sort(*list, {},
                          [](const Crossing& c) { return std::tuple(c.column, c.y, -c.winding); });
    std::ranges::sort(obstacles_, {}, [](const Obstacle& o) { return std::pair(o.face, o.y.min); });
    find_openings(ground.bottom - origin.y);
    if (ground.hollow) keep_to_hollow();
    find_gaps();
}

std::size_t Bed::centres_before(double x) const {
    return static_cast<std::size_t>(
        std::clamp(std::ceil(x / grid_.spacing - 0.5), 0.0, static_cast<double>(grid_.count)));
}

void Bed::trace(const Ground::Solid& solid, Vec2 origin, std::vector<Crossing>& crossings) {
    const Vec2 by = direction(solid.pose.angle);
    const Vec2 offset = solid.pose.position - origin;
    for (const Contour& contour : solid.contours) {
        for_sides(contour, [&](Vec2 from, Vec2 to) {
            from = offset + rotated(from, by);
            to = offset + rotated(to, by);
            const int winding = to.x > from.x ? 1 : -1;
            if (winding < 0) std::swap(from, to);
            for (std::size_t column = centres_before(from.x); column < centres_before(to.x);
                 ++column) {
                crossings.push_back({column, y_on_side(from, to, grid_.centre(column)),
                                     static_cast<float>((to.y - from.y) / (to.x - from.x)),
                                     winding});
            }
            add_obstacles(from, to);
        });
    }
}

void Bed::add_obstacles(Vec2 left, Vec2 right) {
    const std::size_t last = std::min(centres_before(right.x), grid_.count - 1);
    for (std::size_t face = std::max<std::size_t>(centres_before(left.x), 1); face <= last;
         ++face) {
        const auto cut_at = [&](double x) { return Vec2(x, y_on_side(left, right, x)); };
        const Vec2 a = left.x < grid_.centre(face - 1) ? cut_at(grid_.centre(face - 1)) : left;
        const Vec2 b = right.x > grid_.centre(face) ? cut_at(grid_.centre(face)) : right;
        obstacles_.push_back(
            {face,
             {std::min(a.y, b.y), std::max(a.y, b.y)},
             {b.y > a.y + hairline ? b.x : a.x, a.y > b.y + hairline ? a.x : b.x}});
    }
}

void Bed::find_openings(double bottom) {
    openings_.clear();
    first_opening_.clear();
    auto crossing = crossings_.begin();
    for (std::size_t column = 0; column < grid_.count; ++column) {
        first_opening_.push_back(openings_.size());
        Opening next{.floor = bottom};
        int solids = 0;
        for (; crossing != crossings_.end() && crossing->column == column; ++crossing) {
            // Art that is meant to stand on a pool's bottom is seldom placed exactly.
            const double least = next.floor == bottom ? 0.01 : hairline;
            if (solids == 0 && crossing->y > next.floor + least)
                openings_.push_back({next.floor, crossing->y, next.floor_slope});
            solids += crossing->winding;
            if (crossing->y > bottom) next = {.floor = crossing->y, .floor_slope = crossing->slope};
        }
        openings_.push_back(next);
    }
    first_opening_.push_back(openings_.size());
}

// An opening is inside if it stands on a floor of the hollow. Under a mouth that faces down, it
// stands on something else, or on nothing.
void Bed::keep_to_hollow() {
    for (Opening& opening : openings_) opening.inside = false;
    for (std::size_t i = 0; i + 1 < hollow_crossings_.size(); i += 2) {
        const std::size_t column = hollow_crossings_[i].column;
        const Range space{hollow_crossings_[i].y - hairline, hollow_crossings_[i + 1].y - hairline};
        for (std::size_t own = first_opening_[column]; own < first_opening_[column + 1]; ++own)
            openings_[own].inside = openings_[own].inside || space.contains(openings_[own].floor);
    }
}

void Bed::find_gaps() {
    gaps_.clear();
    first_gap_.assign(1, 0);
    auto obstacle = obstacles_.cbegin();
    for (std::size_t face = 1; face < grid_.count; ++face) {
        first_gap_.push_back(gaps_.size());
        const auto first = obstacle;
        while (obstacle != obstacles_.cend() && obstacle->face == face) ++obstacle;
        const std::span<const Opening> left = openings(face - 1);
        const std::span<const Opening> right = openings(face);
        for (std::uint32_t l = 0, r = 0; l < left.size() && r < right.size();) {
            const Range both = left[l].span().within(right[r].span());
            if (both.size() > hairline)
                add_gaps({both.min, both.max, {grid_.face(face), grid_.face(face)}, l, r},
                         {first, obstacle});
            ++(left[l].roof < right[r].roof ? l : r);
        }
    }
    first_gap_.insert(first_gap_.end(), 2, gaps_.size());
}

/// Adds what the obstacles leave of a gap.
void Bed::add_gaps(Gap whole, std::span<const Obstacle> obstacles) {
    bool crested = false;
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.y.min >= whole.lintel) break;
        if (obstacle.y.max < whole.sill - hairline) continue;
        if (obstacle.y.min > whole.sill + hairline)
            gaps_.emplace_back(whole).lintel = obstacle.y.min;
        const bool level_with = crested && obstacle.y.max < whole.sill + hairline;
        whole.crest = level_with ? whole.crest.joined(obstacle.crest) : obstacle.crest;
        whole.sill = std::max(whole.sill, obstacle.y.max);
        crested = true;
    }
    if (whole.lintel > whole.sill + hairline) gaps_.push_back(whole);
}

}  // namespace springwater
