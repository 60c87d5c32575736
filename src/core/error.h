#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <stdexcept>
#include <string_view>

namespace springwater {

/// A failure to report to the user, in one line that says where, what and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    template <typename First, typename... Rest>
    Error(fmt::format_string<const First&, const Rest&...> format, const First& first,
          const Rest&... rest)
        : std::runtime_error(fmt::format(format, first, rest...)) {}
};

/// The user gave something that is not allowed: a scene, an option or a typed value.
class InputError : public Error {
public:
    using Error::Error;
};

/// The machine could not do what was asked: no driver, no ffmpeg, a full disk.
class SystemError : public Error {
public:
    using Error::Error;
};

/// Stops the program at a programmer's mistake.
[[noreturn]] inline void broken_contract(
    std::string_view what, std::source_location where = std::source_location::current()) {
    std::fprintf(stderr, "springwater has a bug: expected %.*s (%s:%u)\n",
                 static_cast<int>(what.size()), what.data(), where.file_name(), where.line());
    std::abort();
}

/// An assertion that stays on in every build.
inline void expect(bool condition, std::string_view what,
                   std::source_location where = std::source_location::current()) {
    if (!condition) broken_contract(what, where);
}

}  // namespace springwater
