#include "render/renderer.h"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <utility>

#include "gl/driver.h"

namespace springwater {
namespace {

/// For pixel art the shot is of whole art pixels, which may overhang the right and the bottom.
Shot shot_for(const Frame& frame, Camera camera, Size size, Treatment treatment) {
    const Style& style = frame.scene.style;
    const bool pixel_art = style.mode == StyleMode::pixel;
    const int block = style.block_size(size.width);
    const Size small = style.native_size(size);
    const Vec2 overhang =
        Vec2(small.width * block - size.width, size.height - small.height * block) *
        (camera.width / size.width);
    const int factor = pixel_art ? 1 : treatment.supersample;
    const bool tiles = !frame.pools.empty() && frame.pools[0].endless;
    return {.camera = {camera.center + overhang / 2.0, camera.width + overhang.x},
            .size = {small.width * factor, small.height * factor},
            .pixel_art = pixel_art,
            .outline = style.mode == StyleMode::toon ? style.outline : 0,
            .normals = treatment.normals,
            .tile = tiles ? frame.scene.pools[0].width : 0,
            .shortcuts = treatment.shortcuts && !pixel_art && !treatment.normals && !tiles};
}

/// How far something that drifts at one unit a second has gone: straight on, and to its left. In a
/// loop it goes once round a circle.
Vec2 orbit(double seconds, double lap) {
    if (lap == 0) return {seconds, 0};
    const double radius = lap / (2 * std::numbers::pi);
    return Vec2(std::sin(seconds / radius), 1 - std::cos(seconds / radius)) * radius;
}

}  // namespace

Renderer::Renderer(std::size_t droplet_limit)
    : droplets_(droplet_limit),
      noise_("noise", {glsl::noise_side, glsl::noise_side}, GL_RGBA16, gl::Mipmaps::all) {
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

void Renderer::on_tick(const TickReport& report) {
    timer_.enter(Pass::motion);
    droplets_.step(report, surfaces_);
    timer_.enter(std::nullopt);
}

void Renderer::draw(const Frame& frame, Canvas& canvas, Camera camera, Treatment treatment,
                    Exposure exposure) {
    const Style& style = frame.scene.style;
    const Shot shot = shot_for(frame, camera, canvas.size(), treatment);
    Sheets& sheets = canvas.sheets(shot.size);
    timer_.enter(Pass::upload);
    set_view(frame, shot);
    timer_.enter(Pass::backdrop);
    if (shows(treatment, Layer::Kind::picture)) {
        backdrop_pass_.draw(frame.scene, shot, sheets);
    } else {
        sheets.light().texture().clear();
    }
    sort_layers(frame, treatment);
    list_quads(frame, shot);
    sheets.light().bind();
    blend_over();
    draw_layers(frame, shot, sheets);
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

void Renderer::set_view(const Frame& frame, const Shot& shot) {
    const Style& style = frame.scene.style;
    const bool toon = style.mode == StyleMode::toon;
    view_.set({.outline_color = to_light(style.outline_color),
               .center = glsl::place_of(shot.camera.center),
               .to_clip = Vec2(2, -2 * shot.size.aspect()) / shot.camera.width,
               .orbit = orbit(frame.shimmer, frame.lap),
               .time_orbit = orbit(frame.time, frame.lap),
               .pixel = static_cast<float>(shot.pixel()),
               .surface_count = static_cast<glsl::uint>(frame.pools.size()),
               .time = static_cast<float>(frame.time),
               .shimmer = static_cast<float>(frame.shimmer),
               .sharpness = shot.pixel_art ? 1e4F : 1,
               .bands = toon ? static_cast<float>(style.bands) : 0,
               .outline = static_cast<float>(shot.outline),
               .lap = static_cast<float>(frame.lap),
               .tile = static_cast<float>(shot.tile)});
    noise_.texture().bind(glsl::noise_unit, gl::Wrap::repeat);

    surfaces_.stream(frame.pools);
    pool_views_.resize(frame.pools.size());
    for (std::size_t index = 0; index < pool_views_.size(); ++index) {
        pool_views_[index].update(frame, index, surfaces_, shot);
    }
}

void Renderer::sort_layers(const Frame& frame, Treatment treatment) {
    const Scene& scene = frame.scene;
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
    for (std::size_t index = 0; index < frame.sprays.size(); ++index) {
        const SprayLook& look = frame.sprays[index];
        if (look.merges_with) layers_.push_back({look.z, Layer::Kind::merged, *look.merges_with});
        layers_.push_back(
            {look.z, look.owner.bubbly() ? Layer::Kind::bubbles : Layer::Kind::droplets, index});
    }
    for (std::size_t index = 0; index < frame.bodies.size(); ++index)
        layers_.push_back({frame.bodies[index].def.z, Layer::Kind::body, index});
    std::erase_if(layers_, [&](const Layer& layer) { return !shows(treatment, layer.kind); });
    std::ranges::sort(layers_, {}, [](const Layer& layer) {
        return std::tuple(-layer.z, layer.kind, layer.index);
    });
    layers_.erase(std::ranges::unique(layers_).begin(), layers_.end());
}

void Renderer::list_quads(const Frame& frame, const Shot& shot) {
    const Scene& scene = frame.scene;
    body_pass_.clear();
    for (Layer& layer : layers_) {
        if (layer.kind == Layer::Kind::picture) {
            layer.quads = body_pass_.add(scene.layers[layer.index], shot, pictures_);
        } else if (layer.kind == Layer::Kind::body) {
            layer.quads = body_pass_.add(frame.bodies[layer.index], shot, pictures_);
        }
    }
    body_pass_.upload();
}

void Renderer::draw_layers(const Frame& frame, const Shot& shot, Sheets& sheets) {
    for (auto next = layers_.begin(); next != layers_.end();) {
        // Bodies that follow each other go as one layer, and so do pictures.
        Layer layer = *next++;
        for (; next != layers_.end() && next->quads > 0 && next->kind == layer.kind; ++next)
            layer.quads += next->quads;
        draw_layer(layer, frame, shot, sheets);
    }
}

void Renderer::draw_layer(const Layer& layer, const Frame& frame, const Shot& shot,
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
        case Layer::Kind::merged: draw_merged(layer, frame, shot, sheets); break;
        case Layer::Kind::droplets:
        case Layer::Kind::bubbles:
            droplet_pass_.draw_separate({droplets_, frame, frame.sprays[layer.index], shot}, sheets,
                                        pictures_);
            break;
    }
}

/// Sums every spray that merges with one pool at one z, so that they merge with each other too.
void Renderer::draw_merged(const Layer& layer, const Frame& frame, const Shot& shot,
                           Sheets& sheets) {
    const PoolView& view = pool_views_[layer.index];
    Footprint footprint(shot.x_range());
    bool any = false;
    for (const SprayLook& look : frame.sprays) {
        if (look.merges_with != layer.index || look.z != layer.z) continue;
        const DropletPass::Spray spray{droplets_, frame, look, shot};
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
    const PoolDef& pool = frame.scene.pools[layer.index];
    footprint.for_each([&](Bounds part) {
        water_pass_.draw_merged(view,
                                {{part.x.min - pool.left, part.x.max - pool.left},
                                 {part.y.min - pool.top, part.y.max - pool.top}},
                                sheets);
    });
}

}  // namespace springwater
