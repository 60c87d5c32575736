#include "render/renderer.h"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <utility>

#include "gl/driver.h"

namespace springwater {
namespace {

/// For pixel art the shot is of whole art pixels, which may overhang the right and the bottom.
Shot shot_for(const World& world, Camera camera, Size size, double phase, Treatment treatment) {
    const Style& style = world.scene().style;
    const bool pixel_art = style.mode == StyleMode::pixel;
    const int block = style.block_size(size.width);
    const Size small = style.native_size(size);
    const Vec2 overhang =
        Vec2(small.width * block - size.width, size.height - small.height * block) *
        (camera.width / size.width);
    const int factor = pixel_art ? 1 : treatment.supersample;
    const bool tiles = !world.pools().empty() && world.pools()[0].endless();
    return {.camera = {camera.center + overhang / 2.0, camera.width + overhang.x},
            .size = {small.width * factor, small.height * factor},
            .phase = phase,
            .pixel_art = pixel_art,
            .outline = style.mode == StyleMode::toon ? style.outline : 0,
            .normals = treatment.normals,
            .tile = tiles ? world.scene().pools[0].width : 0,
            .shortcuts = treatment.shortcuts && !pixel_art && !treatment.normals && !tiles};
}

const BodyDef& look_of(const Body& body, const Scene& scene) {
    return body.index ? scene.bodies[*body.index] : body.def();
}

/// How far something that drifts at one unit a second has gone: straight on, and to its left. In a
/// loop it goes once round a circle.
Vec2 orbit(double seconds, double lap) {
    if (lap == 0) return {seconds, 0};
    const double radius = lap / (2 * std::numbers::pi);
    return Vec2(std::sin(seconds / radius), 1 - std::cos(seconds / radius)) * radius;
}

}  // namespace

Renderer::Renderer()
    : noise_("noise", {glsl::noise_side, glsl::noise_side}, GL_RGBA16, gl::Mipmaps::all) {
    noise_.bind();
    const gl::Program make("common/full_screen.vert", "noise/make.frag");
    make.use();
    Quads().cover_target();
    glGenerateTextureMipmap(noise_.texture().name());
    // Noise is nearly always enlarged, so blending two levels would double its cost for nothing.
    glTextureParameteri(noise_.texture().name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void Renderer::time_passes(bool on) {
    using enum PassTimer::Method;
    if (on != pass_times().empty()) return;
    const PassTimer::Method best = gl::is_software() ? waiting : queries;
    timer_.use(on ? best : off);
}

void Renderer::follow(const World& world, Tick seen) {
    timer_.enter(Pass::motion);
    droplets_.step(world, surfaces_, seen);
    timer_.enter(std::nullopt);
}

void Renderer::draw(const World& world, double phase, Camera camera, Canvas& canvas,
                    Treatment treatment, Exposure exposure) {
    const Style& style = world.scene().style;
    const Shot shot = shot_for(world, camera, canvas.size(), phase, treatment);
    Sheets& sheets = canvas.sheets(shot.size);
    timer_.enter(Pass::upload);
    set_view(world, shot);
    timer_.enter(Pass::backdrop);
    if (shows(treatment, Layer::Kind::picture)) {
        backdrop_pass_.draw(world.scene(), shot, sheets);
    } else {
        sheets.light().texture().clear();
    }
    sort_layers(world, treatment);
    list_quads(world, shot);
    sheets.light().bind();
    blend_over();
    draw_layers(world, shot, sheets);
    timer_.enter(Pass::output);
    if (treatment.part == Part::splash) {
        for (const PoolView& view : pool_views_) water_pass_.erase_base(view);
    }
    glDisable(GL_BLEND);

    const gl::Target* result = &sheets.light();
    if (const Size native = style.native_size(canvas.size());
        exposure.count > 1 || native != shot.size) {
        result = &canvas.film(native);
        output_pass_.expose(sheets, *result, exposure);
    }
    if (exposure.index + 1 == exposure.count)
        output_pass_.draw(result->texture(), style, treatment, sheets, canvas);
    timer_.end_frame();
}

Pass Renderer::pass_of(Layer::Kind kind) {
    switch (kind) {
        case Layer::Kind::picture: return Pass::backdrop;
        case Layer::Kind::far_side: return Pass::far_side;
        case Layer::Kind::body: return Pass::bodies;
        case Layer::Kind::liquid: return Pass::liquid;
        case Layer::Kind::aura: return Pass::aura;
        case Layer::Kind::merged: return Pass::merging;
        case Layer::Kind::droplets:
        case Layer::Kind::bubbles: break;
    }
    return Pass::droplets;
}

bool Renderer::shows(Treatment treatment, Layer::Kind kind) {
    const auto in = [&](auto... parts) {
        return treatment.part == Part::all || ((treatment.part == parts) || ...);
    };
    switch (kind) {
        case Layer::Kind::picture: return in() && !treatment.transparent && !treatment.normals;
        case Layer::Kind::body: return in(Part::bodies);
        case Layer::Kind::far_side: return in(Part::liquid);
        case Layer::Kind::aura: return in(Part::liquid) && !treatment.normals;
        case Layer::Kind::liquid: return in(Part::liquid, Part::splash);
        case Layer::Kind::bubbles: return in(Part::droplets);
        case Layer::Kind::droplets:
        case Layer::Kind::merged: break;
    }
    return in(Part::droplets, Part::splash);
}

void Renderer::set_view(const World& world, const Shot& shot) {
    const Style& style = world.scene().style;
    const bool toon = style.mode == StyleMode::toon;
    const double lap = world.scene().time_of(world.clock().lap);
    const double time = world.scene_ticks(shot.phase) * world.tick_seconds();
    view_.set({.outline_color = to_light(style.outline_color),
               .center = glsl::place_of(shot.camera.center),
               .to_clip = Vec2(2, -2 * shot.size.aspect()) / shot.camera.width,
               .orbit = orbit(world.shimmer(shot.phase), lap),
               .time_orbit = orbit(time, lap),
               .pixel = static_cast<float>(shot.pixel()),
               .surface_count = static_cast<glsl::uint>(world.pools().size()),
               .time = static_cast<float>(time),
               .shimmer = static_cast<float>(world.shimmer(shot.phase)),
               .sharpness = shot.pixel_art ? 1e4F : 1,
               .bands = toon ? static_cast<float>(style.bands) : 0,
               .outline = static_cast<float>(shot.outline),
               .lap = static_cast<float>(lap),
               .tile = static_cast<float>(shot.tile)});
    noise_.texture().bind(glsl::noise_unit, gl::Wrap::repeat);

    surfaces_.stream(world, shot.phase);
    pool_views_.resize(world.pools().size());
    for (std::size_t index = 0; index < pool_views_.size(); ++index) {
        pool_views_[index].update(world, index, surfaces_, shot);
    }
}

void Renderer::sort_layers(const World& world, Treatment treatment) {
    const Scene& scene = world.scene();
    layers_.clear();
    for (std::size_t index = 0; index < scene.layers.size(); ++index) {
        if (scene.layers[index].image)
            layers_.push_back({scene.layers[index].z, Layer::Kind::picture, index});
    }
    for (std::size_t index = 0; index < scene.pools.size(); ++index) {
        const PoolDef& pool = scene.pools[index];
        layers_.push_back({pool.z, Layer::Kind::liquid, index});
        if (pool.look.band > 0) layers_.push_back({pool.z + 2, Layer::Kind::far_side, index});
        if (pool.look.has_aura()) layers_.push_back({pool.z, Layer::Kind::aura, index});
    }
    list_spray_looks(scene, spray_looks_);
    for (std::size_t index = 0; index < spray_looks_.size(); ++index) {
        const SprayLook& look = spray_looks_[index];
        if (look.merges_with) layers_.push_back({look.z, Layer::Kind::merged, *look.merges_with});
        layers_.push_back(
            {look.z, look.owner.bubbly() ? Layer::Kind::bubbles : Layer::Kind::droplets, index});
    }
    bodies_.clear();
    for (const Body& body : world.bodies()) {
        layers_.push_back({look_of(body, scene).z, Layer::Kind::body, bodies_.size()});
        bodies_.push_back(&body);
    }
    std::erase_if(layers_, [&](const Layer& layer) { return !shows(treatment, layer.kind); });
    std::ranges::sort(layers_, {}, [](const Layer& layer) {
        return std::tuple(-layer.z, layer.kind, layer.index);
    });
    layers_.erase(std::ranges::unique(layers_).begin(), layers_.end());
}

void Renderer::list_quads(const World& world, const Shot& shot) {
    const Scene& scene = world.scene();
    body_pass_.clear();
    for (Layer& layer : layers_) {
        if (layer.kind == Layer::Kind::picture) {
            layer.quads = body_pass_.add(scene.layers[layer.index], shot, pictures_);
        } else if (layer.kind == Layer::Kind::body) {
            const Body& body = *bodies_[layer.index];
            layer.quads = body_pass_.add(body, look_of(body, scene), shot, pictures_);
        }
    }
    body_pass_.upload();
}

void Renderer::draw_layers(const World& world, const Shot& shot, Sheets& sheets) {
    for (auto next = layers_.begin(); next != layers_.end();) {
        // Bodies that follow each other go as one layer, and so do pictures.
        Layer layer = *next++;
        for (; next != layers_.end() && next->quads > 0 && next->kind == layer.kind; ++next)
            layer.quads += next->quads;
        draw_layer(layer, world, shot, sheets);
    }
}

void Renderer::draw_layer(const Layer& layer, const World& world, const Shot& shot,
                          Sheets& sheets) {
    timer_.enter(pass_of(layer.kind));
    switch (layer.kind) {
        case Layer::Kind::picture:
        case Layer::Kind::body: body_pass_.draw(layer.quads, shot, sheets); break;
        case Layer::Kind::far_side:
            water_pass_.draw_far_side(pool_views_[layer.index], sheets);
            break;
        case Layer::Kind::liquid:
            water_pass_.draw_liquid(pool_views_[layer.index], surfaces_, sheets, pictures_);
            break;
        case Layer::Kind::aura: water_pass_.draw_aura(pool_views_[layer.index]); break;
        case Layer::Kind::merged: draw_merged(layer, world, shot, sheets); break;
        case Layer::Kind::droplets:
        case Layer::Kind::bubbles:
            droplet_pass_.draw_separate({droplets_, world, spray_looks_[layer.index], shot}, sheets,
                                        pictures_);
            break;
    }
}

/// Sums every spray that merges with one pool at one z, so that they merge with each other too.
void Renderer::draw_merged(const Layer& layer, const World& world, const Shot& shot,
                           Sheets& sheets) {
    const PoolView& view = pool_views_[layer.index];
    Footprint footprint(shot.x_range());
    bool any = false;
    for (const SprayLook& look : spray_looks_) {
        if (look.merges_with != layer.index || look.z != layer.z) continue;
        const DropletPass::Spray spray{droplets_, world, look, shot};
        if (!DropletPass::mark_field(spray, view.heights(), footprint)) continue;
        if (!std::exchange(any, true)) {
            sheets.field().bind();
            sheets.field().texture().clear();
            glBlendFunc(GL_ONE, GL_ONE);
        }
        droplet_pass_.draw_field(spray);
    }
    if (!any) return;
    sheets.light().bind();
    blend_over();
    const PoolDef& pool = world.scene().pools[layer.index];
    footprint.for_each([&](Bounds part) {
        water_pass_.draw_merged(view,
                                {{part.x.min - pool.left, part.x.max - pool.left},
                                 {part.y.min - pool.top, part.y.max - pool.top}},
                                sheets);
    });
}

}  // namespace springwater
