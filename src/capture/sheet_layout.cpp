#include "capture/sheet_layout.h"

#include "core/error.h"
#include "core/limits.h"

namespace springwater {

SheetLayout SheetLayout::plan(const ExportDef& settings, FrameNumber frames) {
    const bool grid = settings.columns || settings.rows;
    const int padding = grid ? 0 : settings.padding;
    const FrameNumber across = settings.width + 2 * padding;
    const FrameNumber down = settings.height + 2 * padding;
    const auto lines_for = [frames](FrameNumber each) { return (frames + each - 1) / each; };
    FrameNumber columns = settings.columns.value_or(0);
    if (!settings.columns && settings.rows) columns = lines_for(*settings.rows);
    if (!grid) {
        // The sheet with the shortest longer side, if an empty cell counts a little against it.
        const auto cost = [&](FrameNumber count) {
            const FrameNumber side = std::max(count * across, lines_for(count) * down);
            const double waste =
                static_cast<double>(count * lines_for(count)) / static_cast<double>(frames);
            return static_cast<double>(side) *
                   (side > limits::image_side ? 1e6 : std::pow(waste, 4));
        };
        columns = 1;
        for (FrameNumber count = 2; count <= std::min<FrameNumber>(frames, limits::image_side);
             ++count) {
            if (cost(count) <= cost(columns)) columns = count;
        }
    }
    const FrameNumber rows = settings.rows ? *settings.rows : lines_for(columns);
    if (columns * rows < frames)
        throw InputError(
            "a {}x{} grid holds {} frames, not {}; enlarge it, or ask for fewer frames", columns,
            rows, columns * rows, frames);
    if (std::max(columns * across, rows * down) > limits::image_side) {
        throw InputError(
            "a sheet of {} frames of {}x{} would be {}x{}, and the limit is {} pixels "
            "a side; use a smaller size or fewer frames",
            frames, settings.width, settings.height, columns * across, rows * down,
            limits::image_side);
    }
    return {settings.size(), static_cast<int>(columns), static_cast<int>(rows), padding};
}

}  // namespace springwater
