#include "io/text_windows.h"

#include <windows.h>

namespace springwater::os {

std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrowed(std::wstring_view text) {
    std::string narrow(3 * text.size(), 0);
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      narrow.data(), static_cast<int>(narrow.size()), nullptr,
                                      nullptr));
    return narrow;
}

}  // namespace springwater::os
