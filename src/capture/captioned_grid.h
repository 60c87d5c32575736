#pragma once

#include <span>
#include <string>

#include "image/image.h"

namespace springwater {

/// A grid of pictures with a caption under each, for a sweep.
class CaptionedGrid {
public:
    /// One cell for each caption, row by row, under any `title`. Throws an InputError if it would
    /// be too large.
    CaptionedGrid(Size cell, std::span<const std::string> captions, int columns,
                  std::string_view title = {});

    /// Whether these can be read under cells of this size.
    static bool legible(Size cell, std::span<const std::string> captions);

    void paste(std::size_t index, const Image& picture);
    const Image& image() const { return image_; }

private:
    int x_of(std::size_t index) const {
        return gap_ + static_cast<int>(index) % columns_ * (cell_.width + gap_);
    }
    int y_of(std::size_t index) const {
        return top_ + static_cast<int>(index) / columns_ * (cell_.height + strip_);
    }

    Size cell_;
    int columns_;
    int gap_;
    int strip_;  ///< The height of a caption.
    int top_;
    Image image_;
};

}  // namespace springwater
