#include "image/formats/decoders.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/error.h"
#include "core/limits.h"

namespace springwater::formats {

void Encoded::damaged(std::string_view reason) const {
    throw InputError(
        fmt::format("{} is damaged, or is a kind of {} that cannot be read ({}); export "
                    "it again",
                    to_utf8(path), format, reason));
}

Image Encoded::blank_image(std::int64_t width, std::int64_t height,
                           std::uintmax_t most_pixels) const {
    if (std::max(width, height) > limits::image_side) {
        throw InputError(fmt::format("{} is {}x{}; the limit is {} pixels a side", to_utf8(path),
                                     width, height, limits::image_side));
    }
    if (std::min(width, height) < 1) damaged("it has no pixels");
    if (static_cast<std::uintmax_t>(width * height) > most_pixels) damaged("it stops short");
    return Image({static_cast<int>(width), static_cast<int>(height)});
}

void copy_pixels(const std::uint8_t* rgba, Image& image) {
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(image.pixels));
    std::ranges::copy(std::as_bytes(std::span(rgba, bytes.size())), bytes.begin());
}

}  // namespace springwater::formats
