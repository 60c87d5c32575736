#pragma once

#include "image/image.h"

/// Pictures as an artist might make them.
namespace springwater::test {

/// The four colours of pixel_art(). None is a blend of the others.
inline constexpr std::array art_colors{rgb(0xe63c3c), rgb(0x1ea05a), rgb(0x2858c8), rgb(0xfadc5a)};

/// Opaque, with each pixel one of those at random.
Image pixel_art(Size size, unsigned seed = 1);

/// An ellipse that fills the picture, with a soft edge, on clear. Its left half is darker.
Image soft_ellipse(Size size, Color color);

/// One cel of a figure that faces right, 16 by 32: a body, and legs that are `apart` or together.
Image figure(Color color, bool apart);

/// The four cels of a walk, side by side. Each has its own one of the art_colors.
Image walk_sheet();

/// What a paint program shows for `front` over an opaque `back`.
Color painted_over(Color front, Color back);

}  // namespace springwater::test
