#include "core/image.h"

#include <fmt/format.h>
#include <spng.h>
#include <stb_image.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>

#include "core/error.h"
#include "core/exif.h"
#include "core/limits.h"
#include "core/os.h"

namespace springwater {
namespace {

static_assert(sizeof(Color) == 4, "pixels go to spng and OpenGL as packed RGBA");

/// Of a file's bytes, in memory: a JPEG is read whole, and a PNG's pixels as they are decoded.
constexpr std::size_t most_held = std::size_t{128} << 20U;

using Codec = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Codec make_codec(int flags) {
    Codec codec(spng_ctx_new(flags), &spng_ctx_free);
    if (!codec) throw std::bad_alloc();
    return codec;
}

[[noreturn]] void damaged(const Path& path, std::string_view reason) {
    throw InputError(fmt::format("{} is damaged, or is not a PNG or a JPEG ({}); export it again",
                                 to_utf8(path), reason));
}

/// `most_pixels` is what a file of its length could hold, at its format's best compression.
Image blank_image(std::int64_t width, std::int64_t height, std::uintmax_t most_pixels,
                  const Path& path) {
    if (std::max(width, height) > limits::image_side) {
        throw InputError(fmt::format("{} is {}x{}; the limit is {} pixels a side", to_utf8(path),
                                     width, height, limits::image_side));
    }
    if (static_cast<std::uintmax_t>(width * height) > most_pixels) damaged(path, "it stops short");
    return Image({static_cast<int>(width), static_cast<int>(height)});
}

Image decode_png(std::FILE& file, std::uintmax_t length, const Path& path) {
    const auto check = [&](int error) {
        if (error != 0) damaged(path, spng_strerror(error));
    };
    const Codec codec = make_codec(0);
    check(spng_set_png_file(codec.get(), &file));
    // Text and colour profiles are inflated as they are met, though nothing here reads them.
    check(spng_set_chunk_limits(codec.get(), most_held, most_held));
    spng_ihdr header{};
    check(spng_get_ihdr(codec.get(), &header));
    constexpr std::uintmax_t best_deflation = 1032;
    Image image = blank_image(header.width, header.height,
                              length * best_deflation * 8 / header.bit_depth, path);
    check(spng_decode_image(codec.get(), image.pixels.data(), std::span(image.pixels).size_bytes(),
                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    return image;
}

Image decode_jpeg(const std::string& bytes, const Path& path) {
    if (!bytes.starts_with("\xff\xd8")) damaged(path, "bad header");
    // stb fills in a file that stops short, so look for the end marker after the last scan.
    if (bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) == std::string::npos)
        damaged(path, "it stops short");
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels) == 0)
        damaged(path, "bad header");
    // A block of 64 pixels takes at least a bit.
    Image image = blank_image(size.width, size.height, bytes.size() * 8 * 64, path);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, length, &size.width, &size.height, &channels, 4),
        &stbi_image_free);
    if (!pixels || size != image.size) damaged(path, "bad data");
    std::ranges::copy(std::as_bytes(std::span(pixels.get(), 4 * size.area())),
                      std::as_writable_bytes(std::span(image.pixels)).begin());
    return upright(std::move(image), bytes);
}

}  // namespace

Image load_image(const Path& path) {
    const os::File file = os::open_file(path, "rb");
    std::error_code error(file ? 0 : errno, std::generic_category());
    const std::uintmax_t length = error ? 0 : std::filesystem::file_size(path, error);
    if (error) throw InputError(fmt::format("cannot read {}: {}", to_utf8(path), error.message()));
    const int first = std::fgetc(file.get());
    if (first == EOF) damaged(path, "it is empty");
    std::ungetc(first, file.get());
    if (first == 0xff) return decode_jpeg(read_file(path, most_held), path);
    return decode_png(*file, length, path);
}

std::string encode_png(const Image& image) {
    const auto check = [](int error) {
        if (error != 0)
            throw SystemError(fmt::format("cannot make a PNG: {}", spng_strerror(error)));
    };
    const Codec codec = make_codec(SPNG_CTX_ENCODER);
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.size.width),
                     .height = static_cast<std::uint32_t>(image.size.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    check(spng_set_option(codec.get(), SPNG_ENCODE_TO_BUFFER, 1));
    // Sequences are bound by this step, so speed wins over size.
    check(spng_set_option(codec.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
    check(spng_set_option(codec.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB));
    check(spng_set_ihdr(codec.get(), &header));
    check(spng_set_srgb(codec.get(), 0));
    check(spng_encode_image(codec.get(), image.pixels.data(), std::span(image.pixels).size_bytes(),
                            SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));
    std::size_t size = 0;
    int error = 0;
    const std::unique_ptr<char, decltype(&std::free)> bytes(
        static_cast<char*>(spng_get_png_buffer(codec.get(), &size, &error)), &std::free);
    check(error);
    return {bytes.get(), size};
}

}  // namespace springwater
