#pragma once

#include <optional>
#include <ostream>

#include "image/image.h"

namespace springwater {

std::ostream& operator<<(std::ostream& stream, Color color);
std::ostream& operator<<(std::ostream& stream, Size size);

namespace test {

/// The largest difference in any channel, out of 255.
int difference(Color a, Color b);
int difference(const Image& a, const Image& b);

/// How many pixels are within `tolerance` of `color`.
int count_pixels(const Image& image, Color color, int tolerance = 0);

/// For white liquid on black: how many pixels of a column it covers, with fractions.
double covered_pixels(const Image& image, int x);

void save_png(const Image& image, const Path& path);

}  // namespace test
}  // namespace springwater
