#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "image/image.h"
#include "scene/defs/export_def.h"

namespace springwater {

/// A frame's place in time: frame n shows n / fps seconds.
using FrameNumber = std::int64_t;

/// The frames from `first` up to, and not including, `end`.
struct FrameRange {
    FrameNumber first = 0;
    FrameNumber end = 1;

    FrameNumber size() const { return end - first; }
    bool contains(FrameNumber number) const { return number >= first && number < end; }
};

/// Where a render goes. The name picks the format: its extension, and for a PNG whether its own
/// name holds %d or %0Nd. Any other % is an ordinary letter.
class Output {
public:
    /// Throws InputError.
    explicit Output(Path path);

    Format format() const { return format_; }
    const Path& path() const { return path_; }
    Path path_of(FrameNumber number) const;
    /// The same, with more letters before its extension.
    Output with_suffix(std::string_view suffix) const;
    /// The frames of this sequence that already have a file, in order.
    std::vector<FrameNumber> frames_on_disk() const;

private:
    Path path_;
    Format format_ = Format::png_still;
    std::string before_number_;
    std::string after_number_;
    int digits_ = 0;
};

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

/// With its dot.
std::string_view extension_for(Format format);

/// `name` with the extension that the format needs, and for a sequence a place for the number.
Path named_for(Format format, Path name);

/// Reads 4x3: two whole numbers, each as large as a picture's side may be.
std::optional<Size> parse_pair(std::string_view text);

/// Reads 1920x1080 or 1080p. Throws an InputError that begins with `option`.
Size parse_size(std::string_view text, std::string_view option);

}  // namespace springwater
