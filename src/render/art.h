#pragma once

#include "core/limits.h"
#include "render/interface.h"

namespace springwater {

/// How one use of an artist's picture is read and blended: the macros of common/art.glsl.
struct ArtStyle {
    bool nearest = false;    ///< Each pixel takes one texel, and blends none.
    bool reducible = false;  ///< Even so, from half its size down that is a texel of a mipmap.
    bool paint = false;      ///< Some of it is half clear, and must blend as in a paint program.

    bool operator==(const ArtStyle&) const = default;
};

/// For a picture with this `smooth` key, drawn at this opacity. Without a picture, all is off.
inline ArtStyle art_style(const Picture& picture, const View& view, bool smooth = true,
                          double opacity = 1) {
    if (!picture) return {};
    // A painting would sparkle if its pixels were skipped, and pixel art would gain colours if they
    // were averaged. Only a painting has more colours than a palette.
    const bool painting = picture.colors->size() > limits::palette_colors;
    return {.nearest = view.pixel_art || !smooth,
            .reducible = view.pixel_art && smooth && painting,
            .paint = !view.normals && (picture.half_clear || opacity < 1)};
}

}  // namespace springwater
