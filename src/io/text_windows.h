#pragma once

#include <string>
#include <string_view>

/// Windows speaks UTF-16, and the rest of the program UTF-8. Invalid text becomes U+FFFD.
namespace springwater::os {

std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

}  // namespace springwater::os
