#pragma once

#include <string>
#include <vector>

#include "core/color.h"
#include "core/files.h"
#include "core/geometry.h"

namespace springwater {

/// sRGB pixels with straight alpha, row by row from the top left.
struct Image {
    Size size;
    std::vector<Color> pixels;

    Image() = default;
    explicit Image(Size extent, Color fill = {}) : size(extent), pixels(extent.area(), fill) {}

    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
    bool operator==(const Image&) const = default;
};

/// Reads a PNG or a JPEG, whatever its name ends in. Throws an InputError that names the file.
Image load_image(const Path& path);

/// The bytes of an RGBA PNG tagged as sRGB. It holds no date, so equal pixels give equal files.
std::string encode_png(const Image& image);

}  // namespace springwater
