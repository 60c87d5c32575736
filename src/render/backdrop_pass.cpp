#include "render/backdrop_pass.h"

namespace springwater {

void BackdropPass::draw(const Scene& scene, const View& view, RenderTargets& targets) {
    const Background& background = scene.background;
    if (background.scenery == Scenery::none && !background.top_color) {
        targets.light().texture().clear(to_light(background.color));
        return;
    }
    // Compared piece by piece, because copying a style allocates.
    const std::optional<RenderTargets::BackdropKey>& kept = targets.backdrop_key;
    if (!kept || kept->background != background || kept->style != scene.style ||
        kept->camera != view.camera || kept->seed != scene.seed || kept->tile != view.tile) {
        targets.backdrop_key = {background, scene.style, view.camera, scene.seed, view.tile};
        uniforms_.set({.bottom_color = to_light(background.color),
                       .top_color = to_light(background.top_color.value_or(background.color)),
                       .land_color = to_light(background.land_color),
                       .sun_color = to_light(background.sun_color),
                       .center = view.camera.center - background.horizon,
                       .sun = background.sun,
                       .scale = static_cast<float>(background.scale),
                       .clouds = static_cast<float>(background.clouds),
                       .seed = static_cast<float>(glsl::noise_cells *
                                                  scene.key().with("scenery").uniform(0))});
        switch (background.scenery) {
            case Scenery::none: gradient_.use(); break;
            case Scenery::hills: hills_.use(); break;
            case Scenery::cave: cave_.use(); break;
        }
        targets.backdrop().bind();
        quads_.cover_target();
    }
    targets.light().texture().copy_from(targets.backdrop().texture());
}

}  // namespace springwater
