#include "capture/captioned_grid.h"

#include <fmt/format.h>

#include "capture/lettering.h"
#include "capture/pixels.h"
#include "core/error.h"
#include "core/limits.h"

namespace springwater {

namespace {

/// The text height at which the longest caption spans a cell.
double height_that_fits(Size cell, std::span<const std::string> captions) {
    double widest = 1;
    for (const std::string& caption : captions)
        widest = std::max(widest, lettering::width_of(caption));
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
    if (std::max(size.width, size.height) > limits::image_side) {
        throw InputError(
            fmt::format("the grid would be {}x{}, and the limit is {} pixels a side; use a smaller "
                        "--size or fewer values",
                        size.width, size.height, limits::image_side));
    }
    image_ = Image(size, rgb(0x14181f));
    const double usual = 0.58 * strip_;
    constexpr Color ink = rgb(0xe6ebf2);
    lettering::write(
        title, {gap_, 0.7 * strip_},
        std::min(usual, (size.width - 2 * gap_) / std::max(1.0, lettering::width_of(title))), ink,
        image_);
    const double height = std::min(usual, height_that_fits(cell, captions));
    for (std::size_t index = 0; index < captions.size(); ++index) {
        const Vec2 start(
            x_of(index) + (cell.width - height * lettering::width_of(captions[index])) / 2,
            y_of(index) + cell.height + 0.45 * strip_ + 0.3 * height);
        lettering::write(captions[index], start, height, ink, image_);
    }
}

void CaptionedGrid::paste(std::size_t index, const Image& picture) {
    springwater::paste(picture, image_, x_of(index), y_of(index));
}

}  // namespace springwater
