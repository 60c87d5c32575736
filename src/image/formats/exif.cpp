#include "image/formats/exif.h"

#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

/// EXIF numbers the eight ways from 1, which is upright.
std::size_t orientation_in(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_bytes = 12;
    const ByteOrder order = tiff.starts_with("II") ? ByteOrder::little : ByteOrder::big;
    const std::size_t directory = number_at(tiff, 4, 4, order);
    for (std::size_t entry = 0; entry < number_at(tiff, directory, 2, order); ++entry) {
        const std::size_t at = directory + 2 + entry * entry_bytes;
        if (number_at(tiff, at, 2, order) == orientation_tag)
            return number_at(tiff, at + 8, 2, order);
    }
    return 1;
}

}  // namespace

Image upright(Image stored, std::string_view exif) {
    if (exif.starts_with(exif_signature)) exif.remove_prefix(exif_signature.size());
    const std::size_t way = orientation_in(exif);
    if (way < 2 || way > 8) return stored;
    const bool sideways = way >= 5;
    const bool from_right = way % 4 >= 2;
    const bool from_bottom = way % 4 == 3 || way % 4 == 0;
    Image image(sideways ? Size{stored.size.height, stored.size.width} : stored.size);
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const int across = from_right ? image.size.width - 1 - x : x;
            const int down = from_bottom ? image.size.height - 1 - y : y;
            image.at(x, y) = sideways ? stored.at(down, across) : stored.at(across, down);
        }
    }
    return image;
}

}  // namespace springwater::formats
