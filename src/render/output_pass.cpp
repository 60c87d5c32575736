#include "core/limits.h"
#include "render/passes.h"

namespace springwater {
namespace {

/// Draws `source` over all of `target`, through a program.
void filter(const DrawContext& context, const gl::Target& source, ProgramId program,
            glsl::Features features, const gl::Target& target,
            gl::Blend blend = gl::blend::replace) {
    const auto pass = context.begin(target, blend);
    source.bind(glsl::picture_unit);
    if (context.use(program, features)) gl::cover_target();
}

/// Adds the frame's light to the film, which is as large, or smaller by a whole factor.
void expose(const DrawContext& context, const gl::Target& film, Exposure exposure) {
    const int factor = context.view.size.width / film.size().width;
    context.set_uniforms(glsl::ExposePass{
        .factor = factor, .weight = 1 / static_cast<float>(factor * factor * exposure.count)});
    if (exposure.index == 0) film.clear();
    filter(context, context.targets.light(), "output/expose.frag", {}, film, gl::blend::add);
}

}  // namespace

void draw_output(const DrawContext& context, Canvas& canvas, bool transparent, Exposure exposure,
                 glsl::EnlargePass enlarging) {
    const Style& style = context.frame.scene.style;
    const gl::Target* light = &context.targets.light();
    if (const Size native = context.view.pixel_art ? context.view.size : canvas.size();
        exposure.count > 1 || native != context.view.size) {
        light = &canvas.film(native);
        expose(context, *light, exposure);
    }
    if (exposure.index + 1 < exposure.count) return;
    if (!context.view.pixel_art) {
        const RenderTargets::Headroom headroom = context.targets.headroom;
        const int first = std::min(headroom.kept, headroom.rows);
        const auto pass = context.begin(
            canvas.picture(), gl::blend::replace,
            gl::Region{0, first, {canvas.size().width, canvas.size().height - first}});
        light->bind(glsl::picture_unit);
        if (context.use("output/encode.frag", {.transparent = transparent})) gl::cover_target();
        return;
    }
    std::array<glsl::vec4, limits::palette_colors> colors{};
    glsl::uint count = 0;
    for (const Color color : style.colors()) {
        if (color.a > 0) colors.at(count++) = glsl::vec4(color.r, color.g, color.b, 255) / 255.0F;
    }
    context.set_list(colors);
    context.set_uniforms(
        glsl::PalettePass{.count = count, .dither = static_cast<float>(style.dither)});
    const gl::Target& small = context.targets.small();
    filter(context, *light, "output/palette.frag", {.transparent = transparent}, small);
    context.set_uniforms(enlarging);
    filter(context, small, "output/enlarge.frag", {}, canvas.picture());
}

}  // namespace springwater
