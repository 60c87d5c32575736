#include <algorithm>
#include <cmath>

#include "ui/viewport/viewport.h"

namespace springwater::ui {
namespace {

constexpr Color node_color = rgb(0xffd866);
constexpr Color quad_color{255, 255, 255, 70};
constexpr Color trigger_color = rgb(0x7dffa8);

/// Visits the cells of a pool that are in view, as ranges of x. Cells too narrow to tell apart are
/// taken several at a time.
void for_visible_cells(const PoolShape& pool, std::size_t count, const Projection& projection,
                       auto visit) {
    const auto cells = static_cast<double>(count);
    const double width = pool.width() / cells;
    const auto stride =
        static_cast<std::size_t>(std::ceil(em(0.35F) / (width * projection.scale())));
    const auto cell_at = [&](double side) {
        const double x = projection.camera.center.x + side * projection.camera.width / 2;
        return static_cast<std::size_t>(
            std::clamp((x - pool.extent().min) / width + side, 0.0, cells));
    };
    const auto x_of = [&](std::size_t cell) {
        return pool.extent().min + width * static_cast<double>(std::min(cell, count));
    };
    for (std::size_t cell = cell_at(-1) / stride * stride; cell < cell_at(1); cell += stride)
        visit(Range{x_of(cell), x_of(cell + stride)});
}

void draw_legend(Area area) {
    ImVec2 at(area.far_corner().x - em(12.5F), area.corner.y + em(1));
    fill(at - em(0.6F, 0.35F), at + em(11.8F, 1.35F), packed(palette::bar, 0.8F), em(0.3F));
    for (const auto& [word, color] :
         {std::pair("nodes", node_color), std::pair("quads", palette::text),
          std::pair("triggers", trigger_color)}) {
        draw_text(at, packed(color), word);
        at.x += em(3.9F);
    }
}

void draw_quads(const PoolFrame& pool, const Projection& projection) {
    const auto top = [&](double x) { return projection.to_screen({x, pool.surface_at(x)}); };
    const auto foot = [&](double x) { return projection.to_screen({x, pool.shape.floor_at(x)}); };
    for_visible_cells(pool.shape, pool.edge_count(), projection, [&](Range x) {
        const float width = foot(x.max).x - foot(x.min).x;
        draw_list().AddLine(top(x.min), foot(x.min), packed(quad_color));
        if (width > em(0.9F))
            draw_list().AddLine(top(x.min), foot(x.max), packed(quad_color, 0.5F));
        const float radius = std::clamp(width / 3.5F, em(0.09F), em(0.22F));
        for (const double end : {x.min, x.max}) {
            draw_list().AddCircleFilled(top(end), radius + 1, packed(palette::bar), 10);
            draw_list().AddCircleFilled(top(end), radius, packed(node_color), 10);
        }
    });
}

void draw_triggers(const PoolFrame& pool, const Projection& projection) {
    constexpr double shown_depth = 0.5;
    for_visible_cells(pool.shape, pool.trigger_count, projection, [&](Range x) {
        const double top = pool.surface_at(x.middle());
        const ImVec2 from = projection.to_screen({x.min, top});
        const ImVec2 to = projection.to_screen(
            {x.max, std::max(top - shown_depth, pool.shape.floor_at(x.middle()))});
        fill({from.x + 1, from.y}, {to.x - 1, to.y}, packed(trigger_color, 0.4F));
    });
}

}  // namespace

void draw_overlay(const Frame& frame, const Projection& projection) {
    for (const PoolFrame& pool : frame.pools) {
        draw_triggers(pool, projection);
        draw_quads(pool, projection);
    }
    draw_legend(projection.area);
}

}  // namespace springwater::ui
