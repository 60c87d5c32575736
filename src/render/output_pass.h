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
    /// Adds the targets' light to the film, as one of its exposures. The film is as large, or
    /// smaller by a whole factor.
    void expose(const RenderTargets& targets, const gl::Target& film, Exposure exposure);
    void draw(const gl::Texture& light, const Style& style, RenderOptions options,
              RenderTargets& targets, const Canvas& canvas);

private:
    gl::Variants expose_{"common/full_screen.vert", "output/expose.frag"};
    gl::Uniforms<glsl::ExposePass> exposure_{"exposure", glsl::pass_binding};
    gl::Variants encode_{"common/full_screen.vert", "output/encode.frag"};
    gl::Variants quantise_{"common/full_screen.vert", "output/palette.frag"};
    gl::Variants enlarge_{"common/full_screen.vert", "output/enlarge.frag"};
    gl::Uniforms<glsl::PalettePass> uniforms_{"palette pass", glsl::pass_binding};
    gl::Buffer<glsl::vec4> palette_{"palette"};
    std::vector<glsl::vec4> colors_;
    Quads quads_;
};

}  // namespace springwater
