#pragma once

#include <vector>

#include "sim/ground/bed.h"

namespace springwater {

enum class Side : std::int8_t { left = -1, right = 1 };

constexpr double sign_of(Side side) {
    return static_cast<double>(side);
}

/// The column that is `away` to one side. Past the left end this wraps round, so one comparison
/// with the count finds either end.
constexpr std::size_t beyond(std::size_t column, Side side, std::size_t away = 1) {
    return side == Side::left ? column - away : column + away;
}

/// The other way.
constexpr std::size_t short_of(std::size_t column, Side side, std::size_t away) {
    return side == Side::left ? column + away : column - away;
}

/// A place where liquid leaves its column and falls: a ledge, a lip or an open end.
struct Brink {
    std::size_t column = 0;
    Side side = Side::right;
    double x = 0;
    double sill = 0;
    double lintel = sky;
    double slope = 0;  ///< Of the floor that leads to it.
    // What has gone over in this tick, and how it was going at the last.
    double volume = 0;
    double speed = 0;
    double thickness = 0;

    std::size_t face() const { return side == Side::right ? column + 1 : column; }
    /// The face that liquid comes to it by.
    std::size_t approach() const { return side == Side::right ? column : column + 1; }
};

/// A pool's liquid as plain rows, for the solver. Each column is open from a floor to a roof, and
/// each face from a sill to a lintel. An island under the surface counts as that much more floor.
struct Columns {
    Grid grid;
    // One for each column.
    std::vector<double> held;   ///< Its volume over its width. Only this says how much there is.
    std::vector<double> level;  ///< Over the roof, it is pressure. A dry column's is its floor.
    std::vector<double> floor;
    std::vector<double> roof;
    // One for each face.
    std::vector<double> sill;
    std::vector<double> lintel;
    std::vector<double> speed;  ///< Units per second, to the right.
    std::vector<double> flux;   ///< Square units per second, in the last step.

    std::vector<Brink> brinks;  ///< In order of column.

    /// Liquid that is thinner than this stays where it is, or it would race about for ever.
    double film() const { return std::min(grid.spacing, 0.05) * 0.02; }
    bool is_wet(std::size_t column) const { return held[column] > 1.5 * film(); }
    bool is_full(std::size_t column) const {
        return held[column] > roof[column] - floor[column] - 0.01 * film();
    }
    /// Whether liquid stands in a face.
    bool is_open(std::size_t face) const {
        return face > 0 && face < grid.count && sill[face] < std::max(level[face - 1], level[face]);
    }
    /// Works a column's level out from what it holds. A full one keeps its pressure.
    void relevel(std::size_t column) {
        level[column] =
            is_full(column) ? std::max(level[column], roof[column]) : floor[column] + held[column];
    }
};

}  // namespace springwater
