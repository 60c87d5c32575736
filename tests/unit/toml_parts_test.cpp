#include "scene/file/toml_parts.h"

#include <fmt/format.h>

#include <array>
#include <random>

#include "support/test.h"

namespace springwater::test {
namespace {

/// Every value, with its key and its line.
std::string outline_of(const toml::node& node) {
    std::string text = fmt::format("({} {}", node.value_or(std::string()), node.value_or(-1));
    if (const toml::array* const list = node.as_array()) {
        for (const toml::node& element : *list)
            text += fmt::format(" @{}{}", element.source().begin.line, outline_of(element));
    } else if (const toml::table* const table = node.as_table()) {
        for (const auto& [key, inner] : *table)
            text +=
                fmt::format(" {}@{}{}", key.str(), inner.source().begin.line, outline_of(inner));
    }
    return text + ")";
}

std::string outcome_of(const std::string& text, std::size_t parts) {
    try {
        return outline_of(parse_in_parts(text, parts));
    } catch (const toml::parse_error& error) {
        return fmt::format("refused at {}: {}", error.source().begin.line, error.description());
    }
}

}  // namespace

TEST_CASE("a text that is parsed in parts means what it means whole, line for line") {
    constexpr std::array<std::string_view, 5> beginnings{"", "a = []\n", "a = [{}]\n", "b.c = 1\n",
                                                         "s = 1\n"};
    constexpr std::array<std::string_view, 12> blocks{"[[a]]\nx = 1\n",
                                                      "[[a]]\n",
                                                      "[[a]]\r\nx = 2\r\n",
                                                      "[[b]]\n",
                                                      "[[b]]\ny = {z = 3}\n",
                                                      "[[d]]\n",
                                                      "[a.c]\nx = 4\n",
                                                      "[[a.e]]\n",
                                                      "[c]\n",
                                                      "[[d]]\nt = '''\n[[a]]\n'''\n",
                                                      "[[d]]\np = [\n[[5]]\n]\n",
                                                      "x = 6\n"};
    std::mt19937 random(8);
    int accepted = 0;
    for (int round = 0; round < 600; ++round) {
        std::string text(beginnings.at(random() % beginnings.size()));
        for (auto count = random() % 7; count > 0; --count)
            text += blocks.at(random() % blocks.size());
        CAPTURE(text);
        const std::string whole = outcome_of(text, 1);
        accepted += whole.starts_with("refused") ? 0 : 1;
        REQUIRE(outcome_of(text, 2 + random() % 9) == whole);
    }
    CHECK(accepted > 150);
    CHECK(accepted < 450);
}

}  // namespace springwater::test
