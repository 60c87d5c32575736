#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "image/color.h"
#include "io/files.h"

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

/// Copies `source` into `target` at (x, y), and repeats its edge for `extrusion` pixels around.
void paste(const Image& source, Image& target, int x, int y, int extrusion = 0);

/// Gives each clear pixel the colour of the nearest one that is not, so that filtering and video
/// compression have no black to drag in. If all are clear they take `otherwise`'s.
void bleed_colors(Image& image, Color otherwise);

/// The usual endings of the formats that load_image() reads.
inline constexpr std::array<std::string_view, 7> image_extensions{".png", ".jpg", ".jpeg", ".webp",
                                                                  ".tga", ".bmp", ".gif"};

// These three go by what a file holds, whatever its name ends in. They throw an InputError that
// names it.

/// Reads a PNG, JPEG, WebP, TGA, BMP or GIF, upright and converted from any colour profile.
Image load_image(const Path& path);
/// Whether it begins as one of those.
bool is_image(const Path& path);
/// Throws if it is of another format that artists use, saying which and what to save it as.
void refuse_if_foreign(const Path& path);

/// Whether pixels are to be seen, or are numbers that no reader may convert, as a normal map's are.
enum class Content : std::uint8_t { color, data };

/// The bytes of an RGBA PNG, tagged as sRGB if it is colour. It holds no date, so equal pixels give
/// equal files.
std::string encode_png(const Image& image, Content content = Content::color);

}  // namespace springwater
