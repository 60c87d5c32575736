// BMP and TGA, which stb_image reads.
#include <stb_image.h>

#include <algorithm>
#include <span>

#include "core/error.h"
#include "image/formats/color_profile.h"
#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

/// stb makes up zeros for a file that is cut off. Feeding it this way shows when it asks for those.
struct Feed {
    std::string_view rest;
    bool ran_out = false;
};

constexpr stbi_io_callbacks from_feed{
    .read =
        [](void* user, char* into, int size) {
            Feed& feed = *static_cast<Feed*>(user);
            const std::size_t count = feed.rest.copy(into, size);
            feed.rest.remove_prefix(count);
            feed.ran_out = feed.ran_out || count == 0;
            return static_cast<int>(count);
        },
    .skip =
        [](void* user, int size) {
            std::string_view& rest = static_cast<Feed*>(user)->rest;
            rest.remove_prefix(std::min<std::size_t>(size, rest.size()));
        },
    .eof = [](void* user) { return static_cast<Feed*>(user)->rest.empty() ? 1 : 0; }};

}  // namespace

Image decode_with_stb(const Encoded& file, std::uintmax_t most_pixels) {
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(file.data(), static_cast<int>(file.bytes.size()), &size.width,
                              &size.height, &channels) == 0)
        file.damaged("bad header");
    // A BMP's height is negative if its top row comes first.
    Image image = file.blank_image(size.width, std::abs(std::int64_t{size.height}), most_pixels);
    Feed feed{file.bytes};
    const auto pixels =
        owned(stbi_load_from_callbacks(&from_feed, &feed, &size.width, &size.height, &channels, 4),
              &stbi_image_free);
    if (feed.ran_out) file.damaged("it stops short");
    if (!pixels || size != image.size) file.damaged("bad data");
    copy_pixels(pixels.get(), image);
    return image;
}

Image decode_bmp(const Encoded& file) {
    constexpr std::size_t header = 14;  // Where the second one begins, with its own length.
    const std::size_t length = file.field_at(header, 4);
    if (const std::size_t packing = file.field_at(header + 16, 4);
        length >= 40 && (packing == 1 || packing == 2)) {
        throw InputError(
            "{} is a BMP with run-length encoding (RLE); save it without that, or as a PNG",
            to_utf8(file.path));
    }
    Image image = decode_with_stb(file, 8 * file.bytes.size());
    if (length >= 124 && file.bytes.substr(header + 56).starts_with("DEBM")) {  // "Embedded".
        const std::size_t start = header + file.field_at(header + 112, 4);
        convert_to_srgb(image, file.bytes.substr(std::min(start, file.bytes.size()),
                                                 file.field_at(header + 116, 4)));
    }
    return image;
}

Image decode_tga(const Encoded& file) {
    constexpr std::size_t header = 18;
    constexpr std::size_t longest_run = 128;
    const bool has_runs = (file.field_at(2, 1) & 8U) != 0;
    const std::size_t pixel_bytes = std::max<std::size_t>((file.field_at(16, 1) + 7) / 8, 1);
    const std::size_t stored =
        (file.bytes.size() - std::min(file.bytes.size(), header + file.field_at(0, 1))) /
        pixel_bytes;
    Image image = decode_with_stb(file, has_runs ? stored * longest_run : stored);

    const std::size_t layout = file.field_at(17, 1);
    // With no bits said to be alpha, a fourth channel of zeros is only padding.
    if ((layout & 0xfU) == 0 && std::ranges::none_of(image.pixels, std::identity(), &Color::a)) {
        for (Color& pixel : image.pixels) pixel.a = 255;
    }
    const bool right_to_left = (layout & 0x10U) != 0;
    for (int y = 0; right_to_left && y < image.size.height; ++y)
        std::ranges::reverse(std::span(&image.at(0, y), image.size.width));
    return image;
}

}  // namespace springwater::formats
