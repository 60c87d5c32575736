#include "render/renderer.h"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "gl/driver.h"
#include "render/headroom.h"

namespace springwater {

static_assert(offsetof(glsl::View, pan) % 8 == 0, "std140 puts a vec2 there");

namespace {

using Kind = DrawItem::Kind;

constexpr double band_behind = 2;  // In z, from its pool.

/// Pixel art is drawn small, in whole art pixels that cover the picture and may overhang it.
struct ArtLayout {
    Camera camera;
    Size size;
    glsl::EnlargePass enlarging{};
};

ArtLayout own_layout(const Style& style, Camera camera, Size size) {
    const int block = style.block_size(size.width);
    const Size small = style.native_size(size);
    const Vec2 overhang =
        Vec2(small.width * block - size.width, size.height - small.height * block) *
        (camera.width / size.width);
    return {{camera.center + overhang / 2.0, camera.width + overhang.x},
            small,
            {.block = static_cast<float>(block)}};
}

ArtLayout layout_on(PixelGrid grid, Camera camera, Size size) {
    // It starts on the dither's own pattern, and is always as large, so that a pan changes nothing.
    constexpr int dither_side = 4;
    const double pixel = camera.width / size.width;
    while (grid.side < 0.999 * pixel) grid.side *= 2;  // Finer art could not be seen.
    const Vec2 rightward_and_down(1, -1);
    const Vec2 corner = camera.center - Vec2(size.width, -size.height) * (pixel / 2);
    const Vec2 overhang =
        glm::mod((corner - grid.corner) * rightward_and_down, dither_side * grid.side);
    const double block = grid.side / pixel;
    const Size small{static_cast<int>(size.width / block + 0.001) + dither_side + 1,
                     static_cast<int>(size.height / block + 0.001) + dither_side + 1};
    const Vec2 extent = Vec2(small.width, small.height) * grid.side;
    return {{corner + (extent / 2.0 - overhang) * rightward_and_down, extent.x},
            small,
            {.overhang = overhang / pixel, .block = static_cast<float>(block)}};
}

View view_for(const Frame& frame, const ArtLayout& layout, RenderOptions options) {
    const Style& style = frame.scene.style;
    const bool pixel_art = style.mode == StyleMode::pixel;
    const int factor = pixel_art ? 1 : options.supersample;
    const bool tiles = !frame.pools.empty() && frame.pools[0].endless;
    return {.camera = layout.camera,
            .size = {layout.size.width * factor, layout.size.height * factor},
            .pixel_art = pixel_art,
            .tones = style.mode == StyleMode::toon ? style.bands : 0,
            .outline = style.mode == StyleMode::toon ? style.outline : 0,
            .outline_color = style.outline_color,
            .output = options.output,
            .tile = tiles ? frame.pools[0].shape.width() : 0,
            .shortcuts =
                options.shortcuts && !pixel_art && options.output == RenderOutput::color && !tiles,
            .stray_size = options.stray_size};
}

/// The members that are for motion vectors.
glsl::View motion_uniforms(Camera camera, Size size, const NextFrame* next) {
    if (next == nullptr) return {};
    return {.interval = static_cast<float>(next->interval),
            .zoom = static_cast<float>(camera.width / next->camera.width),
            .pan = next->camera.center - camera.center,
            .to_vector = Vec2(1, size.aspect()) / (2 * next->scale * camera.width)};
}

/// How far something that drifts at one unit a second has gone: straight on, and to its left. In a
/// loop it goes once round a circle: R (sin(t / R), 1 - cos(t / R)), where R = lap / 2π.
Vec2 orbit(double seconds, double lap) {
    if (lap == 0) return {seconds, 0};
    const double radius = lap / (2 * std::numbers::pi);
    return Vec2(std::sin(seconds / radius), 1 - std::cos(seconds / radius)) * radius;
}

Pass pass_of(Kind kind) {
    switch (kind) {
        case Kind::layer: return Pass::backdrop;
        case Kind::band: return Pass::band;
        case Kind::body: return Pass::bodies;
        case Kind::ribbons:
        case Kind::liquid: return Pass::liquid;
        case Kind::aura: return Pass::aura;
        case Kind::far_wall: return Pass::crowns;
        case Kind::merged: return Pass::merging;
        case Kind::droplets:
        case Kind::bubbles: break;
    }
    return Pass::droplets;
}

bool shows(RenderOptions options, Kind kind) {
    const bool lit = format_of(options.output).content == Content::color;
    const auto in = [&](auto... parts) {
        return options.part == Part::all || ((options.part == parts) || ...);
    };
    switch (kind) {
        case Kind::layer: return in() && !options.transparent && lit;
        case Kind::body: return in(Part::bodies);
        case Kind::band: return in(Part::liquid);
        case Kind::aura: return in(Part::liquid) && lit;
        case Kind::ribbons: return in(Part::liquid, Part::splash);
        case Kind::liquid:
            return in(Part::liquid, Part::splash, Part::droplets);  // For its crowns.
        case Kind::bubbles: return in(Part::droplets);
        case Kind::far_wall:
        case Kind::droplets:
        case Kind::merged: break;
    }
    return in(Part::droplets, Part::splash);
}

/// A crown's far wall goes behind the bodies that move in its pool, and in front of the band.
double far_wall_z(const Frame& frame, const PoolDef& pool) {
    double z = pool.z;
    for (const BodyFrame& body : frame.bodies) {
        const Range across = Bounds::around(body.pose.position, Vec2(body.reach)).x;
        if (body.moves && body.def.z <= pool.z + band_behind &&
            across.overlaps(pool.shape().extent()))
            z = std::max(z, body.def.z);
    }
    return z;
}

}  // namespace

Renderer::Renderer(std::shared_ptr<Programs> programs, std::size_t droplet_limit)
    : resources_{std::move(programs)}, droplets_(*resources_.programs, droplet_limit) {}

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
                    Exposure exposure, const NextFrame* next_frame) {
    draw(Unready::wait, frame, canvas, camera, options, exposure, next_frame);
}

bool Renderer::draw(Unready unready, const Frame& frame, Canvas& canvas, Camera camera,
                    RenderOptions options, Exposure exposure, const NextFrame* next_frame) {
    expect((next_frame != nullptr) == (options.output == RenderOutput::motion),
           "motion vectors, and nothing else, need the next frame");
    const Style& style = frame.scene.style;
    const ArtLayout layout = options.grid && style.mode == StyleMode::pixel
                                 ? layout_on(*options.grid, camera, canvas.size())
                                 : own_layout(style, camera, canvas.size());
    View view = view_for(frame, layout, options);
    if (next_frame != nullptr) view.interval = next_frame->interval;
    const DrawContext context{frame,
                              view,
                              canvas.targets(view.size),
                              resources_,
                              next_frame != nullptr ? &next_frame->frame : nullptr,
                              unready};
    resources_.missed = false;
    timer_.enter(Pass::upload);
    upload(context, motion_uniforms(camera, canvas.size(), next_frame));
    draw_items(context, options,
               view.shortcuts && view.size == canvas.size() && exposure.count == 1);
    timer_.enter(Pass::output);
    if (options.part == Part::splash) {
        for (const PoolView& pool : pool_views_) erase_base(context, pool);
    }
    draw_output(context, canvas, options.transparent, exposure, layout.enlarging);
    if (resources_.missed) context.targets.headroom = {};
    timer_.end_frame();
    return !resources_.missed;
}

void Renderer::draw_items(const DrawContext& context, RenderOptions options, bool has_headroom) {
    sort_items(context.frame, options);
    list_quads(context);
    timer_.enter(Pass::backdrop);
    auto next = items_.begin();
    if (shows(options, Kind::layer)) {
        std::size_t layers = 0;
        for (; next != items_.end() && next->kind == Kind::layer; ++next) layers += next->quads;
        draw_backdrop(context, body_pass_, layers,
                      has_headroom ? empty_rows(context, {next, items_.end()}, pool_views_,
                                                droplets_, traced_)
                                   : 0);
    } else {
        draw_no_backdrop(context);
    }
    while (next != items_.end()) {
        // Bodies that follow each other go as one item, and so do layers.
        DrawItem item = *next++;
        for (; next != items_.end() && next->quads > 0 && next->kind == item.kind &&
               next->still == item.still;
             ++next)
            item.quads += next->quads;
        draw_item(context, item, options.part);
    }
}

void Renderer::upload(const DrawContext& context, glsl::View motion) {
    const Frame& frame = context.frame;
    const View& view = context.view;
    view_.set(glsl::View{.outline_color = to_light(view.outline_color),
                         .center = glsl::place_of(view.camera.center),
                         .to_clip = Vec2(2, -2 * view.size.aspect()) / view.camera.width,
                         .orbit = orbit(frame.shimmer, frame.lap),
                         .time_orbit = orbit(frame.time, frame.lap),
                         .pixel = static_cast<float>(view.pixel()),
                         .surface_count = static_cast<glsl::uint>(frame.pools.size()),
                         .time = static_cast<float>(frame.time),
                         .shimmer = static_cast<float>(frame.shimmer),
                         .tones = static_cast<float>(view.tones),
                         .outline = static_cast<float>(view.outline),
                         .lap = static_cast<float>(frame.lap),
                         .tile = static_cast<float>(view.tile),
                         .interval = motion.interval,
                         .zoom = motion.zoom,
                         .pan = motion.pan,
                         .to_vector = motion.to_vector});
    noise_.bind(context);

    surfaces_.stream(frame.pools);
    pool_views_.resize(frame.pools.size());
    for (std::size_t index = 0; index < pool_views_.size(); ++index)
        pool_views_[index].update(context, index, surfaces_.table()[index]);
}

void Renderer::sort_items(const Frame& frame, RenderOptions options) {
    const Scene& scene = frame.scene;
    items_.clear();
    for (std::size_t index = 0; index < scene.layers.size(); ++index) {
        if (scene.layers[index].image)
            items_.push_back({scene.layers[index].z, Kind::layer, index});
    }
    for (std::size_t index = 0; index < scene.pools.size(); ++index) {
        const PoolDef& pool = scene.pools[index];
        items_.push_back({pool.z, Kind::liquid, index});
        if (pool.look.band > 0) items_.push_back({pool.z + band_behind, Kind::band, index});
        if (pool.makes_crowns()) items_.push_back({far_wall_z(frame, pool), Kind::far_wall, index});
        if (pool.look.has_aura()) items_.push_back({pool.z, Kind::aura, index});
    }
    for (std::size_t index = 0; index < frame.sprays.size(); ++index) {
        const SprayLook& look = frame.sprays[index];
        if (std::ranges::count(frame.ribbons.all(), look.owner, &Ribbon::owner) > 0)
            items_.push_back({look.ribbon_z, Kind::ribbons, index});
        if (look.merges_with) items_.push_back({look.z, Kind::merged, *look.merges_with});
        items_.push_back({look.z, look.owner.bubbly() ? Kind::bubbles : Kind::droplets, index});
    }
    for (std::size_t index = 0; index < frame.bodies.size(); ++index)
        items_.push_back({frame.bodies[index].def.z, Kind::body, index});
    std::erase_if(items_, [&](const DrawItem& item) { return !shows(options, item.kind); });
    std::ranges::sort(items_, {}, [](const DrawItem& item) {
        return std::tuple(-item.z, item.kind, item.index);
    });
    items_.erase(std::ranges::unique(items_).begin(), items_.end());
}

void Renderer::list_quads(const DrawContext& context) {
    body_pass_.clear();
    for (DrawItem& item : items_) {
        if (item.kind == Kind::layer) {
            item.quads = body_pass_.add(context.frame.scene.layers[item.index], context);
        } else if (item.kind == Kind::body) {
            item.quads = body_pass_.add(context.frame.bodies[item.index], context);
            item.still = !context.frame.bodies[item.index].moves;
        }
    }
    body_pass_.upload();
}

void Renderer::draw_item(const DrawContext& context, const DrawItem& item, Part part) {
    timer_.enter(pass_of(item.kind));
    switch (item.kind) {
        case Kind::layer:
        case Kind::body:
            item.still ? body_pass_.draw_still(context, item.quads)
                       : body_pass_.draw(context, item.quads);
            break;
        case Kind::band: draw_band(context, pool_views_[item.index]); break;
        case Kind::liquid: draw_pool(context, item.index, part); break;
        case Kind::far_wall: {
            const Spray spray = spray_of(context, item.index);
            PoolView& pool = pool_views_[item.index];
            crown_pass_.gather(spray, CrownPass::Wall::far_side, pool, droplet_pass_);
            crown_pass_.draw(spray, pool, droplet_pass_, false);
            break;
        }
        case Kind::ribbons: ribbon_pass_.draw(context, context.frame.sprays[item.index]); break;
        case Kind::aura: draw_aura(context, pool_views_[item.index]); break;
        case Kind::merged: merge_sprays(context, item); break;
        case Kind::droplets:
        case Kind::bubbles:
            droplet_pass_.draw_separate(
                {droplets_, context.frame.sprays[item.index], context, pool_views_});
            break;
    }
}

Spray Renderer::spray_of(const DrawContext& context, std::size_t pool) const {
    const Owner owner{Owner::Kind::pool, pool};
    return {droplets_, *std::ranges::find(context.frame.sprays, owner, &SprayLook::owner), context,
            pool_views_};
}

/// The line gives way to the crowns that stand on it, so they are gathered before it is drawn.
void Renderer::draw_pool(const DrawContext& context, std::size_t index, Part part) {
    PoolView& pool = pool_views_[index];
    const Spray spray = spray_of(context, index);
    const bool crowns = pool.features.crowns && part != Part::liquid;
    if (crowns) {
        timer_.enter(Pass::crowns);
        crown_pass_.gather(spray, CrownPass::Wall::near_side, pool, droplet_pass_);
        timer_.enter(Pass::liquid);
    }
    bool drawn = false;
    if (part != Part::droplets) {
        drawn = draw_liquid(context, pool, surfaces_);
        if (context.view.lit() && part != Part::splash) {
            imprint_pass_.draw_cavities(spray, pool);
            imprint_pass_.draw_rings(spray, pool);
        }
    }
    if (!crowns) return;
    timer_.enter(Pass::crowns);
    crown_pass_.draw(spray, pool, droplet_pass_, drawn && pool.features.refraction);
    if (context.view.lit()) imprint_pass_.draw_mist(spray, pool);
}

/// Sums every spray that merges with one pool at one z, so that they merge with each other too.
void Renderer::merge_sprays(const DrawContext& context, const DrawItem& item) {
    const PoolView& pool = pool_views_[item.index];
    Footprint footprint(context.view.x_range());
    bool any = false;
    for (const SprayLook& look : context.frame.sprays) {
        if (look.merges_with != item.index || look.z != item.z) continue;
        const Spray spray{droplets_, look, context, pool_views_};
        if (!DropletPass::mark_field(spray, footprint)) continue;
        if (!std::exchange(any, true)) context.targets.field().clear();
        droplet_pass_.draw_field(spray, footprint);
    }
    if (any) draw_merged(context, pool, footprint);
}

}  // namespace springwater
