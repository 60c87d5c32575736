#include "scene/file/toml_parts.h"

#include <algorithm>
#include <future>
#include <optional>
#include <string>
#include <vector>

namespace springwater {
namespace {

/// Blank lines stand in for all before `begin`, so that each value knows its true line.
std::optional<toml::table> parse_part(std::string_view text, std::size_t begin, std::size_t end) {
    std::string part(std::ranges::count(text.substr(0, begin), '\n'), '\n');
    try {
        return toml::parse(part.append(text.substr(begin, end - begin)));
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

/// The list that [[headers]] made. One that was written as a value cannot be added to.
toml::array* open_list(toml::node& node) {
    toml::array* const list = node.as_array();
    const bool open = list != nullptr && !list->empty() && list->front().is_table() &&
                      !list->front().as_table()->is_inline();
    return open ? list : nullptr;
}

/// False if the two have anything in common but lists.
bool join(toml::table& whole, toml::table& part) {
    for (auto&& [key, node] : part) {
        toml::node* const earlier = whole.get(key);
        if (earlier == nullptr) {
            whole.insert(key, std::move(node));
            continue;
        }
        toml::array* const list = open_list(*earlier);
        toml::array* const more = open_list(node);
        if (list == nullptr || more == nullptr) return false;
        for (toml::node& thing : *more) list->push_back(std::move(thing));
    }
    return true;
}

std::optional<toml::table> parse_and_join(std::string_view text, std::size_t count) {
    std::vector<std::future<std::optional<toml::table>>> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t cut = text.find("\n[[", begin + text.size() / count);
        const std::size_t end = std::min(cut, text.size() - 1) + 1;
        parts.push_back(std::async(std::launch::async, parse_part, text, begin, end));
        begin = end;
    }
    toml::table whole;
    for (auto& parsing : parts) {
        std::optional<toml::table> part = parsing.get();
        if (!part || !join(whole, *part)) return std::nullopt;
    }
    return whole;
}

}  // namespace

toml::table parse_in_parts(std::string_view text, std::size_t parts) {
    // A cut within a value leaves a part that does not parse. Then, and wherever the parts may
    // bear on each other, only the whole text can say what is meant.
    std::optional<toml::table> joined = parts > 1 ? parse_and_join(text, parts) : std::nullopt;
    return joined ? std::move(*joined) : toml::parse(text);
}

}  // namespace springwater
