#include "capture/contact_sheet.h"

#include <fmt/format.h>

#include "capture/lettering.h"
#include "capture/pixels.h"
#include "core/error.h"
#include "core/limits.h"

namespace springwater {

ContactSheet::ContactSheet(Size cell, std::span<const std::string> captions, int columns)
    : cell_(cell),
      columns_(columns),
      gap_(2 * std::max(1, cell.width / 160)),
      strip_(2 * std::max(10, cell.width / 30)) {
    const int rows = (static_cast<int>(captions.size()) + columns - 1) / columns;
    const Size size{gap_ + columns * (cell.width + gap_), gap_ + rows * (cell.height + strip_)};
    if (std::max(size.width, size.height) > limits::image_side) {
        throw InputError(
            fmt::format("the grid would be {}x{}, and the limit is {} pixels a side; use a smaller "
                        "--size or fewer values",
                        size.width, size.height, limits::image_side));
    }
    image_ = Image(size, rgb(0x14181f));
    const Lettering lettering;
    // One size for all, at which the longest fits.
    double height = 0.58 * strip_;
    for (const std::string& caption : captions)
        height = std::min(height, cell.width / lettering.width_of(caption));
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const Vec2 start(
            x_of(index) + (cell.width - height * lettering.width_of(captions[index])) / 2,
            y_of(index) + cell.height + 0.45 * strip_ + 0.3 * height);
        lettering.write(captions[index], start, height, rgb(0xe6ebf2), image_);
    }
}

void ContactSheet::paste(std::size_t index, const Image& picture) {
    springwater::paste(picture, image_, x_of(index), y_of(index));
}

}  // namespace springwater
