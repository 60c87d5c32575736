#include "core/exif.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace springwater {
namespace {

/// 0 past the end.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t length,
                      bool little_endian = false) {
    if (at + length > bytes.size()) return 0;
    std::size_t number = 0;
    for (std::size_t byte = 0; byte < length; ++byte)
        number = number << 8U |
                 static_cast<std::uint8_t>(bytes[at + (little_endian ? length - 1 - byte : byte)]);
    return number;
}

/// The TIFF structure in the Exif segment, which comes before the pixels.
std::string_view exif_of(std::string_view jpeg) {
    constexpr std::size_t application_1 = 0xffe1;
    constexpr std::size_t start_of_scan = 0xffda;
    constexpr std::string_view signature("Exif\0\0", 6);
    for (std::size_t at = 2; at + 4 <= jpeg.size() && number_at(jpeg, at, 2) != start_of_scan;) {
        const std::size_t length = std::max<std::size_t>(number_at(jpeg, at + 2, 2), 2);
        const std::string_view segment = jpeg.substr(at + 4, length - 2);
        if (number_at(jpeg, at, 2) == application_1 && segment.starts_with(signature))
            return segment.substr(signature.size());
        at += 2 + length;
    }
    return {};
}

/// EXIF numbers the eight ways from 1, which is upright.
std::size_t orientation_in(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_bytes = 12;
    const bool little_endian = tiff.starts_with("II");
    const std::size_t directory = number_at(tiff, 4, 4, little_endian);
    for (std::size_t entry = 0; entry < number_at(tiff, directory, 2, little_endian); ++entry) {
        const std::size_t at = directory + 2 + entry * entry_bytes;
        if (number_at(tiff, at, 2, little_endian) == orientation_tag)
            return number_at(tiff, at + 8, 2, little_endian);
    }
    return 1;
}

}  // namespace

Image upright(Image stored, std::string_view jpeg) {
    const std::size_t way = orientation_in(exif_of(jpeg));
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

}  // namespace springwater
