#include "render/paint_pass.h"

#include "render/interface.h"

namespace springwater {

void PaintPass::lay_over(Sheets& sheets, gl::Region region) {
    sheets.behind().texture().copy_from(sheets.light().texture(), region);
    sheets.behind().texture().bind(glsl::behind_unit);
    sheets.paint().texture().bind(glsl::picture_unit);
    sheets.light().bind();
    shaders_.use();
    glDisable(GL_BLEND);
    quads_.cover_target();
    blend_over();
}

}  // namespace springwater
