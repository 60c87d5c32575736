#pragma once

#include <vector>

#include "render/draw_context.h"

namespace springwater {

/// Ends a frame: turns its light into the canvas's picture, in the scene's style.
class OutputPass {
public:
    /// The canvas gets its picture with the last of the exposures.
    void draw(const DrawContext& context, Canvas& canvas, bool transparent, Exposure exposure);

private:
    std::vector<glsl::vec4> colors_;
    gl::Buffer<glsl::vec4> palette_{"palette"};
};

}  // namespace springwater
