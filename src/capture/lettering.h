#pragma once

#include <string_view>

#include "image/image.h"

// UTF-8 text on a picture, in the program's own font.
namespace springwater::lettering {

/// In multiples of the text's height.
double width_of(std::string_view text);
/// `start` is on the baseline, in pixels.
void write(std::string_view text, Vec2 start, double height, Color ink, Image& image);

}  // namespace springwater::lettering
