#include "image/palette.h"

#include <algorithm>
#include <span>
#include <sstream>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"

namespace springwater {
namespace {

enum class Dialect : std::uint8_t { gimp, jasc, paint_net, hex };

/// By the heading that the text begins with, if it has one.
std::optional<Dialect> dialect_of(std::string_view text) {
    text = trimmed(text);
    const std::string heading = lowered(text.substr(0, text.find('\n')));
    if (heading.starts_with("gimp palette")) return Dialect::gimp;
    if (heading.starts_with("jasc-pal")) return Dialect::jasc;
    if (heading.starts_with(';') && trimmed(heading.substr(1)).starts_with("paint.net"))
        return Dialect::paint_net;
    return std::nullopt;
}

/// "255 128 0 and then any name". With `alpha`, a fourth number is that.
std::optional<Color> parse_levels(std::string_view line, bool alpha) {
    std::istringstream words{std::string(line)};
    const auto next = [&]() -> std::optional<std::uint8_t> {
        std::string word;
        words >> word;
        const std::optional<double> level = parse_number(word);
        if (!level || !Range{0, 255}.contains(*level)) return std::nullopt;
        return static_cast<std::uint8_t>(*level);
    };
    const std::array levels{next(), next(), next(), next()};
    if (!levels[0] || !levels[1] || !levels[2]) return std::nullopt;
    return Color{*levels[0], *levels[1], *levels[2],
                 alpha ? levels[3].value_or(255) : std::uint8_t{255}};
}

/// `index` counts the lines that are not blank. JASC's first are its name, its version and its
/// count.
bool is_heading(std::string_view line, int index, Dialect dialect) {
    if (dialect != Dialect::gimp) return dialect == Dialect::jasc && index < 3;
    return std::ranges::any_of(std::array{"GIMP Palette", "Name:", "Columns:", "Channels:", "#"},
                               [&](std::string_view start) { return line.starts_with(start); });
}

/// Eight digits are AARRGGBB to Paint.NET, and RRGGBBAA to others. With no heading to tell, the
/// file's name gives a guess. That is overruled if it leaves most colours not opaque, and the other
/// order does better.
bool has_alpha_first(std::span<const Color> colors, std::span<const std::size_t> eight_digits,
                     bool guess) {
    const auto opaque = [&](bool first) {
        return std::ranges::count_if(eight_digits, [&](std::size_t index) {
            return (first ? colors[index].r : colors[index].a) == 255;
        });
    };
    return 2 * opaque(guess) < std::ssize(eight_digits) && opaque(!guess) > opaque(guess) ? !guess
                                                                                          : guess;
}

/// Throws an InputError that names the line at fault.
std::vector<Color> listed_colors(const std::string& text, Dialect dialect, const Path& path) {
    const bool in_levels = dialect == Dialect::gimp || dialect == Dialect::jasc;
    bool alpha = dialect == Dialect::jasc;
    std::vector<Color> colors;
    std::vector<std::size_t> eight_digits;
    std::istringstream lines(text);
    std::string whole;
    for (int number = 1, index = 0; std::getline(lines, whole); ++number) {
        const std::string_view line = trimmed(std::string_view(whole).substr(0, whole.find(';')));
        if (line.starts_with("Channels:")) alpha = line.ends_with("RGBA");
        if (line.empty() || is_heading(line, index++, dialect)) continue;
        const std::optional<Color> color =
            in_levels ? parse_levels(line, alpha) : parse_color(line);
        if (!color) {
            refuse_if_foreign(path);
            throw InputError("{}:{}: {} is not a colour such as {}", to_utf8(path), number,
                             excerpt(trimmed(whole)), in_levels ? "63 167 224" : "3fa7e0");
        }
        // White, which pads a Paint.NET palette, tells nothing of the order.
        if (!in_levels && line.size() == 8 && color != rgb(0xffffff))
            eight_digits.push_back(colors.size());
        colors.push_back(*color);
    }
    if (dialect == Dialect::paint_net ||
        has_alpha_first(colors, eight_digits, extension_of(path) == ".txt")) {
        for (const std::size_t at : eight_digits)
            colors[at] = {colors[at].g, colors[at].b, colors[at].a, colors[at].r};
    }
    return colors;
}

}  // namespace

bool is_palette(const Path& path) {
    return !is_image(path) && (dialect_of(read_start(path)) ||
                               std::ranges::count(palette_extensions, extension_of(path)) > 0);
}

Image load_palette(const Path& path) {
    std::string text = decoded_text(read_file(path, std::size_t{1} << 20U), to_utf8(path));
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    const Dialect by_name = extension_of(path) == ".gpl" ? Dialect::gimp : Dialect::hex;
    Image image;
    image.pixels = listed_colors(text, dialect_of(text).value_or(by_name), path);
    if (image.pixels.empty()) throw InputError("{} holds no colours", to_utf8(path));
    if (image.pixels.size() > limits::image_side)
        throw InputError("{} lists {} colours; the limit is {} in a palette", to_utf8(path),
                         image.pixels.size(), limits::palette_colors);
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
