#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/limits.h"
#include "io/text.h"
#include "scene/file/toml_text.h"

namespace springwater {
namespace {

// toml++ searches a list for each dotted key and each [[header]].
constexpr std::size_t most_dotted_keys = 20'000;
constexpr std::size_t most_kinds_of_list = 200;

std::string stray_letter(std::string_view rest) {
    const std::string_view letter = first_letter(rest);
    const auto among = [&](std::string_view set) { return set.find(letter) != std::string::npos; };
    if (among("“”„‘’«»")) return "these are curly quotes; type straight ones, as in \"lava\"";
    if (among("\u2212\u2013\u2014")) return "this dash is not a minus sign; type - in its place";
    if (among("\u00a0\u2009\u200b\u202f\u3000\ufeff"))
        return "this line has an invisible character, such as a no-break space; type it again";
    return fmt::format("{} can be only in quotes or in a comment; remove it", excerpt(letter));
}

/// The string that `rest` begins with. One that is left open ends with its line, where toml++ will
/// complain of it.
std::string_view first_string(std::string_view rest) {
    const char quote = rest.front();
    const std::string fence(rest.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    for (std::size_t at = fence.size(); at < rest.size(); ++at) {
        if (rest[at] == '\n' && fence.size() == 1) return rest.substr(0, at);
        if (rest[at] == '\\' && quote == '"') {
            ++at;
        } else if (rest.substr(at).starts_with(fence)) {
            return rest.substr(0, fence.size() == 1 ? at + 1 : rest.find_first_not_of(quote, at));
        }
    }
    return rest;
}

/// Counts what has a limit, from the characters that are outside strings and comments.
class Tally {
public:
    /// Takes in the first character of `rest`, or both of a header's. Returns how many that was.
    std::size_t take(std::string_view rest) {
        const char c = rest.front();
        const bool in_array = open_.ends_with('[');
        if (c == '=' || c == '[' || (c == ',' && in_array)) ++values_;
        if (c == '[' && in_key_ && open_.empty()) {
            if (!rest.starts_with("[[")) return 1;
            lists_.insert(rest.substr(0, rest.find_first_of("[]\n", 2)));
            return 2;
        }
        if (c == '[' || c == '{') open_ += c;
        if ((c == ']' || c == '}') && !open_.empty()) open_.pop_back();
        if (c == '=' || c == '}') in_key_ = false;
        if (c == '{' || (c == ',' && !in_array) || (c == '\n' && open_.empty())) {
            in_key_ = true;
            dots_before_key_ = dots_;
        }
        if (c == '.' && in_key_) ++dots_;
        return 1;
    }

    std::optional<std::string> excess() const {
        if (std::max(dots_ - dots_before_key_, open_.size()) > limits::nesting)
            return fmt::format("this nests too deeply; the limit is {} levels", limits::nesting);
        const auto over = [](std::string_view what, std::size_t limit) {
            return fmt::format("too many {}; the limit is {} in a file", what, limit);
        };
        if (values_ > limits::values) return over("values", limits::values);
        if (dots_ > most_dotted_keys) return over("dots in keys", most_dotted_keys);
        if (lists_.size() > most_kinds_of_list) return over("kinds of list", most_kinds_of_list);
        return std::nullopt;
    }

private:
    std::string open_;  ///< The brackets of the values that are still open.
    bool in_key_ = true;
    std::size_t dots_ = 0;  ///< In all keys.
    std::size_t dots_before_key_ = 0;
    std::size_t values_ = 0;
    std::set<std::string_view> lists_;
};

}  // namespace

std::optional<TomlFault> scan_toml(std::string_view text) {
    if (const std::size_t end = std::min(valid_utf8_length(text), text.find('\0'));
        end < text.size())
        return {{end, "this line is not UTF-8 text; save the file as UTF-8"}};
    Tally tally;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (static_cast<unsigned char>(rest[0]) >= 0x80) return {{at, stray_letter(rest)}};
        if (rest[0] == '"' || rest[0] == '\'') {
            const std::string_view string = first_string(rest);
            const std::size_t curl = std::min(string.find("”"), string.find("’"));
            if (!string.ends_with(rest[0]) && curl != std::string::npos)
                return {{at, stray_letter(string.substr(curl))}};
            at += string.size();
        } else if (rest[0] == '#') {
            at = text.find('\n', at);
        } else {
            at += tally.take(rest);
            if (const std::optional<std::string> problem = tally.excess()) return {{at, *problem}};
        }
    }
    return std::nullopt;
}

}  // namespace springwater
