#pragma once

#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace springwater {

/// A colour as files hold it: sRGB with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// The opaque colour written 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

/// Reads #rgb, #rrggbb or #rrggbbaa, in either case, with or without the #.
std::optional<Color> parse_color(std::string_view text);

/// #rrggbb, or #rrggbbaa if it is not opaque.
std::string to_string(Color color);

/// The colour as shaders blend it: linear light, multiplied by alpha.
glm::vec4 to_light(Color color);

/// Encodes each channel as it is, so what was multiplied by alpha stays so.
Color to_color(glm::vec4 light);

}  // namespace springwater
