#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "scene/table/parameter.h"

namespace springwater {

struct TomlFault {
    std::size_t line = 0;
    std::string problem;
};

/// Looks over a text, in one pass and little memory, for what toml++ must not be given: so much
/// that parsing it would be slow, nesting that would overflow the stack, or letters outside ASCII
/// that are in neither a string nor a comment.
std::optional<TomlFault> scan_toml(std::string_view text);

/// The most of a list that a file may hold.
std::size_t most_in_file(const Section& list);
/// The complaint about a list that has more.
std::string too_many(const Section& list);

}  // namespace springwater
