#include "capture/lettering.h"

#include <stb_truetype.h>
#include <utf8.h>

#include <memory>

#include "core/error.h"
#include "io/embedded.h"

namespace springwater::lettering {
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

}  // namespace

double width_of(std::string_view text) {
    const stbtt_fontinfo font = load_font();
    double width = 0;
    for (const int code : code_points(text)) width += advance_of(font, code);
    return width * stbtt_ScaleForPixelHeight(&font, 1);
}

void write(std::string_view text, Vec2 start, double height, Color ink, Image& image) {
    const stbtt_fontinfo font = load_font();
    const float scale = stbtt_ScaleForPixelHeight(&font, static_cast<float>(height));
    const auto release = [](unsigned char* bitmap) { stbtt_FreeBitmap(bitmap, nullptr); };
    for (const int code : code_points(text)) {
        Size size;
        int left = 0;
        int top = 0;
        const std::unique_ptr<unsigned char, decltype(release)> bitmap(
            stbtt_GetCodepointBitmapSubpixel(&font, scale, scale,
                                             static_cast<float>(start.x - std::floor(start.x)), 0,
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

}  // namespace springwater::lettering
