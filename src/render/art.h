#pragma once

#include "core/limits.h"
#include "render/draw_context.h"

namespace springwater {

/// How a picture is read and blended, given its `smooth` key and its opacity.
inline glsl::Features art_features(const Picture& picture, const View& view, bool smooth = true,
                                   double opacity = 1) {
    if (!picture) return {};
    // A painting would sparkle if its pixels were skipped, and pixel art would gain colours if they
    // were averaged. Only a painting has more colours than a palette.
    const bool painting = picture.colors->size() > limits::palette_colors;
    return {.art = true,
            .nearest = view.pixel_art || !smooth,
            .reducible = view.pixel_art && smooth && painting,
            .paint = view.lit() && (picture.half_clear || opacity < 1)};
}

/// Lays what `draw` makes inside `region` over the frame. Half-clear art must blend as in a paint
/// program, on sRGB's numbers. The GPU can only blend what the target holds, which is light, so
/// that is gathered apart and a shader lays it over.
void draw_art(const DrawContext& context, glsl::Features features, gl::Region region, auto draw) {
    if (!features.paint) {
        const auto pass = context.begin_over();
        draw();
        return;
    }
    if (region.size.area() == 0) return;
    const gl::Target& paint = context.targets.paint();
    paint.zero(region);
    {
        const auto gathering = context.begin(paint, gl::blend::over, region);
        draw();
    }
    context.bind_behind(region);
    paint.bind(glsl::picture_unit);
    const auto pass = context.begin(context.targets.light(), gl::blend::replace, region);
    if (context.use("output/paint.frag")) gl::cover_target();
}

}  // namespace springwater
