#include "scene/file/toml_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view up_to(std::string_view text, std::string_view stops) {
    return text.substr(0, text.find_first_of(stops));
}

/// Counting from 1.
std::string_view line_of(std::string_view text, std::size_t number) {
    for (; number > 1 && has(text, "\n"); --number) text.remove_prefix(text.find('\n') + 1);
    return up_to(text, "\n");
}

/// How to write one word of a value, if it is a slip that people often make.
std::optional<std::string> advice_on_word(std::string_view word) {
    if (word.empty() || word.size() > 60 || has("\"'{", word.substr(0, 1))) return std::nullopt;
    if (word.starts_with('#')) {
        if (!parse_color(word)) return std::nullopt;
        return fmt::format("# begins a comment, so put a colour in quotes: \"{}\"", word);
    }
    if (same_word(word, "true") || same_word(word, "false")) return "write just " + lowered(word);

    std::string pointed(word);
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> number = parse_number(pointed);
    if (!number || !std::isfinite(*number)) return "put text in quotes: " + in_quotes(word);
    if (word.size() == 6 && parse_color(word)) return "put a colour in quotes: " + in_quotes(word);
    if (pointed != word) return fmt::format("write decimals with a point: {}", *number);
    return fmt::format("write the number alone{}: {}",
                       lowered(word).ends_with('f') ? ", with no f" : "", *number);
}

/// Lists of numbers as TOML wants them, from any text that holds only numbers and brackets. A long
/// one is cut short.
std::optional<std::string> respelled_list(std::string_view rest) {
    constexpr std::string_view between = ",; \t";
    std::string list;
    while (!rest.empty() && rest.front() != '}') {
        if (list.size() > 200) return list + ", ...";
        const bool bracket = has("[]", rest.substr(0, 1));
        const std::string_view word = bracket ? rest.substr(0, 1) : up_to(rest, ",; \t[]#");
        if (word.empty() && !has(between, rest.substr(0, 1))) return std::nullopt;
        rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (word.empty()) continue;
        const std::optional<double> number = parse_number(word);
        if (!bracket && !number) return std::nullopt;
        if (!list.empty() && !list.ends_with('[') && word != "]") list += ", ";
        list += bracket ? std::string(word) : fmt::format("{}", *number);
        if (word == "]" && std::ranges::count(list, '[') == std::ranges::count(list, ']')) break;
    }
    return list;
}

/// `list` may be one line of several, and so have any of its brackets.
std::optional<std::string> advice_on_list(std::string_view list) {
    if (list.starts_with('(') || has(list, "f,") || has(list, "f]") || has(list, ";")) {
        if (!has(list, "#") && !has(list, "\"")) return "write a point as [0.5, 2], with no f";
    }
    if (const std::optional<std::string> numbers = respelled_list(list)) {
        if (list.starts_with(*numbers)) return std::nullopt;
        return "write numbers in full, with commas between: " + *numbers;
    }
    const std::string_view first =
        up_to(list.substr(std::min(list.find_first_not_of("[ \t"), list.size())), " \t,]");
    if (!parse_color(first) || (first.size() == 3 && parse_number(first))) return std::nullopt;
    return "put each colour in quotes: " + in_quotes(first);
}

/// How to write a value that TOML could not read.
std::optional<std::string> advice_on_value(std::string_view value) {
    if (value.starts_with('[') || value.starts_with('(')) return advice_on_list(value);
    if (value.starts_with('#')) return advice_on_word(up_to(value, " \t,}]"));
    if (const auto point = respelled_list(fmt::format("[{}]", trimmed(up_to(value, "#"))));
        point && has(value, ", ") && point->ends_with(']') && std::ranges::count(*point, ',') == 1)
        return "write a point in brackets: " + *point;
    std::string_view word = up_to(value, " \t#;}");
    if (has(word, "=")) word = up_to(word, ",");
    if (word.ends_with(',')) word.remove_suffix(1);
    return advice_on_word(word);
}

std::optional<std::string> advice_on(std::string_view whole_line, const toml::parse_error& error) {
    const std::string_view line = trimmed(whole_line);
    const std::string_view complaint = error.description();
    if (has(line, "\r")) return "its lines end in CR alone; save it with LF or CRLF";
    if (has(complaint, "redefine")) {
        if (!line.starts_with('[')) return "this key is given twice; keep one";
        const Section* const named =
            find_section(up_to(line.substr(line.starts_with("[[") ? 2 : 1), "]"));
        if (named == nullptr || !named->list) return "this section is given twice; keep one";
        return fmt::format("to have several, begin each with {}", named->header());
    }
    if (has(complaint, "escape sequence") || has(complaint, "unicode scalar")) {
        return "a backslash is an escape in double quotes; write / between folders, or use "
               "'single quotes'";
    }
    if (line.starts_with("//") || line.starts_with(';')) return "a comment begins with #";
    // A line of a list that began on an earlier one.
    if (!has(line, "=") && !has(complaint, "key") && respelled_list(line))
        return advice_on_list(line);
    if (line.starts_with('[')) return std::nullopt;
    if (has(complaint, "expected '='") && !has(line, "{"))
        return "write KEY = VALUE, with no space in the key";
    // The value at fault is the last that begins before the place of the error.
    const std::size_t equals = whole_line.rfind('=', std::max(error.source().begin.column, 2U) - 2);
    if (equals == std::string_view::npos) return std::nullopt;
    return advice_on_value(trimmed(whole_line.substr(equals + 1)));
}

}  // namespace

toml::table parse_toml(const SceneText& source) {
    const std::string text = decoded_text(source.text, source.name);
    if (const std::optional<TomlFault> fault = scan_toml(text)) {
        const auto number = 1 + std::ranges::count(text.substr(0, fault->offset), '\n');
        throw InputError("{}:{}: {}", source.name, number, fault->problem);
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t number = error.source().begin.line;
        const std::string_view line = line_of(text, number);
        throw InputError("{}:{}: {} is not valid TOML: {}", source.name, number,
                         excerpt(trimmed(line)),
                         advice_on(line, error).value_or(printable(error.description())));
    }
}

}  // namespace springwater
