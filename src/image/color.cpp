#include "image/color.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <memory>

namespace springwater {
namespace {

float to_linear(std::uint8_t channel) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> linear{};
        for (std::size_t i = 0; i < linear.size(); ++i) {
            const double c = static_cast<double>(i) / 255;
            linear[i] =
                static_cast<float>(c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4));
        }
        return linear;
    }();
    return table[channel];
}

std::uint8_t to_srgb(float linear) {
    const double c =
        linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(c * 255));
}

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t hex = 0;
    const char* const end = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), end, hex, 16).ptr != end)
        return std::nullopt;
    switch (text.size()) {
        case 3: return rgb(((hex & 0xf00U) << 8U | (hex & 0xf0U) << 4U | (hex & 0xfU)) * 0x11U);
        case 6: return rgb(hex);
        case 8: {
            Color color = rgb(hex >> 8U);
            color.a = static_cast<std::uint8_t>(hex);
            return color;
        }
        default: return std::nullopt;
    }
}

std::string to_string(Color color) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

glm::vec4 to_light(Color color) {
    return glm::vec4(to_linear(color.r), to_linear(color.g), to_linear(color.b), 1) *
           (static_cast<float>(color.a) / 255);
}

Color to_color(glm::vec4 light) {
    return {to_srgb(light.r), to_srgb(light.g), to_srgb(light.b),
            static_cast<std::uint8_t>(std::lround(light.a * 255))};
}

}  // namespace springwater
