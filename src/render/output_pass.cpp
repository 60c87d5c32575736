#include "render/output_pass.h"

namespace springwater {

void OutputPass::draw(const Style& style, Sheets& sheets, const Canvas& canvas) {
    sheets.light().texture().bind(glsl::picture_unit);
    if (style.mode != StyleMode::pixel) {
        canvas.picture().bind();
        encode_.use();
        quads_.cover_target();
        return;
    }
    colors_.clear();
    for (const Color color : style.colors())
        colors_.push_back(glsl::vec4(color.r, color.g, color.b, 255) / 255.0F);
    palette_.stream(colors_);
    palette_.bind_as_storage(glsl::palette_binding);
    uniforms_.set({.count = static_cast<glsl::uint>(colors_.size()),
                   .block = static_cast<glsl::uint>(style.block_size(canvas.size().width)),
                   .dither = static_cast<float>(style.dither)});
    sheets.small().bind();
    quantise_.use();
    quads_.cover_target();

    canvas.picture().bind();
    sheets.small().texture().bind(glsl::picture_unit);
    enlarge_.use();
    quads_.cover_target();
}

}  // namespace springwater
