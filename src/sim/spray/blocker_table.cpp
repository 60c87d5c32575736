#include "sim/spray/blocker_table.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace springwater {
namespace {

/// Fills in the boxes of a tree whose second half, the leaves, is there already.
void join_leaves(std::span<glsl::vec4> tree) {
    const auto low = [](glsl::vec4 box) {
        return glm::min(glsl::vec2(box.x, box.y), glsl::vec2(box.z, box.w));
    };
    for (std::size_t node = tree.size() / 2; node-- > 1;) {
        const glsl::vec4 first = tree[2 * node];
        const glsl::vec4 second = tree[2 * node + 1];
        tree[node] = {glm::min(low(first), low(second)), -glm::min(low(-first), low(-second))};
    }
}

/// A circle is drawn round, and its own polygon has corners that a droplet would fly off.
Contour smooth_circle(double radius) {
    constexpr int sides = 96;
    Contour contour;
    for (int corner = 0; corner < sides; ++corner)
        contour.push_back(direction(2 * std::numbers::pi * corner / sides) * radius);
    return contour;
}

/// Widened by more than floats can be wrong by, out where it is.
glsl::vec4 rough_box(const Bounds& bounds) {
    const Vec2 centre = bounds.centre();
    const Vec2 reach = bounds.size() / 2.0 + 1e-3 + 1e-6 * (glm::abs(centre) + bounds.size());
    return {glsl::vec2(centre - reach), glsl::vec2(centre + reach)};
}

}  // namespace

Bounds swept_bounds(const Blocker& blocker) {
    Vec2 centre(0);
    Vec2 reach(blocker.outline->reach());
    if (blocker.pose.angle == blocker.before.angle) {
        const Vec2 facing = direction(blocker.pose.angle);
        const Vec2 half = blocker.outline->bounds().size() / 2.0;
        centre = rotated(blocker.outline->bounds().centre(), facing);
        reach = glm::abs(facing) * half.x + glm::abs(Vec2(facing.y, facing.x)) * half.y;
    }
    return Bounds::around(blocker.before.position + centre, reach)
        .joined(Bounds::around(blocker.pose.position + centre, reach));
}

void BlockerTable::update(std::span<const Blocker> blockers, std::optional<Range> tile) {
    if (!std::ranges::equal(blockers, shapes_, {}, &Blocker::outline, &Shape::outline))
        list_sides(blockers);

    entries_.clear();
    for (std::size_t index = 0; index < blockers.size(); ++index)
        entries_.push_back({swept_bounds(blockers[index]), index});
    // Leaves that are neighbours in the tree should be so in the world.
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair(entry.swept.x.middle(), entry.blocker);
    });

    texels_.resize(shapes_end_ + entries_.size());
    const Range repeated = tile.value_or(Range{0, 0});
    texels_.front() = glsl::vec4(shapes_end_, entries_.size(), repeated.min, repeated.size());
    for (const Entry& entry : entries_) texels_.push_back(rough_box(entry.swept));
    join_leaves(std::span(texels_).subspan(shapes_end_));
    for (const Entry& entry : entries_) add_pose(blockers[entry.blocker], shapes_[entry.blocker]);
}

/// Sides that follow each other round a contour are near each other, so they need no sorting.
void BlockerTable::list_sides(std::span<const Blocker> blockers) {
    const auto add_side = [this](glsl::vec2 from, glsl::vec2 to) {
        if (from != to) texels_.emplace_back(from, to);
    };
    shapes_.clear();
    texels_.resize(1);
    for (const Blocker& blocker : blockers) {
        const std::size_t base = texels_.size();
        if (const std::optional<double> radius = blocker.outline->radius()) {
            for_sides(smooth_circle(*radius), add_side);
        } else {
            for (const Contour& contour : blocker.outline->contours()) for_sides(contour, add_side);
        }
        const std::size_t sides = texels_.size() - base;
        texels_.insert(texels_.begin() + static_cast<std::ptrdiff_t>(base), sides, glsl::vec4(0));
        join_leaves(std::span(texels_).subspan(base));
        shapes_.push_back({blocker.outline, base, sides});
    }
    shapes_end_ = texels_.size();
}

void BlockerTable::add_pose(const Blocker& blocker, const Shape& shape) {
    const glsl::Place place = glsl::place_of(blocker.pose.position);
    texels_.emplace_back(place.whole, place.part);
    texels_.emplace_back(direction(blocker.pose.angle),
                         blocker.pose.position - blocker.before.position);
    texels_.emplace_back(blocker.pose.angle - blocker.before.angle, shape.outline->reach(),
                         shape.base, shape.sides);
}

}  // namespace springwater
