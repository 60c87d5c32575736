#pragma once

#include <optional>
#include <span>
#include <vector>

#include "image/color.h"

namespace springwater::ui {

/// A row of colours that wraps at `width`. A click on one opens a picker, and a right click removes
/// it. The last button adds one. Returns the new colours if they were changed.
std::optional<std::vector<Color>> edit_swatches(std::span<const Color> colors, float width);

/// The same row, only to look at.
void show_swatches(std::span<const Color> colors, float width);

}  // namespace springwater::ui
