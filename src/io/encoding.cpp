#include "io/encoding.h"

#include <fmt/format.h>

#include <cstdint>
#include <system_error>

#include "core/error.h"
#include "io/files.h"

namespace springwater {
namespace {

/// The length of the letter that `bytes` begin with, or 0 if it is malformed.
std::size_t letter_length(std::string_view bytes) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
    if (byte(0) < 0x80) return 1;
    const std::size_t length = 2 + (byte(0) >= 0xe0 ? 1 : 0) + (byte(0) >= 0xf0 ? 1 : 0);
    if (byte(0) < 0xc2 || byte(0) > 0xf4 || bytes.size() < length) return 0;
    std::uint32_t code = byte(0) & (0x7fU >> length);
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xc0U) != 0x80) return 0;
        code = code << 6U | (byte(at) & 0x3fU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || (code >= 0xd800 && code < 0xe000) || code > 0x10ffff ? 0 : length;
}

std::string from_utf16(std::string_view bytes, std::string_view name) {
    const std::size_t high = bytes.starts_with("\xfe") ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[at + high]) << 8U |
                                       static_cast<std::uint8_t>(bytes[at + 1 - high]));
    }
    // A path is the standard library's only conversion that is neither deprecated nor local. It
    // splits at slashes, which is slow for a large text, so those are kept from it.
    std::string text;
    bool whole = bytes.size() % 2 == 0;
    try {
        for (std::size_t at = 0; at < units.size();) {
            if (units[at] < 0x80) {
                text += static_cast<char>(units[at++]);
                continue;
            }
            const std::size_t start = at;
            while (at < units.size() && units[at] >= 0x80) ++at;
            text += to_utf8(units.substr(start, at - start));
        }
    } catch (const std::system_error&) {
        whole = false;
    }
    if (!whole) throw InputError(fmt::format("{} is damaged UTF-16; save it as UTF-8", name));
    return text;
}

}  // namespace

std::size_t valid_utf8_length(std::string_view bytes) {
    std::size_t at = 0;
    while (at < bytes.size()) {
        const std::size_t length = letter_length(bytes.substr(at));
        if (length == 0) break;
        at += length;
    }
    return at;
}

std::string decoded_text(std::string_view bytes, std::string_view name) {
    const bool utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    std::string text = utf16 ? from_utf16(bytes, name) : std::string(bytes);
    if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
    return text;
}

}  // namespace springwater
