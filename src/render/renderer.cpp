#include "render/renderer.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace springwater {
namespace {

/// For pixel art the shot is of whole art pixels, which may overhang the right and the bottom.
Shot shot_for(const Style& style, Camera camera, Size size, double phase) {
    const int block = style.block_size(size.width);
    const Size small{(size.width + block - 1) / block, (size.height + block - 1) / block};
    const Vec2 overhang =
        Vec2(small.width * block - size.width, size.height - small.height * block) *
        (camera.width / size.width);
    return {{camera.center + overhang / 2.0, camera.width + overhang.x},
            small,
            phase,
            style.mode == StyleMode::pixel,
            style.mode == StyleMode::toon ? style.outline : 0};
}

}  // namespace

Renderer::Renderer() : noise_("noise", {512, 512}, GL_RGBA16, gl::Mipmaps::all) {
    noise_.bind();
    const gl::Program make("common/full_screen.vert", "noise/make.frag");
    make.use();
    Quads().cover_target();
    glGenerateTextureMipmap(noise_.texture().name());
    // Noise is nearly always enlarged, so blending two levels would double its cost for nothing.
    glTextureParameteri(noise_.texture().name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void Renderer::draw(const World& world, double phase, Camera camera, Canvas& canvas) {
    const Shot shot = shot_for(world.scene().style, camera, canvas.size(), phase);
    Sheets& sheets = canvas.sheets(shot.size);
    set_view(world, shot);
    backdrop_pass_.draw(world.scene(), shot, sheets);

    sort_layers(world);
    sheets.light().bind();
    blend_over();
    for (const Layer& layer : layers_) draw_layer(layer, world, shot, sheets);
    body_pass_.flush();
    glDisable(GL_BLEND);

    output_pass_.draw(world.scene().style, sheets, canvas);
}

void Renderer::set_view(const World& world, const Shot& shot) {
    const Style& style = world.scene().style;
    const bool toon = style.mode == StyleMode::toon;
    view_.set({.outline_color = to_light(style.outline_color),
               .center = glsl::place_of(shot.camera.center),
               .to_clip = Vec2(2, -2 * shot.size.aspect()) / shot.camera.width,
               .pixel = static_cast<float>(shot.pixel()),
               .surface_count = static_cast<glsl::uint>(world.pools().size()),
               .time = static_cast<float>((static_cast<double>(world.now()) - 1 + shot.phase) *
                                          world.tick_seconds()),
               .shimmer = static_cast<float>(world.shimmer(shot.phase)),
               .sharpness = shot.pixel_art ? 1e4F : 1,
               .bands = toon ? static_cast<float>(style.bands) : 0,
               .outline = static_cast<float>(shot.outline)});
    noise_.texture().bind(glsl::noise_unit, gl::Wrap::repeat);

    surfaces_.stream(world.pools(), shot.phase);
    pool_views_.resize(world.pools().size());
    for (std::size_t index = 0; index < pool_views_.size(); ++index) {
        pool_views_[index].update(world.pools(), index, surfaces_, shot);
    }
}

void Renderer::sort_layers(const World& world) {
    using Kind = Layer::Kind;
    const Scene& scene = world.scene();
    layers_.clear();
    for (std::size_t index = 0; index < scene.layers.size(); ++index) {
        if (scene.layers[index].image)
            layers_.push_back({scene.layers[index].z, Kind::picture, index});
    }
    for (std::size_t index = 0; index < scene.pools.size(); ++index) {
        const PoolDef& pool = scene.pools[index];
        layers_.push_back({pool.z, Kind::liquid, index});
        if (pool.look.band > 0) layers_.push_back({pool.z + 2, Kind::far_side, index});
        if (pool.look.has_aura()) layers_.push_back({pool.z, Kind::aura, index});
    }
    list_spray_looks(scene, spray_looks_);
    for (std::size_t index = 0; index < spray_looks_.size(); ++index) {
        const SprayLook& look = spray_looks_[index];
        if (look.merges_with) layers_.push_back({look.z, Kind::merged, *look.merges_with});
        layers_.push_back({look.z, look.owner.bubbly() ? Kind::bubbles : Kind::droplets, index});
    }
    bodies_.clear();
    for (const Body& body : world.bodies()) {
        layers_.push_back({body.def().z, Kind::body, bodies_.size()});
        bodies_.push_back(&body);
    }
    std::ranges::sort(layers_, {}, [](const Layer& layer) {
        return std::tuple(-layer.z, layer.kind, layer.index);
    });
    layers_.erase(std::ranges::unique(layers_).begin(), layers_.end());
}

void Renderer::draw_layer(const Layer& layer, const World& world, const Shot& shot,
                          Sheets& sheets) {
    using Kind = Layer::Kind;
    if (layer.kind != Kind::body) body_pass_.flush();
    switch (layer.kind) {
        case Kind::picture:
            body_pass_.draw_picture(world.scene().layers[layer.index], shot, pictures_);
            break;
        case Kind::body: body_pass_.add(*bodies_[layer.index], shot, pictures_); break;
        case Kind::far_side: water_pass_.draw_far_side(pool_views_[layer.index], sheets); break;
        case Kind::liquid:
            water_pass_.draw_liquid(pool_views_[layer.index], surfaces_, sheets, pictures_);
            break;
        case Kind::aura: water_pass_.draw_aura(pool_views_[layer.index]); break;
        case Kind::merged: draw_merged(layer, world, shot, sheets); break;
        case Kind::droplets:
        case Kind::bubbles:
            if (const SprayLook& look = spray_looks_[layer.index];
                droplet_pass_.select(droplets_, look.owner)) {
                droplet_pass_.draw(droplets_, world, look, DropletPass::Part::separate, shot,
                                   pictures_);
            }
            break;
    }
}

/// Sums every spray that merges with one pool at one z, so that they merge with each other too.
void Renderer::draw_merged(const Layer& layer, const World& world, const Shot& shot,
                           Sheets& sheets) {
    bool any = false;
    for (const SprayLook& look : spray_looks_) {
        if (look.merges_with != layer.index || look.z != layer.z ||
            !droplet_pass_.select(droplets_, look.owner))
            continue;
        if (!std::exchange(any, true)) {
            sheets.field().bind();
            sheets.field().clear(glm::vec4(0));
            glBlendFunc(GL_ONE, GL_ONE);
        }
        droplet_pass_.draw(droplets_, world, look, DropletPass::Part::field, shot, pictures_);
    }
    if (!any) return;
    sheets.light().bind();
    blend_over();
    water_pass_.draw_merged(pool_views_[layer.index], sheets);
}

}  // namespace springwater
