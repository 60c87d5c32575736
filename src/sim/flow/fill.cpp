// The part of Channel that finds where liquid lies at the start.
#include <algorithm>
#include <bit>
#include <utility>

#include "sim/flow/channel.h"

namespace springwater {
namespace {

/// Openings past the 64th of a column are left dry.
std::uint64_t bit_for(std::uint32_t opening) {
    return opening < 64 ? std::uint64_t{1} << opening : 0;
}

}  // namespace

std::optional<Channel::Cell> Channel::cell_at(Vec2 point) const {
    if (point.x < 0 || point.x > grid().width()) return std::nullopt;
    // Close to a slope, the nearest column's centre may be inside the ground.
    const double half = grid().spacing / 2;
    for (const double x : {point.x, point.x - half, point.x + half}) {
        const std::size_t column = grid().at(x);
        const std::span<const Opening> openings = bed_.openings(column);
        for (std::uint32_t index = 0; index < openings.size(); ++index) {
            if (openings[index].inside && openings[index].span().contains(point.y))
                return Cell{column, index};
        }
    }
    return std::nullopt;
}

/// Adds all that liquid at this level could reach from the cells.
void Channel::spread(CellSet& cells, double level) const {
    for (bool grew = true; grew;) {
        grew = false;
        const auto cross = [&](std::size_t face) {
            for (const Gap& gap : bed_.gaps(face)) {
                const bool left = (cells[face - 1] & bit_for(gap.left)) != 0;
                const bool right = (cells[face] & bit_for(gap.right)) != 0;
                const Cell next = left ? Cell{face, gap.right} : Cell{face - 1, gap.left};
                if (left == right || gap.sill >= level || bit_for(next.opening) == 0 ||
                    !bed_.openings(next.column)[next.opening].inside)
                    continue;
                cells[next.column] |= bit_for(next.opening);
                grew = true;
            }
        };
        for (std::size_t face = 1; face < grid().count; ++face) cross(face);
        for (std::size_t face = grid().count - 1; face > 0; --face) cross(face);
    }
}

Channel::CellSet Channel::cells_under(double level, std::optional<Vec2> from) const {
    CellSet cells(grid().count);
    if (from) {
        if (const std::optional<Cell> cell = cell_at(*from)) {
            cells[cell->column] = bit_for(cell->opening);
            spread(cells, level);
        }
        return cells;
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::uint32_t index = 0;
        for (const Opening& opening : bed_.openings(column)) {
            if (opening.inside && opening.floor < level) cells[column] |= bit_for(index);
            ++index;
        }
    }
    return cells;
}

double Channel::volume_of(const CellSet& cells, double level) const {
    double held = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::uint32_t index = 0;
        for (const Opening& opening : bed_.openings(column)) {
            if ((cells[column] & bit_for(index++)) != 0)
                held += opening.span().clamp(level) - opening.floor;
        }
    }
    return held * grid().spacing;
}

/// The highest at which there is no more than the volume.
double Channel::level_for(const Fill& fill) const {
    if (!fill.volume) return fill.level;
    Range between{sky, -sky};
    for (std::size_t column = 0; column < grid().count; ++column) {
        for (const Opening& opening : bed_.openings(column)) {
            const double top = opening.roof < sky ? opening.roof : opening.floor;
            if (opening.inside)
                between = {std::min(between.min, opening.floor), std::max(between.max, top)};
        }
    }
    if (between.size() < 0) return -sky;
    between.max += *fill.volume / grid().spacing;
    while (between.size() > 1e-13 * std::max(1.0, std::abs(between.middle()))) {
        const double level = between.middle();
        (volume_of(cells_under(level, fill.from), level) > *fill.volume ? between.max
                                                                        : between.min) = level;
    }
    return between.min;
}

double Channel::volume_for(const Fill& fill) const {
    return fill.volume.value_or(volume_of(cells_under(fill.level, fill.from), fill.level));
}

void Channel::fill(const Fill& fill) {
    double level = level_for(fill);
    const CellSet cells = cells_under(level, fill.from);
    // What would run over into the next hollow starts heaped on top of this one.
    if (const double surplus = fill.volume.value_or(0) - volume_of(cells, level); surplus > 1e-9) {
        const double width = volume_of(cells, level + 1) - volume_of(cells, level);
        if (width > 0) level += surplus / width;
    }

    std::ranges::fill(columns_.held, 0);
    std::ranges::fill(columns_.speed, 0);
    std::ranges::fill(columns_.flux, 0);
    seat_the_dry(cells, fill.from.has_value());
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column] == 0) continue;
        // A sealed cave under a lake is another matter than an island in it, but one level serves.
        const Stack stack{static_cast<std::uint32_t>(std::countr_zero(cells[column])),
                          static_cast<std::uint32_t>(std::bit_width(cells[column]) - 1),
                          fill.from.has_value()};
        seat(column, stack);
        const double floor = columns_.floor[column];
        columns_.held[column] = std::clamp(level, floor, columns_.roof[column]) - floor;
        columns_.level[column] = std::max(level, floor);
    }
    update(false);
}

/// A dry column waits for liquid in the lowest opening that any could get to: from the sky, or if
/// the pool was filled from one place, from there.
void Channel::seat_the_dry(const CellSet& wet, bool near_the_wet) {
    CellSet reached = wet;
    for (std::size_t column = 0; column < wet.size() && !near_the_wet; ++column) {
        const std::span<const Opening> openings = bed_.openings(column);
        if (openings.back().inside)
            reached[column] |= bit_for(static_cast<std::uint32_t>(openings.size() - 1));
    }
    spread(reached, sky);
    for (std::size_t column = 0; column < wet.size(); ++column) {
        const auto lowest = reached[column] == 0
                                ? stacks_[column].base
                                : static_cast<std::uint32_t>(std::countr_zero(reached[column]));
        seat(column, {lowest, lowest});
    }
    if (!near_the_wet) return;

    seat_banks(wet, Side::left);
    seat_banks(wet, Side::right);
}

/// The banks of a basin that stands clear of the ground go on up from its liquid.
void Channel::seat_banks(const CellSet& wet, Side side) {
    const bool rightward = side == Side::right;
    std::optional<std::uint32_t> own;
    for (std::size_t count = 1; count < wet.size(); ++count) {
        const std::size_t from = rightward ? count - 1 : wet.size() - count;
        const std::size_t to = rightward ? from + 1 : from - 1;
        if (wet[from] != 0) own = static_cast<std::uint32_t>(std::bit_width(wet[from]) - 1);
        const std::optional<std::uint32_t> behind = std::exchange(own, std::nullopt);
        for (const Gap& gap : bed_.gaps(std::max(from, to))) {
            const std::uint32_t next = rightward ? gap.right : gap.left;
            const Opening& ahead = bed_.openings(to)[next];
            if (own || behind != (rightward ? gap.left : gap.right) || wet[to] != 0 ||
                !ahead.inside || ahead.floor < bed_.openings(from)[*behind].floor)
                continue;
            own = next;
            if (next > stacks_[to].base) seat(to, {next, next, true});
        }
    }
}

}  // namespace springwater
