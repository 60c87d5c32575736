#pragma once

#include <span>
#include <vector>

#include "render/wet_spans.h"

namespace springwater {

/// The quads that cover a pool's liquid in one picture, and little else. Columns hold the line,
/// which is costly to shade, and rectangles hold the rest. A GPU shades whole blocks of
/// pixels, so both are kept wide. Places are from the first edge that is drawn, at the rest level.
class LiquidMesh {
public:
    struct Liquid {
        const PoolFrame& pool;
        std::size_t first_edge = 0;
        std::size_t edge_count = 0;
        double line_reach = 0;
        const WetSpans* spans = nullptr;  ///< If it has a shore.
        Range seen;                       ///< The picture's heights.
        double depths_begin = -HUGE_VAL;  ///< Below this, and every column, are the depths.
    };

    /// `foam_depth(x)` is how far under the surface foam reaches over a range from the pool's left
    /// end.
    void update(const Liquid& liquid, double pixel, auto foam_depth) {
        begin(liquid, pixel);
        for (std::size_t edge = 0; edge < liquid.edge_count; edge += edges_each_)
            add_column(liquid, edge, foam_depth(across(liquid, edge)));
        if (!under_.empty()) cover_all(liquid.depths_begin);
    }

    std::size_t edges_each() const { return edges_each_; }
    /// One for each column: see shaders/water/column.vert.
    std::span<const glsl::vec4> margins() const { return margins_; }
    /// Two corners of each.
    std::span<const glsl::vec4> rectangles() const { return rectangles_; }
    /// The same for the parts of those that foam may reach.
    std::span<const glsl::vec4> foamy() const { return foamy_; }
    /// One more, under all those.
    const std::optional<glsl::vec4>& depths() const { return depths_; }

private:
    struct ColumnSpan {
        std::size_t first = 0;
        std::size_t end = 0;
    };

    void begin(const Liquid& liquid, double pixel);
    Range across(const Liquid& liquid, std::size_t edge) const;
    void add_column(const Liquid& liquid, std::size_t edge, double foam_depth);
    void cover_all(double depths_begin);
    float x_of(std::size_t column) const;
    void cover(std::span<const Range> heights, ColumnSpan columns, std::optional<Range> covered,
               std::vector<glsl::vec4>& rectangles) const;

    double pixel_ = 0;
    float spacing_ = 0;
    std::size_t edge_count_ = 0;
    std::size_t edges_each_ = 1;
    std::vector<glsl::vec4> margins_;
    std::optional<glsl::vec4> depths_;
    std::vector<Range> under_;  ///< The liquid under each column.
    std::vector<glsl::vec4> rectangles_;
    std::vector<Range> foam_;  ///< Under each column.
    std::vector<glsl::vec4> foamy_;
};

}  // namespace springwater
