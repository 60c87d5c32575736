#include "sim/flow/pouring.h"

#include <algorithm>

namespace springwater {
namespace {

/// The furthest column on one side that liquid joins to this one, for as long as `goes_on(column)`.
std::size_t walk(const Columns& columns, std::size_t column, Side side, auto goes_on) {
    const bool rightward = side == Side::right;
    while (goes_on(column) && columns.is_open(rightward ? column + 1 : column))
        column = rightward ? column + 1 : column - 1;
    return column;
}

void add_among(Columns& columns, std::size_t column, double volume, double reach,
               std::optional<double> carry) {
    const double radius = std::max(reach / columns.grid.spacing, 1.0) + 0.5;
    const auto away = [&](std::size_t other) {
        return std::abs(static_cast<double>(other) - static_cast<double>(column));
    };
    const auto within = [&](std::size_t other) { return away(other) + 1 < radius; };
    const auto weight = [&](std::size_t other) {
        return other != column && columns.is_full(other) ? 0 : ramp(radius, 0, away(other));
    };
    const std::size_t first = walk(columns, column, Side::left, within);
    const std::size_t last = walk(columns, column, Side::right, within);
    double weights = 0;
    for (std::size_t other = first; other <= last; ++other) weights += weight(other);
    for (std::size_t other = first; other <= last; ++other) {
        const double added = volume / columns.grid.spacing * weight(other) / weights;
        columns.held[other] += added;
        columns.relevel(other);
        if (carry && added > 0 && other > first)
            columns.speed[other] += (*carry - columns.speed[other]) * added / columns.held[other];
    }
}

}  // namespace

void pour_at(Channel& channel, std::size_t column, double volume, double reach,
             std::optional<double> carry) {
    Columns& columns = channel.columns();
    const auto is_full = [&](std::size_t other) { return columns.is_full(other); };
    const std::size_t left = walk(columns, column, Side::left, is_full);
    const std::size_t right = walk(columns, column, Side::right, is_full);
    if (is_full(left) == is_full(right) && left != right && !is_full(left)) {
        add_among(columns, left, volume / 2, reach, carry);
        add_among(columns, right, volume / 2, reach, carry);
    } else {
        add_among(columns, is_full(left) ? right : left, volume, reach, carry);
    }
}

double raise(Channel& channel, std::size_t first, std::size_t end, double volume, double lowest) {
    constexpr int rounds = 6;  // Each shares out what the shallows could not give.
    Columns& columns = channel.columns();
    const auto spare = [&](std::size_t column) {
        if (columns.is_full(column)) return 0.0;
        if (volume > 0) return columns.is_wet(column) ? sky : 0;
        return std::clamp(columns.level[column] - lowest, 0.0, columns.held[column]);
    };
    double left = std::abs(volume) / columns.grid.spacing;
    for (int round = 0; round < rounds && left > 1e-15; ++round) {
        double sharers = 0;
        for (std::size_t column = first; column < end; ++column)
            sharers += spare(column) > 0 ? 1 : 0;
        if (sharers == 0) break;
        const double each = left / sharers;
        for (std::size_t column = first; column < end; ++column) {
            const double change = std::min(each, spare(column));
            columns.held[column] += std::copysign(change, volume);
            columns.relevel(column);
            left -= change;
        }
    }
    return volume - std::copysign(1.0, volume) * left * columns.grid.spacing;
}

std::optional<std::size_t> nearest_room(const Channel& channel, std::size_t column) {
    const std::size_t count = channel.grid().count;
    std::optional<std::size_t> any;
    for (std::size_t away = 0; away < count; ++away) {
        for (const std::size_t other : {column - away, column + away}) {
            if (other >= count || !channel.has_room(other)) continue;
            if (!channel.columns().is_full(other)) return other;
            if (!any) any = other;
        }
    }
    return any;
}

}  // namespace springwater
