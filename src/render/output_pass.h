#pragma once

#include <vector>

#include "gl/buffer.h"
#include "gl/variants.h"
#include "render/canvas.h"
#include "render/interface.h"
#include "render/quads.h"

namespace springwater {

/// Ends a frame: turns its light into the canvas's picture, in the scene's style.
class OutputPass {
public:
    void draw(const Style& style, Sheets& sheets, const Canvas& canvas);

private:
    gl::Variants encode_{"common/full_screen.vert", "output/encode.frag"};
    gl::Variants quantise_{"common/full_screen.vert", "output/palette.frag"};
    gl::Variants enlarge_{"common/full_screen.vert", "output/enlarge.frag"};
    gl::Uniforms<glsl::PalettePass> uniforms_{"palette pass", glsl::pass_binding};
    gl::Buffer<glsl::vec4> palette_{"palette"};
    std::vector<glsl::vec4> colors_;
    Quads quads_;
};

}  // namespace springwater
