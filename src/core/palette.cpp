#include "core/palette.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "core/encoding.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

namespace springwater {
namespace {

/// "255 128 0 and then any name".
std::optional<Color> parse_gimp_color(std::string_view line) {
    std::istringstream words{std::string(line)};
    std::array<std::uint8_t, 3> channels{};
    for (std::uint8_t& channel : channels) {
        std::string word;
        words >> word;
        const std::optional<double> level = parse_number(word);
        if (!level || !Range{0, 255}.contains(*level)) return std::nullopt;
        channel = static_cast<std::uint8_t>(*level);
    }
    return Color{channels[0], channels[1], channels[2]};
}

}  // namespace

Image load_palette(const Path& path) {
    const bool gimp = extension_of(path) == ".gpl";
    std::istringstream lines(decoded_text(read_file(path, std::size_t{1} << 20U), to_utf8(path)));
    Image image;
    int number = 0;
    for (std::string whole; std::getline(lines, whole);) {
        ++number;
        const std::string_view line = trimmed(whole);
        const auto begins = [&](std::string_view start) { return line.starts_with(start); };
        const bool heading =
            gimp && std::ranges::any_of(
                        std::array{"GIMP Palette", "Name:", "Columns:", "Channels:", "#"}, begins);
        if (line.empty() || heading || begins(";")) continue;
        const std::optional<Color> color = gimp ? parse_gimp_color(line) : parse_color(line);
        if (!color) {
            throw InputError(fmt::format("{}:{}: {} is not a colour such as {}", to_utf8(path),
                                         number, excerpt(line), gimp ? "63 167 224" : "3fa7e0"));
        }
        image.pixels.push_back(*color);
    }
    if (image.pixels.empty()) throw InputError(fmt::format("{} holds no colours", to_utf8(path)));
    if (image.pixels.size() > limits::image_side) {
        throw InputError(fmt::format("{} lists {} colours; the limit is {} in a palette",
                                     to_utf8(path), image.pixels.size(), limits::palette_colors));
    }
    image.size = {static_cast<int>(image.pixels.size()), 1};
    return image;
}

std::vector<Color> distinct_colors(const Image& image, std::size_t most) {
    std::vector<Color> colors;
    Color last{0, 0, 0, 0};
    for (Color pixel : image.pixels) {
        if (pixel.a < 128 || pixel == last) continue;
        last = pixel;
        pixel.a = 255;
        if (std::ranges::find(colors, pixel) == colors.end()) colors.push_back(pixel);
        if (colors.size() > most) break;
    }
    return colors;
}

}  // namespace springwater
