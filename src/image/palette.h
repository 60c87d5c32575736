#pragma once

#include <array>
#include <vector>

#include "image/image.h"

namespace springwater {

inline constexpr std::array<std::string_view, 4> palette_extensions{".gpl", ".hex", ".pal", ".txt"};

/// Whether a file is a palette's text and not a picture: by its heading, or else by its name.
/// Throws InputError if it cannot be read.
bool is_palette(const Path& path);

/// Reads a GIMP, JASC or Paint.NET palette, or a list of hex colours, as an image one pixel high.
/// Throws an InputError that names the file and the line.
Image load_palette(const Path& path);

/// An image's colours in the order that they first appear, without its clear pixels. It stops at
/// one more than `most`.
std::vector<Color> distinct_colors(const Image& image, std::size_t most);

}  // namespace springwater
