#pragma once

#include <string_view>

#include "image/image.h"

namespace springwater::formats {

/// What EXIF data begins with in a JPEG, and sometimes in a WebP.
inline constexpr std::string_view exif_signature("Exif\0\0", 6);

/// Turns a picture's pixels the way up that its EXIF data asks for, as a phone's photos need.
/// Without such data, or with damaged data, they stay as they are.
Image upright(Image stored, std::string_view exif);

}  // namespace springwater::formats
