#pragma once

#include "capture/output.h"

namespace springwater {

/// Where each frame of a flipbook goes: row by row, from the top left.
struct SheetLayout {
    Size cell;
    int columns = 1;
    int rows = 1;
    int padding = 0;  ///< On every side of every cell.

    /// Throws an InputError if the frames do not fit the grid, or the sheet would be too large.
    static SheetLayout plan(const ExportDef& settings, FrameNumber frames);

    Size size() const {
        return {columns * (cell.width + 2 * padding), rows * (cell.height + 2 * padding)};
    }
    int x_of(int place) const { return place % columns * (cell.width + 2 * padding) + padding; }
    int y_of(int place) const { return place / columns * (cell.height + 2 * padding) + padding; }
};

}  // namespace springwater
