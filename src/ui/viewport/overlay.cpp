#include <algorithm>
#include <cmath>

#include "ui/viewport/marks.h"
#include "ui/viewport/viewport.h"

namespace springwater::ui {
namespace {

constexpr Color node_color = rgb(0xffd866);
constexpr Color quad_color{255, 255, 255, 70};
constexpr Color trigger_color = rgb(0x7dffa8);
constexpr Color solid_color = rgb(0xff7a59);
constexpr Color hollow_color = rgb(0xd79bff);
constexpr Color floor_color = rgb(0xf5ead0);
constexpr Color wet_color = rgb(0x2ee6ff);

/// Visits the cells of a pool that are in view, as ranges of x. Cells narrower than `least`, in
/// ImGui's units, are taken several at a time.
void for_visible_cells(const PoolShape& pool, std::size_t count, float least,
                       const Projection& projection, auto visit) {
    const auto cells = static_cast<double>(count);
    const double width = pool.width() / cells;
    const auto stride = static_cast<std::size_t>(std::ceil(least / (width * projection.scale())));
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

/// What a pool has at one x, in the world.
struct Sounding {
    std::optional<double> floor;  ///< None outside its container.
    double top = 0;               ///< Its surface, or the roof that it fills up to.
    bool wet = false;
    bool has_surface = false;
};

Sounding sounding_at(const PoolFrame& pool, double x) {
    const double surface = pool.surface_at(x);
    if (pool.shore == nullptr) return {pool.shape.floor_at(x), surface, true, true};
    const std::size_t column = pool.shore->grid.at(x - pool.shape.extent().min);
    if (pool.shore->floor[column] > sky / 2) return {};
    const double floor = pool.shape.level() + pool.shore->floor[column];
    const double roof = pool.shape.level() + pool.shore->roof[column];
    const auto run = std::ranges::find_if(pool.shore->runs, [&](const WetRun& wet) {
        return column >= wet.first && column < wet.end;
    });
    // A run reaches a little way up its banks, where its surface is under the floor.
    const bool wet = run != pool.shore->runs.end() && surface > floor;
    return {floor, std::min(surface, roof), wet, wet && surface < roof};
}

void draw_legend(Area area, bool with_ground) {
    using Entry = std::pair<const char*, Color>;
    std::vector<std::vector<Entry>> rows{
        {{"nodes", node_color}, {"quads", palette::text}, {"triggers", trigger_color}}};
    if (with_ground) {
        rows.push_back({{"solid", solid_color}, {"hollow", hollow_color}});
        rows.push_back({{"wet floor", wet_color}, {"dry floor", floor_color}});
    }
    const float column = em(with_ground ? 4.6F : 3.9F);
    const ImVec2 size(2 * column + em(4), em(1.3F) * static_cast<float>(rows.size()) + em(0.05F));
    const ImVec2 corner(area.far_corner().x - size.x - em(0.7F), area.corner.y + em(1));
    fill(corner - em(0.6F, 0.35F), corner + size, packed(palette::bar, 0.8F), em(0.3F));
    ImVec2 at = corner;
    for (const std::vector<Entry>& row : rows) {
        for (const auto& [word, color] : row) {
            draw_text(at, packed(color), word);
            at.x += column;
        }
        at = {corner.x, at.y + em(1.3F)};
    }
}

/// `edges` is how many its springs have. Among ground, its heights are finer than that.
void draw_quads(const PoolFrame& pool, std::size_t edges, const Projection& projection) {
    const auto at = [&](double x, double y) { return projection.to_screen({x, y}); };
    for_visible_cells(pool.shape, edges, em(0.35F), projection, [&](Range x) {
        const Sounding left = sounding_at(pool, x.min);
        const Sounding right = sounding_at(pool, x.max);
        const auto width = static_cast<float>(x.size() * projection.scale());
        if (left.wet)
            draw_list().AddLine(at(x.min, left.top), at(x.min, *left.floor), packed(quad_color));
        if (left.wet && right.wet && width > em(0.9F))
            draw_list().AddLine(at(x.min, left.top), at(x.max, *right.floor),
                                packed(quad_color, 0.5F));
        const float radius = std::clamp(width / 3.5F, em(0.09F), em(0.22F));
        for (const auto& [end, here] : {std::pair(x.min, left), std::pair(x.max, right)}) {
            if (!here.has_surface) continue;
            draw_list().AddCircleFilled(at(end, here.top), radius + 1, packed(palette::bar), 10);
            draw_list().AddCircleFilled(at(end, here.top), radius, packed(node_color), 10);
        }
    });
}

void draw_triggers(const PoolFrame& pool, const Projection& projection) {
    constexpr double shown_depth = 0.5;
    for_visible_cells(pool.shape, pool.trigger_count, em(0.35F), projection, [&](Range x) {
        const Sounding here = sounding_at(pool, x.middle());
        if (!here.has_surface) return;
        const ImVec2 from = projection.to_screen({x.min, here.top});
        const ImVec2 to =
            projection.to_screen({x.max, std::max(here.top - shown_depth, *here.floor)});
        fill({from.x + 1, from.y}, {to.x - 1, to.y}, packed(trigger_color, 0.4F));
    });
}

/// A step for each column, as the flow has it.
void draw_floor(const PoolFrame& pool, const Projection& projection) {
    for_visible_cells(pool.shape, pool.shore->grid.count, em(0.1F), projection, [&](Range x) {
        const Sounding here = sounding_at(pool, x.middle());
        if (!here.floor) return;
        const ImVec2 thickness(0, em(here.wet ? 0.26F : 0.16F));
        fill(projection.to_screen({x.min, *here.floor}) - thickness,
             projection.to_screen({x.max, *here.floor}),
             packed(here.wet ? wet_color : floor_color));
    });
}

void draw_blocker(const Blocker& blocker, const Projection& projection) {
    for (const Contour& contour : blocker.outline->contours())
        draw_contour(contour, blocker.pose, projection, packed(solid_color));
    if (const std::optional<Hollow>& hollow = blocker.outline->hollow())
        draw_contour(hollow->space, blocker.pose, projection, packed(hollow_color));
}

}  // namespace

void draw_overlay(const Frame& frame, const Projection& projection) {
    bool with_ground = !frame.blockers.empty();
    for (const Blocker& blocker : frame.blockers) draw_blocker(blocker, projection);
    for (std::size_t index = 0; index < frame.pools.size(); ++index) {
        const PoolFrame& pool = frame.pools[index];
        const double density = frame.scene.pools[index].springs.node_density;
        draw_triggers(pool, projection);
        draw_quads(pool, edge_count(pool.shape.width(), density), projection);
        if (pool.shore == nullptr) continue;
        draw_floor(pool, projection);
        with_ground = true;
    }
    draw_legend(projection.area, with_ground);
}

}  // namespace springwater::ui
