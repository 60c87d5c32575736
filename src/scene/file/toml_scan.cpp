#include "scene/file/toml_scan.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/limits.h"
#include "io/text.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

// A scene that is saved within the file's limit has fewer things and values than these.
constexpr std::size_t most_things = 400'000;
constexpr std::size_t most_values = 1'500'000;
// Only parsing can tell how many exist at once, so this keeps that refusal quick.
constexpr std::size_t most_bodies = 50 * limits::bodies;
// toml++ searches a list for each dotted key and each [[header]].
constexpr std::size_t most_dotted_keys = 20'000;
constexpr std::size_t most_kinds_of_list = 200;
constexpr std::size_t most_depth = 16;

using Problem = std::optional<std::string>;

std::string stray_letter(std::string_view rest) {
    std::size_t length = 1;
    while (length < rest.size() && (rest[length] & 0xc0) == 0x80) ++length;
    const std::string_view letter = rest.substr(0, length);
    const auto among = [&](std::string_view set) { return set.find(letter) != std::string::npos; };
    if (among("“”„‘’«»")) return "these are curly quotes; type straight ones, as in \"lava\"";
    if (among("\u2212\u2013\u2014")) return "this dash is not a minus sign; type - in its place";
    if (among("\u00a0\u2009\u200b\u202f\u3000\ufeff"))
        return "this line has an invisible character, such as a no-break space; type it again";
    return fmt::format("{} can be only in quotes or in a comment; remove it", excerpt(letter));
}

bool is_plain(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == ' ' || c == '_' || c == '-';
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    std::optional<TomlFault> run() {
        while (!rest_.empty()) {
            Problem problem = read_token();
            if (!problem) problem = excess();
            if (problem) return TomlFault{line_, *problem};
        }
        return std::nullopt;
    }

private:
    Problem read_token() {
        const char c = rest_.front();
        if (static_cast<unsigned char>(c) >= 0x80) return stray_letter(rest_);
        if (c == '"' || c == '\'') {
            const std::string_view string = rest_.substr(0, string_length());
            const std::size_t curl = std::min(string.find("”"), string.find("’"));
            if (!string.ends_with(c) && curl != std::string::npos)
                return stray_letter(string.substr(curl));
            skip(string.size());
        } else if (c == '#') {
            skip(rest_.find('\n'));
        } else if (c == '[' && in_key_ && open_.empty()) {
            return read_header();
        } else {
            note(c);
            line_ += c == '\n' ? 1 : 0;
            rest_.remove_prefix(1);
            // Most of a file is bare keys and numbers, which hold nothing to note.
            while (!rest_.empty() && is_plain(rest_.front())) rest_.remove_prefix(1);
        }
        return std::nullopt;
    }

    void note(char c) {
        const bool in_array = open_.ends_with('[');
        if (c == '=' || c == '[' || (c == ',' && in_array)) ++values_;
        if (c == '[' || c == '{') open_ += c;
        if ((c == ']' || c == '}') && !open_.empty()) open_.pop_back();
        if (c == '=' || c == '}') in_key_ = false;
        if (c == '{' || (c == ',' && !in_array) || (c == '\n' && open_.empty())) {
            in_key_ = true;
            dots_ = 0;
        }
        if (c == '.' && in_key_) {
            ++dots_;
            ++dotted_keys_;
        }
    }

    /// Reads its opening brackets only. Its name is then scanned as any key is.
    Problem read_header() {
        ++values_;
        const bool is_list = rest_.starts_with("[[");
        skip(is_list ? 2 : 1);
        if (!is_list) return std::nullopt;
        const std::string_view name = rest_.substr(0, rest_.find_first_of("[]\n"));
        const auto [list, is_new] = lists_.try_emplace(name);
        if (is_new) list->second.section = find_section(name);
        const Section* const section = list->second.section;
        if (section != nullptr && section->list && ++list->second.count > most_in_file(*section))
            return too_many(*section);
        return std::nullopt;
    }

    /// One that is left open ends with its line, where toml++ will complain of it.
    std::size_t string_length() const {
        const char quote = rest_.front();
        const std::string fence(rest_.starts_with(std::string(3, quote)) ? 3 : 1, quote);
        for (std::size_t at = fence.size(); at < rest_.size(); ++at) {
            if (rest_[at] == '\n' && fence.size() == 1) return at;
            if (rest_[at] == '\\' && quote == '"') {
                ++at;
            } else if (rest_.substr(at).starts_with(fence)) {
                return fence.size() == 1 ? at + 1 : rest_.find_first_not_of(quote, at);
            }
        }
        return rest_.size();
    }

    void skip(std::size_t count) {
        const std::string_view skipped = rest_.substr(0, count);
        line_ += std::ranges::count(skipped, '\n');
        rest_.remove_prefix(skipped.size());
    }

    Problem excess() const {
        if (dots_ > most_depth || open_.size() > most_depth)
            return fmt::format("this nests too deeply; the limit is {} levels", most_depth);
        const auto over = [](std::string_view what, std::size_t limit) {
            return fmt::format("too many {}; the limit is {} in a file", what, limit);
        };
        if (values_ > most_values) return over("values", most_values);
        if (dotted_keys_ > most_dotted_keys) return over("dots in keys", most_dotted_keys);
        if (lists_.size() > most_kinds_of_list) return over("kinds of list", most_kinds_of_list);
        return std::nullopt;
    }

    struct List {
        const Section* section = nullptr;
        std::size_t count = 0;
    };

    std::string_view rest_;
    std::size_t line_ = 1;
    std::string open_;  ///< The brackets of the values that are still open.
    bool in_key_ = true;
    std::size_t dots_ = 0;
    std::size_t dotted_keys_ = 0;
    std::size_t values_ = 0;
    std::map<std::string_view, List> lists_;
};

}  // namespace

std::optional<TomlFault> scan_toml(std::string_view text) {
    return Scanner(text).run();
}

std::size_t most_in_file(const Section& list) {
    return std::min(list.most_items, list.key == "body" ? most_bodies : most_things);
}

std::string too_many(const Section& list) {
    return fmt::format(
        "too many {}; the limit is {}{}", list.header(), most_in_file(list),
        list.key == "body" ? fmt::format(", and {} bodies at once", limits::bodies) : "");
}

}  // namespace springwater
