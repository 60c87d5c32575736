#include "render/passes.h"

namespace springwater {

void draw_backdrop(const DrawContext& context) {
    const auto& [frame, view, targets, resources, next] = context;
    const Scene& scene = frame.scene;
    const Background& background = scene.background;
    if (background.scenery == Scenery::none && !background.top_color) {
        targets.light().clear(to_light(background.color));
        return;
    }
    // Compared piece by piece, because copying a style allocates.
    const std::optional<RenderTargets::BackdropKey>& kept = targets.backdrop_key;
    if (!kept || kept->background != background || kept->style != scene.style ||
        kept->camera != view.camera || kept->seed != scene.seed || kept->tile != view.tile) {
        targets.backdrop_key = {background, scene.style, view.camera, scene.seed, view.tile};
        context.set_uniforms(glsl::BackdropPass{
            .bottom_color = to_light(background.color),
            .top_color = to_light(background.top_color.value_or(background.color)),
            .land_color = to_light(background.land_color),
            .sun_color = to_light(background.sun_color),
            .center = view.camera.center - background.horizon,
            .sun = background.sun,
            .scale = static_cast<float>(background.scale),
            .clouds = static_cast<float>(background.clouds),
            .seed =
                static_cast<float>(glsl::noise_cells * scene.key().with("scenery").uniform(0))});
        switch (background.scenery) {
            case Scenery::none: context.use("background/gradient.frag"); break;
            case Scenery::hills: context.use("background/hills.frag"); break;
            case Scenery::cave: context.use("background/cave.frag"); break;
        }
        const auto pass = context.begin(targets.backdrop(), gl::blend::replace);
        gl::cover_target();
    }
    targets.light().copy_from(targets.backdrop());
}

}  // namespace springwater
