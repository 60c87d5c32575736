#pragma once

#include <optional>

#include "image/image.h"

namespace springwater {

/// What is done to each frame between the GPU and its file.
struct TouchUp {
    enum class Alpha : std::uint8_t {
        kept,
        hard,      ///< Each pixel becomes clear or opaque.
        on_black,  ///< For a file that has none.
    };

    Alpha alpha = Alpha::kept;
    /// With one, clear pixels take their neighbours' colours, or this one if all are clear.
    std::optional<Color> clear_color;
    /// With one, it is a frame of motion vectors at this scale, and they are spread.
    std::optional<double> motion_scale;
    bool tiles = false;

    void apply(Image& frame) const;
};

}  // namespace springwater
