#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace springwater::formats {

/// For a file that artists have and Springwater does not read: what it is and what to do, as in "a
/// Photoshop document (PSD); export it as a PNG". It is known by `start`, its first bytes, or else
/// by its extension.
std::optional<std::string> foreign_format(std::string_view start, std::string_view extension);

}  // namespace springwater::formats
