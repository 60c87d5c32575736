#include "render/renderer.h"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <utility>

#include "gl/driver.h"

namespace springwater {
namespace {

/// For pixel art the view is of whole art pixels, which may overhang the right and the bottom.
View view_for(const Frame& frame, Camera camera, Size size, RenderOptions options) {
    const Style& style = frame.scene.style;
    const bool pixel_art = style.mode == StyleMode::pixel;
    const int block = style.block_size(size.width);
    const Size small = style.native_size(size);
    const Vec2 overhang =
        Vec2(small.width * block - size.width, size.height - small.height * block) *
        (camera.width / size.width);
    const int factor = pixel_art ? 1 : options.supersample;
    const bool tiles = !frame.pools.empty() && frame.pools[0].endless;
    return {.camera = {camera.center + overhang / 2.0, camera.width + overhang.x},
            .size = {small.width * factor, small.height * factor},
            .pixel_art = pixel_art,
            .outline = style.mode == StyleMode::toon ? style.outline : 0,
            .normals = options.normals,
            .tile = tiles ? frame.scene.pools[0].width : 0,
            .shortcuts = options.shortcuts && !pixel_art && !options.normals && !tiles};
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

void Renderer::draw(const Frame& frame, Canvas& canvas, Camera camera, RenderOptions options,
                    Exposure exposure) {
    const Style& style = frame.scene.style;
    const View view = view_for(frame, camera, canvas.size(), options);
    RenderTargets& targets = canvas.targets(view.size);
    timer_.enter(Pass::upload);
    set_view(frame, view);
    timer_.enter(Pass::backdrop);
    if (shows(options, Layer::Kind::picture)) {
        backdrop_pass_.draw(frame.scene, view, targets);
    } else {
        targets.light().texture().clear();
    }
    sort_layers(frame, options);
    list_quads(frame, view);
    targets.light().bind();
    blend_over();
    draw_layers(frame, view, targets);
    timer_.enter(Pass::output);
    if (options.part == Part::splash) {
        for (const PoolView& pool : pool_views_) water_pass_.erase_base(pool);
    }
    glDisable(GL_BLEND);

    const gl::Target* result = &targets.light();
    if (const Size native = style.native_size(canvas.size());
        exposure.count > 1 || native != view.size) {
        result = &canvas.film(native);
        output_pass_.expose(targets, *result, exposure);
    }
    if (exposure.index + 1 == exposure.count)
        output_pass_.draw(result->texture(), style, options, targets, canvas);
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

bool Renderer::shows(RenderOptions options, Layer::Kind kind) {
    const auto in = [&](auto... parts) {
        return options.part == Part::all || ((options.part == parts) || ...);
    };
    switch (kind) {
        case Layer::Kind::picture: return in() && !options.transparent && !options.normals;
        case Layer::Kind::body: return in(Part::bodies);
        case Layer::Kind::far_side: return in(Part::liquid);
        case Layer::Kind::aura: return in(Part::liquid) && !options.normals;
        case Layer::Kind::liquid: return in(Part::liquid, Part::splash);
        case Layer::Kind::bubbles: return in(Part::droplets);
        case Layer::Kind::droplets:
        case Layer::Kind::merged: break;
    }
    return in(Part::droplets, Part::splash);
}

void Renderer::set_view(const Frame& frame, const View& view) {
    const Style& style = frame.scene.style;
    const bool toon = style.mode == StyleMode::toon;
    view_.set({.outline_color = to_light(style.outline_color),
               .center = glsl::place_of(view.camera.center),
               .to_clip = Vec2(2, -2 * view.size.aspect()) / view.camera.width,
               .orbit = orbit(frame.shimmer, frame.lap),
               .time_orbit = orbit(frame.time, frame.lap),
               .pixel = static_cast<float>(view.pixel()),
               .surface_count = static_cast<glsl::uint>(frame.pools.size()),
               .time = static_cast<float>(frame.time),
               .shimmer = static_cast<float>(frame.shimmer),
               .sharpness = view.pixel_art ? 1e4F : 1,
               .bands = toon ? static_cast<float>(style.bands) : 0,
               .outline = static_cast<float>(view.outline),
               .lap = static_cast<float>(frame.lap),
               .tile = static_cast<float>(view.tile)});
    noise_.texture().bind(glsl::noise_unit, gl::Wrap::repeat);

    surfaces_.stream(frame.pools);
    pool_views_.resize(frame.pools.size());
    for (std::size_t index = 0; index < pool_views_.size(); ++index) {
        pool_views_[index].update(frame, index, surfaces_, view);
    }
}

void Renderer::sort_layers(const Frame& frame, RenderOptions options) {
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
    std::erase_if(layers_, [&](const Layer& layer) { return !shows(options, layer.kind); });
    std::ranges::sort(layers_, {}, [](const Layer& layer) {
        return std::tuple(-layer.z, layer.kind, layer.index);
    });
    layers_.erase(std::ranges::unique(layers_).begin(), layers_.end());
}

void Renderer::list_quads(const Frame& frame, const View& view) {
    const Scene& scene = frame.scene;
    body_pass_.clear();
    for (Layer& layer : layers_) {
        if (layer.kind == Layer::Kind::picture) {
            layer.quads = body_pass_.add(scene.layers[layer.index], view, pictures_);
        } else if (layer.kind == Layer::Kind::body) {
            layer.quads = body_pass_.add(frame.bodies[layer.index], view, pictures_);
        }
    }
    body_pass_.upload();
}

void Renderer::draw_layers(const Frame& frame, const View& view, RenderTargets& targets) {
    for (auto next = layers_.begin(); next != layers_.end();) {
        // Bodies that follow each other go as one layer, and so do pictures.
        Layer layer = *next++;
        for (; next != layers_.end() && next->quads > 0 && next->kind == layer.kind; ++next)
            layer.quads += next->quads;
        draw_layer(layer, frame, view, targets);
    }
}

void Renderer::draw_layer(const Layer& layer, const Frame& frame, const View& view,
                          RenderTargets& targets) {
    timer_.enter(pass_of(layer.kind));
    switch (layer.kind) {
        case Layer::Kind::picture:
        case Layer::Kind::body: body_pass_.draw(layer.quads, view, targets); break;
        case Layer::Kind::far_side:
            water_pass_.draw_far_side(pool_views_[layer.index], targets);
            break;
        case Layer::Kind::liquid:
            water_pass_.draw_liquid(pool_views_[layer.index], surfaces_, targets, pictures_);
            break;
        case Layer::Kind::aura: water_pass_.draw_aura(pool_views_[layer.index]); break;
        case Layer::Kind::merged: draw_merged(layer, frame, view, targets); break;
        case Layer::Kind::droplets:
        case Layer::Kind::bubbles:
            droplet_pass_.draw_separate({droplets_, frame, frame.sprays[layer.index], view},
                                        targets, pictures_);
            break;
    }
}

/// Sums every spray that merges with one pool at one z, so that they merge with each other too.
void Renderer::draw_merged(const Layer& layer, const Frame& frame, const View& view,
                           RenderTargets& targets) {
    const PoolView& pool_view = pool_views_[layer.index];
    Footprint footprint(view.x_range());
    bool any = false;
    for (const SprayLook& look : frame.sprays) {
        if (look.merges_with != layer.index || look.z != layer.z) continue;
        const DropletPass::Spray spray{droplets_, frame, look, view};
        if (!DropletPass::mark_field(spray, pool_view.heights(), footprint)) continue;
        if (!std::exchange(any, true)) {
            targets.field().bind();
            targets.field().texture().clear();
            glBlendFunc(GL_ONE, GL_ONE);
        }
        droplet_pass_.draw_field(spray);
    }
    if (!any) return;
    targets.light().bind();
    blend_over();
    const PoolDef& pool = frame.scene.pools[layer.index];
    footprint.for_each([&](Bounds part) {
        water_pass_.draw_merged(pool_view,
                                {{part.x.min - pool.left, part.x.max - pool.left},
                                 {part.y.min - pool.top, part.y.max - pool.top}},
                                targets);
    });
}

}  // namespace springwater
