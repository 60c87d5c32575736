#include "support/pictures.h"

#include <algorithm>

#include "core/error.h"

namespace springwater {

std::ostream& operator<<(std::ostream& stream, Color color) {
    return stream << to_string(color);
}

std::ostream& operator<<(std::ostream& stream, Size size) {
    return stream << size.width << 'x' << size.height;
}

namespace test {

int difference(Color a, Color b) {
    return std::max(
        {std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

int difference(const Image& a, const Image& b) {
    expect(a.size == b.size, "pictures of the same size");
    int largest = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        largest = std::max(largest, difference(a.pixels[i], b.pixels[i]));
    }
    return largest;
}

int count_pixels(const Image& image, Color color, int tolerance) {
    return static_cast<int>(std::ranges::count_if(
        image.pixels, [&](Color pixel) { return difference(pixel, color) <= tolerance; }));
}

double covered_pixels(const Image& image, int x) {
    double sum = 0;
    for (int y = 0; y < image.size.height; ++y) sum += to_light(image.at(x, y)).g;
    return sum;
}

void save_png(const Image& image, const Path& path) {
    write_file(path, encode_png(image));
}

}  // namespace test
}  // namespace springwater
