#include <spng.h>

#include <cstdlib>
#include <new>
#include <span>

#include "core/error.h"
#include "image/formats/color_profile.h"
#include "image/formats/decoders.h"

namespace springwater {
namespace {

auto make_png_codec(int flags) {
    auto codec = owned(spng_ctx_new(flags), spng_ctx_free);
    if (!codec) throw std::bad_alloc();
    return codec;
}

}  // namespace

Image formats::decode_png(const Encoded& file) {
    const auto check = [&](int error) {
        if (error != 0) file.damaged(spng_strerror(error));
    };
    const auto codec = make_png_codec(0);
    check(spng_set_png_buffer(codec.get(), file.data(), file.bytes.size()));
    // Text and colour profiles are inflated as they are met.
    constexpr std::size_t most_inflated = std::size_t{128} << 20U;
    check(spng_set_chunk_limits(codec.get(), most_inflated, most_inflated));
    spng_ihdr header{};
    check(spng_get_ihdr(codec.get(), &header));
    constexpr std::uintmax_t best_deflation = 1032;
    Image image = file.blank_image(header.width, header.height,
                                   file.bytes.size() * best_deflation * 8 / header.bit_depth);

    spng_iccp chunk{};
    const int found = spng_get_iccp(codec.get(), &chunk);
    if (found != SPNG_ECHUNKAVAIL) check(found);
    const std::string_view profile(chunk.profile, chunk.profile_len);
    const bool grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE ||
                      header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA;
    const Channels channels = grey ? Channels::grey : Channels::rgb;
    const auto decode = [&](auto& samples, spng_format format) {
        check(spng_decode_image(codec.get(), samples.data(), std::span(samples).size_bytes(),
                                format, SPNG_DECODE_TRNS));
    };
    if (profile.empty() || header.bit_depth < 16) {
        decode(image.pixels, SPNG_FMT_RGBA8);
        convert_to_srgb(image, profile, channels);
        return image;
    }
    std::vector<std::uint16_t> deep(4 * image.pixels.size());
    decode(deep, SPNG_FMT_RGBA16);
    std::ranges::transform(
        deep, std::as_writable_bytes(std::span(image.pixels)).begin(),
        [](std::uint16_t sample) { return static_cast<std::byte>(sample >> 8U); });
    convert_to_srgb(image, deep, profile, channels);
    return image;
}

std::string encode_png(const Image& image, Content content) {
    const auto check = [](int error) {
        if (error != 0) throw SystemError("cannot make a PNG: {}", spng_strerror(error));
    };
    const auto codec = make_png_codec(SPNG_CTX_ENCODER);
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.size.width),
                     .height = static_cast<std::uint32_t>(image.size.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    check(spng_set_option(codec.get(), SPNG_ENCODE_TO_BUFFER, 1));
    // Sequences are bound by this step, so speed wins over size.
    check(spng_set_option(codec.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
    check(spng_set_option(codec.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB));
    check(spng_set_ihdr(codec.get(), &header));
    if (content == Content::color) check(spng_set_srgb(codec.get(), 0));
    check(spng_encode_image(codec.get(), image.pixels.data(), std::span(image.pixels).size_bytes(),
                            SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE));
    std::size_t size = 0;
    int error = 0;
    const auto bytes = owned(spng_get_png_buffer(codec.get(), &size, &error), &std::free);
    check(error);
    return {static_cast<const char*>(bytes.get()), size};
}

}  // namespace springwater
