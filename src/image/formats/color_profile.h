#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "image/image.h"

/// Converts pixels from the ICC profile that their file holds to sRGB. A profile that is empty,
/// damaged or for other channels is ignored, as paint programs ignore it. So is one that amounts to
/// sRGB, whose rounding would change a pixel artist's exact colours. Alpha is never touched.
namespace springwater::formats {

/// Grey pixels come as RGBA too.
enum class Channels : std::uint8_t { grey, rgb };

void convert_to_srgb(Image& image, std::string_view profile, Channels channels = Channels::rgb);

/// Takes the colours from `deep`, the same pixels at 16 bits. A linear profile needs them all.
void convert_to_srgb(Image& image, std::span<const std::uint16_t> deep, std::string_view profile,
                     Channels channels);

/// Each pixel holds four inks, 255 for none, and becomes opaque sRGB. Without a profile the inks
/// are taken for ideal ones.
void convert_from_cmyk(Image& image, std::string_view profile);

}  // namespace springwater::formats
