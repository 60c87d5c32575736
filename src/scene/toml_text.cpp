#include "scene/toml_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace springwater {
namespace {

/// Calls `visit(number, line)` for each line, counting from 1.
void for_lines(std::string_view text, auto visit) {
    for (std::size_t number = 1;; ++number) {
        const std::size_t end = text.find('\n');
        visit(number, text.substr(0, end));
        if (end == std::string_view::npos) return;
        text.remove_prefix(end + 1);
    }
}

/// The most dots in any one key of a line. A number, having one, counts as a short key.
int deepest_key(std::string_view line) {
    int deepest = 0;
    int dots = 0;
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (quote != 0) {
            if (c == '\\' && quote == '"') ++at;
            if (c == quote) quote = 0;
            continue;
        }
        if (c == '#') break;
        if (c == '"' || c == '\'') quote = c;
        if (c == ',' || c == '=') dots = 0;
        if (c == '.') deepest = std::max(deepest, ++dots);
    }
    return deepest;
}

}  // namespace

toml::table parse_toml(const SceneText& source) {
    const auto blame = [&](std::size_t number, std::string_view line, std::string_view problem) {
        return InputError(
            fmt::format("{}:{}: {} {}", source.name, number, excerpt(trimmed(line)), problem));
    };
    // toml++ limits how deep brackets go but not dotted keys, and overflows the stack on those.
    constexpr int most_dots = 16;
    for_lines(source.text, [&](std::size_t number, std::string_view line) {
        if (deepest_key(line) <= most_dots) return;
        throw blame(number, line,
                    fmt::format("nests too deeply; the limit is {} dots in a key", most_dots));
    });
    try {
        return toml::parse(source.text);
    } catch (const toml::parse_error& error) {
        std::string problem(error.description());
        std::ranges::replace(problem, '\n', ' ');
        std::string_view faulty;
        for_lines(source.text, [&](std::size_t number, std::string_view line) {
            if (number == error.source().begin.line) faulty = line;
        });
        throw blame(error.source().begin.line, faulty, "is not valid TOML: " + problem);
    }
}

}  // namespace springwater
