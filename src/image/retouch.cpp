#include <algorithm>

#include "image/image.h"

namespace springwater {

void paste(const Image& source, Image& target, int x, int y, int extrusion) {
    const auto [width, height] = source.size;
    for (int row = -extrusion; row < height + extrusion; ++row) {
        for (int column = -extrusion; column < width + extrusion; ++column) {
            target.at(x + column, y + row) =
                source.at(std::clamp(column, 0, width - 1), std::clamp(row, 0, height - 1));
        }
    }
}

void bleed_colors(Image& image, Color otherwise) {
    constexpr std::uint16_t unreached = 60'000;
    std::vector<std::uint16_t> away(image.pixels.size());
    for (std::size_t i = 0; i < away.size(); ++i) {
        if (image.pixels[i].a != 0) continue;
        away[i] = unreached;
        image.pixels[i] = {otherwise.r, otherwise.g, otherwise.b, 0};
    }
    const auto take = [&](std::size_t own, std::size_t other) {
        if (away[other] + 1 >= away[own]) return;
        away[own] = static_cast<std::uint16_t>(away[other] + 1);
        image.pixels[own] = image.pixels[other];
        image.pixels[own].a = 0;
    };
    // Down and to the right, and then back, finds the nearest by rows and columns.
    const auto row = static_cast<std::size_t>(image.size.width);
    for (std::size_t i = 0; i < away.size(); ++i) {
        if (away[i] == 0) continue;
        if (i % row > 0) take(i, i - 1);
        if (i >= row) take(i, i - row);
    }
    for (std::size_t i = away.size(); i-- > 0;) {
        if (away[i] == 0) continue;
        if (i % row + 1 < row) take(i, i + 1);
        if (i + row < away.size()) take(i, i + row);
    }
}

}  // namespace springwater
