#pragma once

#include <string_view>

#include "image/frames.h"

/// A sprite sheet's JSON, as Aseprite, TexturePacker and Springwater write it. These throw an
/// InputError that names the file.
namespace springwater {

/// Whether a file begins as one.
bool is_sheet_description(const Path& path);

/// The picture that it describes.
Path picture_of_sheet(const Path& description);

/// The frames that have this tag, in its direction, or with no tag all of them. Each has the size
/// that it had before it was trimmed.
Frames cut_sheet(const Image& sheet, const Path& description, std::string_view tag);

}  // namespace springwater
