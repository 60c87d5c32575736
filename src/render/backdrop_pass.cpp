#include "render/backdrop_pass.h"

namespace springwater {

void BackdropPass::draw(const Scene& scene, const Shot& shot, Sheets& sheets) {
    const Background& background = scene.background;
    if (background.scenery == Scenery::none && !background.top_color) {
        sheets.light().clear(to_light(background.color));
        return;
    }
    const Sheets::BackdropKey key{background, scene.style, shot.camera, scene.seed, shot.tile};
    if (sheets.backdrop_key != key) {
        sheets.backdrop_key = key;
        uniforms_.set({.bottom_color = to_light(background.color),
                       .top_color = to_light(background.top_color.value_or(background.color)),
                       .land_color = to_light(background.land_color),
                       .sun_color = to_light(background.sun_color),
                       .center = shot.camera.center - background.horizon,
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
        sheets.backdrop().bind();
        quads_.cover_target();
    }
    sheets.light().texture().copy_from(sheets.backdrop().texture());
}

}  // namespace springwater
