#include "render/paint_pass.h"

#include "render/interface.h"

namespace springwater {

void PaintPass::lay_over(RenderTargets& targets, gl::Region region) {
    targets.behind().texture().copy_from(targets.light().texture(), region);
    targets.behind().texture().bind(glsl::behind_unit);
    targets.paint().texture().bind(glsl::picture_unit);
    targets.light().bind();
    shaders_.use();
    glDisable(GL_BLEND);
    quads_.cover_target();
    blend_over();
}

}  // namespace springwater
