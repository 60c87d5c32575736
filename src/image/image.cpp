#include "image/image.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/limits.h"
#include "image/formats/decoders.h"

namespace springwater {
namespace {

struct Decoder {
    std::string_view format;
    Image (*decode)(const formats::Encoded& file) = nullptr;
    Frames (*decode_frames)(const formats::Encoded& file) = nullptr;  ///< If it can be animated.
};

/// By a file's first bytes. A TGA has no signature, so for that its name counts too.
std::optional<Decoder> decoder_for(std::string_view start, std::string_view extension) {
    if (start.starts_with("\x89PNG")) return Decoder{"PNG", formats::decode_png};
    if (start.starts_with("\xff\xd8")) return Decoder{"JPEG", formats::decode_jpeg};
    if (start.starts_with("RIFF") && start.find("WEBP") == 8)
        return Decoder{"WebP", formats::decode_webp, formats::decode_webp_frames};
    if (start.starts_with("GIF8"))
        return Decoder{"GIF", formats::decode_gif, formats::decode_gif_frames};
    if (start.starts_with("BM")) return Decoder{"BMP", formats::decode_bmp};
    // Its second byte says whether it has a palette, and its third which of six kinds it is.
    const bool like_tga =
        start.size() > 2 && (start[1] & ~1) == 0 && (start[2] & ~0xb) == 0 && (start[2] & 3) != 0;
    if (like_tga && (extension == ".tga" || !formats::foreign_format(start, extension)))
        return Decoder{"TGA", formats::decode_tga};
    return std::nullopt;
}

}  // namespace

std::size_t formats::Encoded::field_at(std::size_t at, std::size_t length) const {
    if (at + length > bytes.size()) return 0;
    std::size_t number = 0;
    while (length-- > 0) number = number << 8U | data()[at + length];
    return number;
}

void formats::Encoded::damaged(std::string_view reason) const {
    throw InputError(
        "{} is damaged, or is a kind of {} that cannot be read ({}); export "
        "it again",
        to_utf8(path), format, reason);
}

void formats::Encoded::check_size(std::int64_t width, std::int64_t height) const {
    if (std::max(width, height) > limits::image_side)
        throw InputError("{} is {}x{}; the limit is {} pixels a side", to_utf8(path), width, height,
                         limits::image_side);
    if (std::min(width, height) < 1) damaged("it has no pixels");
}

Image formats::Encoded::blank_image(std::int64_t width, std::int64_t height,
                                    std::uintmax_t most_pixels) const {
    check_size(width, height);
    if (std::cmp_greater(width * height, most_pixels)) damaged("it stops short");
    return Image({static_cast<int>(width), static_cast<int>(height)});
}

void formats::copy_pixels(const std::uint8_t* rgba, Image& image) {
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(image.pixels));
    std::ranges::copy(std::as_bytes(std::span(rgba, bytes.size())), bytes.begin());
}

bool is_image(const Path& path) {
    return decoder_for(read_start(path), extension_of(path)).has_value();
}

void refuse_if_foreign(const Path& path) {
    if (const auto foreign = formats::foreign_format(read_start(path), extension_of(path)))
        throw InputError("{} is {}", to_utf8(path), *foreign);
}

Image load_image(const Path& path) {
    const std::string start = read_start(path);
    if (start.empty()) throw InputError("{} is empty; export it again", to_utf8(path));
    if (const std::optional<Decoder> decoder = decoder_for(start, extension_of(path))) {
        const std::string bytes = read_file(path, limits::image_bytes);
        return decoder->decode({bytes, path, decoder->format});
    }
    refuse_if_foreign(path);
    throw InputError("{} is not a PNG, JPEG, WebP, TGA, BMP or GIF picture; export it as a PNG",
                     to_utf8(path));
}

Frames load_animation(const Path& path) {
    const std::optional<Decoder> decoder = decoder_for(read_start(path), extension_of(path));
    if (!decoder || decoder->decode_frames == nullptr)
        throw InputError("{} is not a GIF or a WebP, so it holds no frames of its own",
                         to_utf8(path));
    const std::string bytes = read_file(path, limits::image_bytes);
    return decoder->decode_frames({bytes, path, decoder->format});
}

}  // namespace springwater
