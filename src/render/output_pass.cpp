#include "render/output_pass.h"

namespace springwater {

void OutputPass::expose(const RenderTargets& targets, const gl::Target& film, Exposure exposure) {
    const int factor = targets.size().width / film.texture().size().width;
    exposure_.set(
        {.factor = factor, .weight = 1 / static_cast<float>(factor * factor * exposure.count)});
    if (exposure.index == 0) film.texture().clear();
    film.bind();
    targets.light().texture().bind(glsl::picture_unit);
    expose_.use();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    quads_.cover_target();
    glDisable(GL_BLEND);
}

void OutputPass::draw(const gl::Texture& light, const Style& style, RenderOptions options,
                      RenderTargets& targets, const Canvas& canvas) {
    const std::initializer_list<gl::Option> macros{{"NORMALS", options.normals},
                                                   {"TRANSPARENT", options.transparent}};
    light.bind(glsl::picture_unit);
    if (style.mode != StyleMode::pixel) {
        canvas.picture().bind();
        encode_.use(macros);
        quads_.cover_target();
        return;
    }
    colors_.clear();
    for (const Color color : style.colors()) {
        if (color.a > 0) colors_.push_back(glsl::vec4(color.r, color.g, color.b, 255) / 255.0F);
    }
    palette_.stream(colors_);
    palette_.bind_as_storage(glsl::palette_binding);
    uniforms_.set({.count = static_cast<glsl::uint>(colors_.size()),
                   .block = static_cast<glsl::uint>(style.block_size(canvas.size().width)),
                   .dither = static_cast<float>(style.dither)});
    targets.small().bind();
    quantise_.use(macros);
    quads_.cover_target();

    canvas.picture().bind();
    targets.small().texture().bind(glsl::picture_unit);
    enlarge_.use();
    quads_.cover_target();
}

}  // namespace springwater
