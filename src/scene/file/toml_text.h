#pragma once

#include "scene/file/load.h"
#include "scene/file/toml.h"

namespace springwater {

struct TomlFault {
    std::size_t offset = 0;
    std::string problem;
};

/// Looks over a text, in one pass and little memory, for what toml++ must not be given: bytes that
/// are not UTF-8, so much that parsing it would be slow, nesting that would overflow the stack, or
/// letters outside ASCII that are in neither a string nor a comment.
std::optional<TomlFault> scan_toml(std::string_view text);

/// Parses a scene's text as TOML. Throws an InputError that quotes the line at fault.
toml::table parse_toml(const SceneText& source);

}  // namespace springwater
