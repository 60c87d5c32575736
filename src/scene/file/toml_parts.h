#pragma once

#include <cstddef>
#include <string_view>

#include "scene/file/toml.h"

namespace springwater {

/// Gives what toml::parse gives, and throws what it throws, but shares the text among as many as
/// `parts` threads. It is cut where a line begins with a [[header]].
toml::table parse_in_parts(std::string_view text, std::size_t parts);

}  // namespace springwater
