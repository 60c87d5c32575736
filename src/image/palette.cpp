#include "image/palette.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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

/// Reads a palette's lines, one at a time.
class PaletteReader {
public:
    explicit PaletteReader(Dialect dialect) : dialect_(dialect), alpha_(dialect == Dialect::jasc) {}

    /// False if it is neither a colour nor part of the heading.
    bool read(std::string_view line) {
        line = trimmed(line.substr(0, line.find(';')));
        if (line.empty() || is_heading(line)) return true;
        const std::optional<Color> color =
            in_levels() ? parse_levels(line, alpha_) : parse_color(line);
        if (!color) return false;
        if (!in_levels() && line.size() == 8) eight_digits_.push_back(colors_.size());
        colors_.push_back(*color);
        return true;
    }

    bool in_levels() const { return dialect_ == Dialect::gimp || dialect_ == Dialect::jasc; }

    /// Eight digits are AARRGGBB to Paint.NET, and RRGGBBAA to others. With no heading to tell, the
    /// file's name says `alpha_first`. It is overruled if that leaves most colours not opaque, and
    /// the other order does better. White, which pads a Paint.NET palette, tells nothing.
    std::vector<Color> finish(bool alpha_first) {
        std::erase_if(eight_digits_,
                      [&](std::size_t index) { return colors_[index] == rgb(0xffffff); });
        const auto opaque = [&](bool first) {
            return std::ranges::count_if(eight_digits_, [&](std::size_t index) {
                return (first ? colors_[index].r : colors_[index].a) == 255;
            });
        };
        if (2 * opaque(alpha_first) < std::ssize(eight_digits_) &&
            opaque(!alpha_first) > opaque(alpha_first))
            alpha_first = !alpha_first;
        if (dialect_ != Dialect::paint_net && !alpha_first) return colors_;
        for (const std::size_t index : eight_digits_) {
            Color& color = colors_[index];
            color = {color.g, color.b, color.a, color.r};
        }
        return colors_;
    }

private:
    bool is_heading(std::string_view line) {
        // Its name, its version and its count.
        if (dialect_ == Dialect::jasc) return ++lines_ <= 3;
        if (dialect_ != Dialect::gimp) return false;
        if (line.starts_with("Channels:")) alpha_ = line.ends_with("RGBA");
        return std::ranges::any_of(
            std::array{"GIMP Palette", "Name:", "Columns:", "Channels:", "#"},
            [&](std::string_view start) { return line.starts_with(start); });
    }

    Dialect dialect_;
    bool alpha_;
    int lines_ = 0;
    std::vector<Color> colors_;
    std::vector<std::size_t> eight_digits_;
};

}  // namespace

bool is_palette(const Path& path) {
    return !is_image(path) && (dialect_of(read_start(path)) ||
                               std::ranges::count(palette_extensions, extension_of(path)) > 0);
}

Image load_palette(const Path& path) {
    std::string text = decoded_text(read_file(path, std::size_t{1} << 20U), to_utf8(path));
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    PaletteReader reader(
        dialect_of(text).value_or(extension_of(path) == ".gpl" ? Dialect::gimp : Dialect::hex));
    std::istringstream lines(text);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (reader.read(line)) continue;
        refuse_if_foreign(path);
        throw InputError(fmt::format("{}:{}: {} is not a colour such as {}", to_utf8(path), number,
                                     excerpt(trimmed(line)),
                                     reader.in_levels() ? "63 167 224" : "3fa7e0"));
    }
    Image image;
    image.pixels = reader.finish(extension_of(path) == ".txt");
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
