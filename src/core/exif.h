#pragma once

#include <string_view>

#include "core/image.h"

namespace springwater {

/// Turns a JPEG's pixels the way up that its EXIF data asks for, as a phone's photos need. Without
/// such data, or with damaged data, they stay as they are.
Image upright(Image stored, std::string_view jpeg);

}  // namespace springwater
