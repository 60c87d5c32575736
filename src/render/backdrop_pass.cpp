#include "render/passes.h"

namespace springwater {
namespace {

bool is_flat(const Background& background) {
    return background.scenery == Scenery::none && !background.top_color;
}

ProgramId program_of(Scenery scenery) {
    switch (scenery) {
        case Scenery::hills: return "background/hills.frag";
        case Scenery::cave: return "background/cave.frag";
        case Scenery::none: break;
    }
    return "background/gradient.frag";
}

void draw_scenery(const DrawContext& context) {
    const Scene& scene = context.frame.scene;
    const Background& background = scene.background;
    context.targets.backdrop().clear();
    const auto pass = context.begin(context.targets.backdrop(), gl::blend::fill);
    context.set_uniforms(glsl::BackdropPass{
        .bottom_color = to_light(background.color),
        .top_color = to_light(background.top_color.value_or(background.color)),
        .land_color = to_light(background.land_color),
        .sun_color = to_light(background.sun_color),
        .center = context.view.camera.center - background.horizon,
        .sun = background.sun,
        .scale = static_cast<float>(background.scale),
        .clouds = static_cast<float>(background.clouds),
        .seed = static_cast<float>(glsl::noise_cells * scene.key().with("scenery").uniform(0))});
    if (context.use(program_of(background.scenery))) gl::cover_target();
}

/// False if it is as it was.
bool renew_backdrop(const DrawContext& context) {
    const Scene& scene = context.frame.scene;
    const View& view = context.view;
    // Compared piece by piece, because copying a style allocates.
    std::optional<RenderTargets::BackdropKey>& kept = context.targets.backdrop_key;
    if (kept && kept->background == scene.background && kept->style == scene.style &&
        kept->camera == view.camera && kept->seed == scene.seed && kept->tile == view.tile)
        return false;
    kept = {scene.background, scene.style, view.camera, scene.seed, view.tile};
    if (!is_flat(scene.background)) draw_scenery(context);
    if (context.resources.missed) kept.reset();
    return true;
}

}  // namespace

void draw_backdrop(const DrawContext& context, BodyPass& quads, std::size_t layers,
                   int empty_rows) {
    RenderTargets& targets = context.targets;
    const Background& background = context.frame.scene.background;
    const bool new_scenery = renew_backdrop(context);
    const bool changed = quads.rekey(context.view, layers, targets.layers_key) || new_scenery;
    RenderTargets::Headroom& headroom = targets.headroom;
    headroom = changed ? RenderTargets::Headroom()
                       : RenderTargets::Headroom{0, headroom.rows, headroom.copied};
    targets.same_as_light = nullptr;
    const gl::Region stale = targets.from_row(headroom.kept);

    if (layers > 0 && !changed) {
        targets.light().copy_from(targets.layered_backdrop(), stale);
        quads.skip(layers);
    } else {
        is_flat(background) ? targets.light().clear(to_light(background.color))
                            : targets.light().copy_from(targets.backdrop(), stale);
        quads.draw(context, layers);
        if (context.resources.missed) targets.layers_key = {};
        if (layers > 0) targets.layered_backdrop().copy_from(targets.light());
        if (layers > 0) headroom.copied = 0;  // Half-clear ones have used that.
    }
    headroom.rows = empty_rows;
    if (layers > 0 || !is_flat(background))
        targets.same_as_light = layers > 0 ? &targets.layered_backdrop() : &targets.backdrop();
}

void draw_no_backdrop(const DrawContext& context) {
    context.targets.headroom = {};
    context.targets.same_as_light = nullptr;
    context.targets.light().clear();
}

}  // namespace springwater
