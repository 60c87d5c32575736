#include <libexif/exif-data.h>

#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

/// EXIF numbers the eight ways from 1, which is upright.
int orientation_in(std::string_view exif) {
    std::vector<unsigned char> bytes(exif.begin(), exif.end());
    if (!exif.starts_with(exif_signature))
        bytes.insert(bytes.begin(), exif_signature.begin(), exif_signature.end());
    const auto data =
        owned(exif_data_new_from_data(bytes.data(), static_cast<unsigned>(bytes.size())),
              &exif_data_unref);
    const ExifEntry* const entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

}  // namespace

Image upright(Image stored, std::string_view exif) {
    const int way = orientation_in(exif);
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
