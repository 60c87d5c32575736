#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "image/image.h"

/// The frames of an animation, from the ways that artists keep them. What reads them throws an
/// InputError that names the file.
namespace springwater {

/// The order in which frames are played. A ping-pong shows its two ends once each.
enum class Direction : std::uint8_t { forward, reverse, pingpong, pingpong_reverse };

struct Frames {
    std::vector<Image> images;    ///< At least one, and all of one size.
    std::vector<double> seconds;  ///< One for each, or none if their source does not say.
    Direction direction = Direction::forward;
    std::vector<Path> files;        ///< Any besides the picture's own that have a say in them.
    std::vector<std::string> tags;  ///< All that their sheet has.
};

/// Throws if that many frames of that size are past the limits.
void check_room_for_frames(std::size_t count, Size size, const Path& source);

/// Every frame of a GIF or a WebP, as a browser shows it.
Frames load_animation(const Path& path);

/// The files beside this one whose names differ only in their last number, in order of that.
Frames load_numbered(const Path& path);

/// How a sheet is divided into equal cells.
struct CellGrid {
    int columns = 1;
    int rows = 1;
    int margin = 0;   ///< Pixels around all of them.
    int spacing = 0;  ///< Pixels between two.
};

/// The finest grid whose lines run through clear pixels only, and whose empty columns and rows all
/// come last. It is of one cell if there is no other.
CellGrid grid_by_gaps(const Image& sheet);
/// That, or where there are no gaps, a strip of squares.
CellGrid guess_grid(const Image& sheet);

/// Row by row, without the empty cells at the end of each. `source` is for messages.
Frames cut_grid(const Image& sheet, CellGrid grid, const Path& source);

/// A copy of a part of an image, which must lie within it.
Image cropped(const Image& image, int left, int top, Size size);

}  // namespace springwater
