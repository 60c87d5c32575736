#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace springwater {

/// How many of the first bytes are valid UTF-8.
std::size_t valid_utf8_length(std::string_view bytes);

/// A text file's contents with no byte-order mark, converted to UTF-8 if the mark was UTF-16's.
/// Throws an InputError that gives `name`, if that fails.
std::string decoded_text(std::string_view bytes, std::string_view name);

}  // namespace springwater
