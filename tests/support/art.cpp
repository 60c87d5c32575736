#include "support/art.h"

#include <random>

namespace springwater::test {

Image pixel_art(Size size, unsigned seed) {
    std::mt19937 random(seed);
    Image image(size);
    for (Color& pixel : image.pixels) pixel = art_colors.at(random() % art_colors.size());
    return image;
}

Image soft_ellipse(Size size, Color color) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double away =
                length(Vec2(2 * x + 1, 2 * y + 1) / Vec2(size.width, size.height) - 1.0);
            Color& pixel = image.at(x, y);
            pixel = 2 * x < size.width ? painted_over({0, 0, 0, 100}, color) : color;
            pixel.a = static_cast<std::uint8_t>(255 * std::clamp(5 * (1 - away), 0.0, 1.0));
        }
    }
    return image;
}

Image figure(Color color, bool apart) {
    Image image({16, 32}, {0, 0, 0, 0});
    paste(Image({6, 20}, color), image, 5, 1);
    paste(Image({2, 3}, color), image, 11, 3);  // Its nose.
    for (int y = 21; y < 31; ++y) {
        const int stride = apart ? (y - 21) / 2 : 0;
        paste(Image({3, 1}, color), image, 5 - stride, y);
        paste(Image({3, 1}, color), image, 8 + stride, y);
    }
    return image;
}

Image walk_sheet() {
    Image sheet({64, 32});
    for (int cel = 0; cel < 4; ++cel)
        paste(figure(art_colors.at(cel), cel % 2 == 0), sheet, 16 * cel, 0);
    return sheet;
}

Color painted_over(Color front, Color back) {
    const auto blend = [&](std::uint8_t Color::* channel) {
        return static_cast<std::uint8_t>(
            std::lround(std::lerp(back.*channel, front.*channel, front.a / 255.0)));
    };
    return {blend(&Color::r), blend(&Color::g), blend(&Color::b)};
}

}  // namespace springwater::test
