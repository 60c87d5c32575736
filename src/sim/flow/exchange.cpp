// The part of Waterway that deals with streams, drains and bodies.
#include <algorithm>
#include <utility>

#include "sim/flow/pouring.h"
#include "sim/flow/waterway.h"

namespace springwater {

std::optional<std::size_t> Waterway::catcher(Vec2 from, Vec2 to, bool grounded) const {
    const Columns& columns = channel_.columns();
    const Grid grid = columns.grid;
    const Vec2 at = to - origin();
    const double highest = std::max(from.y, to.y) - origin().y;
    const double slack = 1.5 * grid.spacing;
    if (at.x < 0 || at.x > grid.width()) return std::nullopt;

    // By a wall, the nearest column's centre may be on its other side.
    const std::size_t nearest = grid.at(at.x);
    for (const std::size_t column :
         {nearest, at.x < grid.centre(nearest) ? nearest - 1 : nearest + 1}) {
        if (column >= grid.count || !channel_.has_room(column)) continue;
        const Range space = channel_.space_of(column);
        const double level = columns.level[column];
        if (at.y > std::min(level + (grounded ? slack : 0), space.max) ||
            highest < space.min - slack)
            continue;

        const auto falls_to = [&](std::size_t other) {
            return other < grid.count && columns.level[other] < level - 1.2 * grid.spacing &&
                   columns.sill[std::max(column, other)] < sky;
        };
        // A stream runs down a cliff as it is, and a pool that does not flow takes none where it is
        // dry.
        if (!columns.is_wet(column) &&
            (!desc_.flow || falls_to(column - 1) || falls_to(column + 1)))
            continue;
        const double y =
            space.clamp(std::max(at.y, space.min + std::min(grid.spacing / 4, space.size() / 2)));
        if (!first_obstacle(ground_, to, origin() + Vec2(grid.centre(column), y))) return column;
    }
    return std::nullopt;
}

void Waterway::pour(std::size_t column, double volume, double width, double sideways) {
    if (!desc_.flow || volume <= 0) return;
    // It plunges, and so raises the surface as widely as it goes deep.
    pour_at(channel_, column, volume,
            std::max({width, 3 * channel_.grid().spacing, 1.5 * channel_.columns().held[column]}),
            sideways - velocity_.x);
    stir();
}

// It takes from straight above itself, which dents the surface. What those few columns cannot give
// in a tick comes from all the liquid that is joined to them.
double Waterway::drain(Vec2 position, double width, double volume) {
    const Vec2 at = position - origin();
    const Grid grid = channel_.grid();
    const std::size_t first = grid.at(at.x - width / 2);
    const std::size_t end = grid.at(at.x + width / 2) + 1;
    const Columns& columns = channel_.columns();
    volume = std::min(volume, this->volume());
    double over = 0;
    std::optional<std::size_t> wettest;
    for (std::size_t column = first; column < end; ++column) {
        const double depth = std::min(columns.level[column] - at.y, columns.held[column]);
        if (depth <= columns.film()) continue;
        over += depth * grid.spacing;
        if (!wettest || columns.held[column] > columns.held[*wettest]) wettest = column;
    }
    if (!wettest || volume <= 0) return 0;

    constexpr double most_dented = 0.2;
    double taken = -raise(channel_, first, end, -std::min(volume, most_dented * over), at.y);
    std::size_t left = *wettest;
    std::size_t right = *wettest + 1;
    while (columns.is_open(left) && columns.is_wet(left - 1)) --left;
    while (columns.is_open(right) && columns.is_wet(right)) ++right;
    taken -= raise(channel_, left, right, taken - volume, at.y);
    stir();
    return taken;
}

// A body's area is added to the surface that it floats in, evenly and a little late. Were it added
// under the body itself, that would rise with it and displace ever more.
void Waterway::displace(std::span<const Displacement> bodies, double seconds) {
    constexpr double lag = 0.15;  // Seconds.
    if (bodies.empty() && displacing_.empty() && displaced_ == 0) return;
    const double share = 1 - std::exp(-seconds / lag);
    std::map<std::size_t, double> changes;
    double owed = -displaced_;
    for (const auto& [column, area] : displacing_) {
        changes[column] = area < 1e-7 ? -area : -share * area;
        owed += area;
    }
    for (const Displacement& body : bodies) changes[column_at(body.x)] += share * body.area;

    std::map<std::pair<std::size_t, std::size_t>, double> by_surface;
    for (const auto& [column, change] : changes) {
        displacing_[column] += change;
        if (displacing_[column] == 0) displacing_.erase(column);
        if (const std::optional<WetRun> run = shore_.surface_near(column))
            by_surface[{run->first, run->end}] += change + std::exchange(owed, 0);
    }
    if (const std::optional<WetRun> run = shore_.surface_near(0); run && owed != 0)
        by_surface[{run->first, run->end}] += owed;
    for (const auto& [run, change] : by_surface) {
        displaced_ += raise(channel_, run.first, run.second, change);
        changed_ = changed_ || std::abs(change) > 1e-7;
        if (std::abs(change) > 1e-5 * channel_.grid().face(run.second - run.first)) stir();
    }
    if (displacing_.empty() && std::abs(displaced_) < 1e-12) displaced_ = 0;
}

Cargo Waterway::cargo(double gravity) const {
    Vec2 moment{0};
    double held = 0;
    for (std::size_t column = 0; column < channel_.grid().count; ++column) {
        const Channel::Slice slice = channel_.slice_of(column);
        if (slice.held == 0) continue;
        moment += slice.held * Vec2(channel_.grid().centre(column), slice.wet.middle());
        held += slice.held;
    }
    if (held == 0) return {};
    const double mass = held * channel_.grid().spacing * desc_.liquid_density;
    // Only as far as it is held up. In free fall it weighs nothing.
    return {mass,
            origin() + moment / held,
            {0, -mass * std::clamp(gravity + acceleration_.y, 0.0, gravity)}};
}

}  // namespace springwater
