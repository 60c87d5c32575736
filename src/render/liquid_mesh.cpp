#include "render/liquid_mesh.h"

#include <algorithm>
#include <cmath>

#include "render/surfaces.h"

namespace springwater {
namespace {

constexpr double column_pixels = 16;

/// Heights are rounded down to this many pixels, so that neighbouring columns mostly agree.
constexpr double step_pixels = 4;
constexpr double foam_step_pixels = 8;

/// What the line may colour in a column with no shore.
struct LineBounds {
    double over_sides = 0;  ///< How far above the straight line between its two sides.
    double lowest = 0;
};

/// With `level`, that straight line is taken to stay at the left side's height.
LineBounds bounds_of_line(const PoolFrame& pool, Springs::NodeSpan edges, bool level,
                          double reach) {
    // The shader may look one stride further than the line reaches: see neighbours_of().
    const auto near = static_cast<std::size_t>(std::min(1.1 * std::ceil(reach / pool.spacing()) + 1,
                                                        static_cast<double>(pool.edge_count())));
    const double left = pool.heights[edges.first];
    const double rise = level ? 0 : pool.heights[edges.end] - left;
    const double each = rise / static_cast<double>(edges.end - edges.first);
    Range heights{left, left};
    double over = 0;
    for (std::size_t node = std::max(edges.first, near) - near;
         node <= std::min(edges.end + near, pool.edge_count()); ++node) {
        const double height = pool.heights[node];
        const auto along =
            static_cast<double>(std::clamp(node, edges.first, edges.end) - edges.first);
        heights = heights.joined({height, height});
        over = std::max(over, height - left - each * along);
    }
    // Its round join also reaches sideways, to where the straight line is lower.
    over += reach * std::abs(each) / pool.spacing();
    return {std::min(over, heights.max - left - std::min(rise, 0.0)) + reach, heights.min - reach};
}

}  // namespace

void LiquidMesh::begin(const Liquid& liquid, double pixel) {
    pixel_ = pixel;
    spacing_ = static_cast<float>(liquid.pool.spacing());
    edge_count_ = liquid.edge_count;
    edges_each_ = static_cast<std::size_t>(std::clamp<double>(
        std::round(column_pixels * pixel / spacing_), 1, Surfaces::widest_column));
    margins_.clear();
    under_.clear();
    depths_.reset();
    rectangles_.clear();
    foam_.clear();
    foamy_.clear();
    // A column is in fewer than four rectangles of its own.
    rectangles_.reserve(4 * (edge_count_ / edges_each_ + 1));
    foamy_.reserve(rectangles_.capacity());
}

Range LiquidMesh::across(const Liquid& liquid, std::size_t edge) const {
    const auto x_of = [&](std::size_t node) {
        return liquid.pool.spacing() * static_cast<double>(liquid.first_edge + node);
    };
    return {x_of(edge), x_of(std::min(edge + edges_each_, edge_count_))};
}

void LiquidMesh::add_column(const Liquid& liquid, std::size_t edge, double foam_depth) {
    const auto stepped = [&](double y, double pixels = step_pixels) {
        return std::floor(y / (pixels * pixel_)) * pixels * pixel_;
    };
    const double reach = liquid.line_reach;
    double bottom = -liquid.pool.shape.depth();
    double top = 0;
    double end = 0;
    if (liquid.spans != nullptr) {
        const Range x = across(liquid, edge);
        const auto own = liquid.spans->extent_over(x);
        if (!own) {
            margins_.emplace_back(0);
            under_.push_back({HUGE_VAL, -HUGE_VAL});
            foam_.push_back(under_.back());
            return;
        }
        const Range surface =
            liquid.spans->extent_over({x.min - reach, x.max + reach}).value_or(*own).surface;
        bottom = std::max(bottom, stepped(own->y.min - pixel_));
        top = std::min(surface.max + reach, own->y.max) + pixel_;
        end = surface.min - reach;
    } else {
        const std::size_t count = std::min(edges_each_, edge_count_ - edge);
        const std::size_t first = liquid.first_edge + edge;
        const LineBounds line =
            bounds_of_line(liquid.pool, {first, first + count}, count < edges_each_, reach);
        top = line.over_sides;
        end = line.lowest;
    }
    const double foam_end = std::max(stepped(end + reach - foam_depth, foam_step_pixels), bottom);
    end = std::max(stepped(end - pixel_), bottom);
    foam_.push_back({liquid.seen.clamp(foam_depth > 0 ? foam_end : end), liquid.seen.clamp(end)});
    under_.push_back({liquid.seen.clamp(bottom), liquid.seen.clamp(end)});
    margins_.emplace_back(top, under_.back().max, 0, 0);
}

float LiquidMesh::x_of(std::size_t column) const {
    return static_cast<float>(std::min(column * edges_each_, edge_count_)) * spacing_;
}

void LiquidMesh::cover_all(double depths_begin) {
    Range depths{-HUGE_VAL, depths_begin};
    for (const Range column : under_) depths = depths.within(column);
    if (depths.size() > 0) {
        depths_.emplace(0, depths.min, x_of(under_.size()), depths.max);
        for (Range& column : under_) column.min = depths.max;
    }
    cover(under_, {0, under_.size()}, std::nullopt, rectangles_);
    cover(foam_, {0, foam_.size()}, std::nullopt, foamy_);
}

/// Adds a rectangle for the heights that all these columns have, less what is `covered` already,
/// and then does the same for each half of them.
void LiquidMesh::cover(std::span<const Range> heights, ColumnSpan columns,
                       std::optional<Range> covered, std::vector<glsl::vec4>& rectangles) const {
    const auto add = [&](Range y) {
        if (y.size() > 0)
            rectangles.emplace_back(x_of(columns.first), y.min, x_of(columns.end), y.max);
    };
    Range shared{-HUGE_VAL, HUGE_VAL};
    for (std::size_t column = columns.first; column < columns.end; ++column)
        shared = shared.within(heights[column]);
    if (covered) {
        add({shared.min, covered->min});
        add({covered->max, shared.max});
    } else {
        add(shared);
    }
    if (shared.size() > 0) covered = shared;
    if (columns.end - columns.first == 1) return;
    const std::size_t middle = (columns.first + columns.end) / 2;
    cover(heights, {columns.first, middle}, covered, rectangles);
    cover(heights, {middle, columns.end}, covered, rectangles);
}

}  // namespace springwater
