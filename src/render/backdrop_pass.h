#pragma once

#include "render/draw_context.h"

namespace springwater {

/// Starts a frame with its background: a flat colour, a gradient or scenery.
void draw_backdrop(const DrawContext& context);

}  // namespace springwater
