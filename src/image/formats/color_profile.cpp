#include "image/formats/color_profile.h"

#include <lcms2.h>

#include <algorithm>

namespace springwater::formats {
namespace {

using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// To the colours of RGBA8, by the intent that paint programs use. Null if the profile cannot be.
Transform transform_from(std::string_view bytes, cmsUInt32Number layout) {
    const auto size = static_cast<cmsUInt32Number>(bytes.size());
    const auto own =
        owned(size == 0 ? nullptr : cmsOpenProfileFromMem(bytes.data(), size), cmsCloseProfile);
    if (!own) return {nullptr, &cmsDeleteTransform};
    const auto srgb = owned(cmsCreate_sRGBProfile(), cmsCloseProfile);
    // For 16 bits the quick way is a coarse table, which spoils a linear picture's shadows.
    const cmsUInt32Number flags =
        cmsFLAGS_BLACKPOINTCOMPENSATION | (T_BYTES(layout) == 2 ? cmsFLAGS_NOOPTIMIZE : 0);
    return {cmsCreateTransform(own.get(), layout, srgb.get(), TYPE_RGBA_8,
                               INTENT_RELATIVE_COLORIMETRIC, flags),
            &cmsDeleteTransform};
}

cmsUInt32Number layout_of(Channels channels, cmsUInt32Number bytes) {
    return BYTES_SH(bytes) |
           (channels == Channels::grey ? COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3)
                                       : COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1));
}

template <typename Sample>
void run(const Transform& transform, std::span<const Sample> from, std::span<Color> to) {
    cmsDoTransform(transform.get(), from.data(), to.data(),
                   static_cast<cmsUInt32Number>(to.size()));
}

/// Whether it moves any colour of a lattice by more than rounding does.
bool changes_colors(const Transform& transform, Channels channels) {
    if (!transform) return false;
    std::vector<Color> before;
    for (std::uint32_t step = 0; step < 16 * 16 * 16; ++step) {
        const std::uint32_t red = step % 16 * 0x11;
        before.push_back(channels == Channels::grey
                             ? rgb(red * 0x010101)
                             : rgb(red << 16U | step / 16 % 16 * 0x1100 | step / 256 * 0x11));
    }
    std::vector<Color> after = before;
    run<Color>(transform, before, after);
    return !std::ranges::equal(before, after, [](Color a, Color b) {
        // Beside a bright channel, the last digit of a matrix is several steps of an empty one.
        const auto same = [](int was, int is) { return std::abs(was - is) <= (was == 0 ? 4 : 1); };
        return same(a.r, b.r) && same(a.g, b.g) && same(a.b, b.b);
    });
}

}  // namespace

void convert_to_srgb(Image& image, std::string_view profile, Channels channels) {
    const Transform transform = transform_from(profile, layout_of(channels, 1));
    if (changes_colors(transform, channels)) run<Color>(transform, image.pixels, image.pixels);
}

void convert_to_srgb(Image& image, std::span<const std::uint16_t> deep, std::string_view profile,
                     Channels channels) {
    if (!changes_colors(transform_from(profile, layout_of(channels, 1)), channels)) return;
    if (const Transform transform = transform_from(profile, layout_of(channels, 2)))
        run(transform, deep, image.pixels);
}

void convert_from_cmyk(Image& image, std::string_view profile) {
    const Transform transform = transform_from(profile, TYPE_CMYK_8_REV);
    if (transform) run<Color>(transform, image.pixels, image.pixels);
    for (Color& pixel : image.pixels) {
        const int black = transform ? 255 : pixel.a;
        const auto inked = [&](int ink) {
            return static_cast<std::uint8_t>((ink * black + 127) / 255);
        };
        pixel = {inked(pixel.r), inked(pixel.g), inked(pixel.b)};
    }
}

}  // namespace springwater::formats
