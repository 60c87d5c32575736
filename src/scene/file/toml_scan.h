#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace springwater {

struct TomlFault {
    std::size_t offset = 0;
    std::string problem;
};

/// Looks over a text, in one pass and little memory, for what toml++ must not be given: bytes that
/// are not UTF-8, so much that parsing it would be slow, nesting that would overflow the stack, or
/// letters outside ASCII that are in neither a string nor a comment.
std::optional<TomlFault> scan_toml(std::string_view text);

}  // namespace springwater
