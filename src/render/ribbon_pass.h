#pragma once

#include <vector>

#include "render/draw_context.h"
#include "render/strands.h"

namespace springwater {

/// Draws streams, each as one strip in the liquid of its pool.
class RibbonPass {
public:
    /// The ribbons of one pool or source.
    void draw(const DrawContext& context, const SprayLook& spray);

private:
    void add(const DrawContext& context, const Ribbon& ribbon, double stickiness);

    std::vector<glsl::RibbonKnot> knots_;
    Strips strips_;
    gl::Buffer<glsl::RibbonKnot> buffer_{"ribbons"};
};

}  // namespace springwater
