#pragma once

#include <vector>

#include "core/image.h"

namespace springwater {

/// Reads a GIMP palette (.gpl) or a list of hex colours (.hex), as an image one pixel high.
/// Throws an InputError that names the file and the line.
Image load_palette(const Path& path);

/// An image's colours in the order that they first appear, without its clear pixels. It stops at
/// one more than `most`.
std::vector<Color> distinct_colors(const Image& image, std::size_t most);

}  // namespace springwater
