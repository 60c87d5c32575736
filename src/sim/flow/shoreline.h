#pragma once

#include <array>
#include <vector>

#include "sim/flow/columns.h"

namespace springwater {

/// Neighbouring wet columns that have one unbroken surface, or that are all full under a roof.
struct WetRun {
    std::size_t first = 0;
    std::size_t end = 0;  ///< One past its last column.
    /// Where it stops at a brink or at a front. At ground it has no limit of its own.
    Range x{-sky, sky};
    Range brinks{-sky, sky};  ///< Where it stops at a brink alone.
    bool roofed = false;

    std::size_t last_on(Side side) const { return side == Side::left ? first : end - 1; }
    void extend(Side side) {
        std::size_t& edge = side == Side::left ? first : end;
        edge = beyond(edge, side);
    }
};

/// Where a pool among ground is wet: all that it takes to draw one, beside its heights. Places are
/// from the left end of its shape, at that shape's level.
struct Shoreline {
    Grid grid;
    std::size_t nodes_each = 2;  ///< Of the surface, for each column. One is at its centre.
    double depth = 1;            ///< At which the liquid has its deepest colour.
    std::vector<WetRun> runs;

    // One for each column.
    std::vector<float> level;  ///< Of the liquid, without waves.
    std::vector<float> floor;
    std::vector<float> roof;
    std::vector<float> speed;
    std::vector<float> damp;  ///< From 1 to 0, as ground that the liquid has left dries.
    /// How far the flow has carried the look's patterns. They would stretch without end, so there
    /// are two sets, each of which starts afresh while the other is shown.
    std::array<std::vector<float>, 2> carried;
    double carry_phase = 0;  ///< From 0 to 1. The first set starts at 0, and the second at ½.
    double carry_step = 0;   ///< What the last tick added to that.

    std::size_t node_count() const { return grid.count * nodes_each + 1; }
    std::size_t centre_node(std::size_t column) const {
        return column * nodes_each + nodes_each / 2;
    }
};

}  // namespace springwater
