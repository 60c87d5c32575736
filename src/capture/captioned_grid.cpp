#include "capture/captioned_grid.h"

#include <stb_truetype.h>
#include <utf8.h>

#include "core/error.h"
#include "core/limits.h"
#include "core/scope.h"
#include "io/embedded.h"

namespace springwater {
namespace {

stbtt_fontinfo load_font() {
    stbtt_fontinfo font{};
    const auto* const bytes =
        reinterpret_cast<const unsigned char*>(font_files().front().bytes.data());
    expect(stbtt_InitFont(&font, bytes, 0) != 0, "a font that can be read");
    return font;
}

std::vector<int> code_points(std::string_view text) {
    const std::u32string codes = utf8::utf8to32(utf8::replace_invalid(text));
    return {codes.begin(), codes.end()};
}

int advance_of(const stbtt_fontinfo& font, int code) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, code, &advance, nullptr);
    return advance;
}

/// In multiples of the text's height.
double text_width(std::string_view text) {
    const stbtt_fontinfo font = load_font();
    double width = 0;
    for (const int code : code_points(text)) width += advance_of(font, code);
    return width * stbtt_ScaleForPixelHeight(&font, 1);
}

/// In the program's own font. `start` is on the baseline, in pixels.
void write_text(std::string_view text, Vec2 start, double height, Color ink, Image& image) {
    const stbtt_fontinfo font = load_font();
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(height));
    const auto release = [](unsigned char* bitmap) { stbtt_FreeBitmap(bitmap, nullptr); };
    for (const int code : code_points(text)) {
        Size size;
        int left = 0;
        int top = 0;
        const auto bitmap =
            owned(stbtt_GetCodepointBitmapSubpixel(
                      &font, scale, scale, static_cast<float>(start.x - std::floor(start.x)), 0,
                      code, &size.width, &size.height, &left, &top),
                  release);
        for (int i = 0; bitmap && i < size.width * size.height; ++i) {
            const int x = static_cast<int>(start.x) + left + i % size.width;
            const int y = static_cast<int>(start.y) + top + i / size.width;
            if (x < 0 || y < 0 || x >= image.size.width || y >= image.size.height) continue;
            for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
                std::uint8_t& value = image.at(x, y).*channel;
                value = static_cast<std::uint8_t>(value +
                                                  (ink.*channel - value) * bitmap.get()[i] / 255);
            }
        }
        start.x += static_cast<double>(scale) * advance_of(font, code);
    }
}

/// The text height at which the longest caption spans a cell.
double height_that_fits(Size cell, std::span<const std::string> captions) {
    double widest = 1;
    for (const std::string& caption : captions) widest = std::max(widest, text_width(caption));
    return cell.width / widest;
}

}  // namespace

bool CaptionedGrid::legible(Size cell, std::span<const std::string> captions) {
    return height_that_fits(cell, captions) >= 10;
}

CaptionedGrid::CaptionedGrid(Size cell, std::span<const std::string> captions, int columns,
                             std::string_view title)
    : cell_(cell),
      columns_(columns),
      gap_(2 * std::max(1, cell.width / 160)),
      strip_(2 * std::max(10, cell.width / 30)),
      top_(title.empty() ? gap_ : strip_) {
    const int rows = (static_cast<int>(captions.size()) + columns - 1) / columns;
    const Size size{gap_ + columns * (cell.width + gap_), top_ + rows * (cell.height + strip_)};
    if (std::max(size.width, size.height) > limits::image_side)
        throw InputError(
            "the grid would be {}x{}, and the limit is {} pixels a side; use a smaller "
            "--size or fewer values",
            size.width, size.height, limits::image_side);
    image_ = Image(size, rgb(0x14181f));
    const double usual = 0.58 * strip_;
    constexpr Color ink = rgb(0xe6ebf2);
    write_text(title, {gap_, 0.7 * strip_},
               std::min(usual, (size.width - 2 * gap_) / std::max(1.0, text_width(title))), ink,
               image_);
    const double height = std::min(usual, height_that_fits(cell, captions));
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const Vec2 start(x_of(index) + (cell.width - height * text_width(captions[index])) / 2,
                         y_of(index) + cell.height + 0.45 * strip_ + 0.3 * height);
        write_text(captions[index], start, height, ink, image_);
    }
}

void CaptionedGrid::paste(std::size_t index, const Image& picture) {
    springwater::paste(picture, image_, x_of(index), y_of(index));
}

}  // namespace springwater
