#include "render/pool_view.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

#include "render/art.h"
#include "render/current.h"

namespace springwater {
namespace {

/// The most texels that a profile has.
constexpr int profile_texels = 2048;

glsl::Features features_of(const Look& look, const View& view) {
    glsl::Features has = art_features(look.texture, view);
    has.quad_mapping = has.art && look.texture_mapping == TextureMapping::quad;
    has.large = view.shortcuts && 56 * view.pixel() <= std::min(look.scale, 1.0);
    has.coarse = has.large && std::max({look.refraction, look.shafts, look.caustics}) > 0;
    has.absorption = look.absorption > 0;
    has.refraction = look.refraction > 0;
    has.reflection = look.reflection > 0;
    has.sheen = look.sheen > 0;
    has.shafts = look.shafts > 0;
    has.caustics = look.caustics > 0;
    has.crust = look.crust > 0;
    has.highlight = look.highlight > 0;
    has.foam = look.foam > 0;
    return has;
}

bool needs_profile(const Look& look) {
    return look.has_aura() ||
           std::max({look.refraction, look.reflection, look.shafts, look.caustics, look.crust,
                     look.motes, look.highlight, look.foam, look.band}) > 0;
}

/// Specks that are too many across the picture to be told apart fade out, and are not drawn.
float speck_share(double cell, const View& view) {
    return static_cast<float>(ramp(192, 128, view.camera.width / cell));
}

/// How far the liquid at the surface moves by the next frame, `along` from the pool's left end. It
/// goes with its container, the current and the flow, and stays on the surface.
Vec2 surface_travel(const DrawContext& context, std::size_t index, double along) {
    const Frame& frame = context.frame;
    const PoolFrame& pool = frame.pools[index];
    const PoolFrame& later = context.next->pools[index];
    const double seconds = context.view.interval;
    double downstream = later.carried - pool.carried;
    if (frame.lap > 0) {
        downstream = lap_distance(frame.scene.pools[index].look, pool.carried, context.view.tile) *
                     seconds / frame.lap;
    }
    if (pool.shore != nullptr)
        downstream += pool.shore->speed[pool.shore->grid.at(along)] * seconds;
    const auto rise_at = [&](double place) {
        const double x = later.wrapped(later.shape.extent().min + place);
        return later.surface_at(x) - pool.shape.level() - pool.height_at(along);
    };
    // A step in the level, as at a ledge, is no slope for it to follow.
    const Range slope{rise_at(along) - std::abs(downstream), rise_at(along) + std::abs(downstream)};
    const double moved = pool.container ? later.shape.extent().min - pool.shape.extent().min : 0;
    return {moved + downstream, slope.clamp(rise_at(along + downstream))};
}

Bounds aura_of(const Frame& frame, std::size_t index, double crest) {
    const PoolShape& own = frame.pools[index].shape;
    const double reach = glsl::aura_reach * frame.scene.pools[index].look.glow_reach;
    Range across{-reach, own.width() + reach};
    for (std::size_t next = 0; next < frame.pools.size(); ++next) {
        const PoolShape& other = frame.pools[next].shape;
        if (next == index || !frame.scene.pools[next].look.has_aura() ||
            other.level() != own.level())
            continue;
        if (other.spans(own.extent().min) && own.spans(other.extent().max)) across.min = 0;
        if (own.spans(other.extent().min) && other.spans(own.extent().max))
            across.max = own.width();
    }
    return {across, {-own.depth() - reach, crest + reach}};
}

}  // namespace

glsl::WaterPass uniforms_of(const Look& look) {
    const auto single = [](double value) { return static_cast<float>(value); };
    const glsl::vec4 color = to_light(look.color);
    const glsl::vec4 hue = color / std::max({color.r, color.g, color.b, 1e-4F});
    return {.color = color,
            .deep_color = to_light(look.deep_color),
            .line_color = to_light(look.line_color),
            .foam_color = to_light(look.foam_color),
            .glow_color = to_light(look.glow_color),
            .crust_color = to_light(look.crust_color),
            .log_hue = glm::log2(glm::max(hue, 1e-3F)),
            .opacity = single(look.opacity),
            .scale = single(look.scale),
            .absorption = single(look.absorption),
            .refraction = single(look.refraction),
            .reflection = single(look.reflection),
            .sheen = single(look.sheen),
            .shafts = single(look.shafts),
            .caustics = single(look.caustics),
            .light_slope = single(std::tan(radians(look.light_angle))),
            .light_side = look.light_angle < 0 ? -1.0F : 1.0F,
            .motes = single(look.motes),
            .crust = single(look.crust),
            .highlight = single(look.highlight),
            .foam = single(look.foam),
            .band = single(look.band),
            .glow = single(look.glow),
            .glow_reach = single(look.glow_reach),
            .embers = single(look.embers),
            .fumes = single(look.fumes)};
}

// The field must reach as far outside as the outline does, and as far inside as the line.
double softness_of(const PoolDef& pool, const View& view) {
    return std::max({0.011 * pool.crown.thickness * std::sqrt(pool.look.scale),
                     (view.pixel_art ? 0.35 : 0.5) * view.pixel(),
                     (view.outline + view.pixel()) / (glsl::sheet_fringe - 0.7),
                     pool.look.line_width / 5.5});
}

void PoolView::update(const DrawContext& context, std::size_t index, const glsl::Surface& surface) {
    const View& view = context.view;
    const PoolFrame& pool = context.frame.pools[index];
    const PoolDef& def = context.frame.scene.pools[index];
    look = &def.look;
    shape = pool.shape;
    features = features_of(*look, view);
    features.ground = pool.shore != nullptr;
    features.depths =
        features.coarse && !features.ground && !features.art && !features.crust && !view.toon();
    features.crowns = def.makes_crowns();
    crowned.reset();
    flows = def.flows();
    features.flow = flows && (features.caustics || features.foam || features.crust);
    // In pixel art a line is at least a pixel wide.
    half_line =
        std::max(look->line_width, view.pixel_art && look->line_width > 0 ? view.pixel() : 0) / 2;

    const Range ends = shape.extent();
    const auto edge_at = [&](double x) {
        return std::clamp<double>((x - ends.min) / pool.spacing(), 0, surface.edges);
    };
    const auto first = static_cast<std::size_t>(std::floor(edge_at(view.x_range().min)));
    const std::size_t edge_count =
        static_cast<std::size_t>(std::ceil(edge_at(view.x_range().max))) - first;
    first_node = surface.first_node + first;
    // A surface that ends just out of view may be drawn on into it.
    const std::size_t beyond =
        features.ground ? (glsl::shore_columns + 2) * pool.shore->nodes_each : 0;
    const auto [lowest, highest] = std::ranges::minmax(
        pool.heights.first(std::min(first + edge_count + 1 + beyond, pool.heights.size()))
            .subspan(std::max(first, beyond) - beyond));
    heights = {lowest, highest};

    const double left = pool.node_x(first);
    const Vec2 origin = Vec2(left, shape.level()) - view.camera.center;
    picture_ =
        Bounds::around(-origin, Vec2(view.size.width, view.size.height) * (view.pixel() / 2));
    uniforms_ = uniforms_of(*look);
    uniforms_.surface = surface;
    uniforms_.origin = origin;
    uniforms_.pool_x = Vec2(ends.min, ends.max) - left;
    uniforms_.merge_reach = static_cast<float>(def.droplets.size * (0.4 + 0.5 * look->merge));
    const glsl::vec4 droplet_light = to_light(def.droplets.color);
    uniforms_.droplet_color = droplet_light / std::max(droplet_light.a, 1e-3F);
    uniforms_.softness = static_cast<float>(softness_of(def, view));
    uniforms_.half_line = static_cast<float>(half_line);
    uniforms_.motes *= speck_share(glsl::mote_cell * look->scale, view);
    uniforms_.embers *= speck_share(glsl::ember_cell * look->scale, view);
    uniforms_.edge_count = static_cast<int>(edge_count);
    uniforms_.first_edge = static_cast<glsl::uint>(first);
    // Patterns are counted from the world's x = 0, so that pools side by side continue each other.
    // Far out, a nearer mark stands in for that, to keep the floats fine.
    uniforms_.pattern_x = static_cast<float>(left - 4096 * std::round(ends.min / 4096));
    if (pool.container) uniforms_.pattern_x = static_cast<float>(left - ends.min);
    const double lap = context.frame.lap;
    const double carried = lap > 0 ? lap_distance(*look, pool.carried, view.tile) : pool.carried;
    features.lapping = lap > 0 && carried != 0 && (features.foam || features.crust);
    uniforms_.carried = static_cast<float>(lap > 0 && !features.lapping ? 0 : carried);
    if (look->texture) {
        const double size = texture_width(*look, view.tile);
        const double gone = lap > 0 ? carried * context.frame.time / lap : carried;
        uniforms_.tile_size = Vec2(1, 1 / look->texture.image->size.aspect()) * size;
        uniforms_.tile_phase = static_cast<float>(glm::fract((left - gone) / size));
    }
    if (features.ground) {
        if (!shore) shore.emplace();
        shore->update(context, pool, left - ends.min, uniforms_);
    } else {
        shore.reset();
    }
    if (shore || needs_profile(*look) || !view.lit()) make_profile(context, index, left);
    aura = aura_of(context.frame, index, heights.max);
    // The reflection has edges, until it has faded.
    const double sharp_for =
        look->scale * (std::log(std::max(16 * look->reflection, 1.0)) / 1.5 + 0.15);
    const double sharp_until = features.reflection ? heights.min - sharp_for : HUGE_VAL;
    uniforms_.sharp_until = static_cast<float>(sharp_until);
    mesh.update(
        {pool, first, edge_count, half_line + view.outline + view.pixel(),
         shore ? &shore->spans() : nullptr, picture_.y, features.depths ? sharp_until : -HUGE_VAL},
        view.pixel(), [&](Range x) { return foam_depth_over(x); });
    uniforms_.edges_each = static_cast<int>(mesh.edges_each());
}

std::span<const glsl::vec4> PoolView::texels_over(Range x) const {
    const Grid texels{1, texels_.size()};
    const auto place = [&](double along) {
        return (along + uniforms_.pool_x.x) * uniforms_.profile_map.x + uniforms_.profile_map.y;
    };
    return std::span(texels_)
        .first(texels.at(place(x.max) + 1) + 1)
        .subspan(texels.at(place(x.min)));
}

Range PoolView::heights_over(Range x) const {
    Range all{HUGE_VAL, -HUGE_VAL};
    for (const glsl::vec4 texel : texels_over(x)) all = all.joined({texel.x, texel.x});
    return all;
}

double PoolView::foam_depth_over(Range x) const {
    if (!features.foam) return 0;
    float amount = 0;
    for (const glsl::vec4 texel : texels_over(x)) amount = std::max(amount, texel.w);
    amount = std::min(amount * uniforms_.foam, glsl::most_foam);
    constexpr float unseen = 0.008F;
    return amount > unseen ? glsl::foam_depth(amount) * look->scale : 0;
}

void PoolView::make_profile(const DrawContext& context, std::size_t index, double left) {
    const View& view = context.view;
    const PoolFrame& pool = context.frame.pools[index];
    const bool wraps = context.frame.scene.pools[index].springs.ends == Ends::wrapping;
    // The texels stand still in the world as the camera moves, and light comes from beyond the
    // sides. They are 0.05 apart, times the least power of two at which they cover all that.
    constexpr double margin = 12;
    const double across = view.camera.width + 2 * margin;
    const double step =
        0.05 * std::exp2(std::ceil(std::log2(std::max(1.0, across / 0.05 / (profile_texels - 4)))));
    const double start = std::floor((view.x_range().min - margin) / step) * step;
    const auto along = [&](double x) {
        return wraps ? glm::mod(x - shape.extent().min, shape.width()) : x - shape.extent().min;
    };
    const auto height = [&](double x) { return pool.height_at(along(x)); };

    texels_.resize(static_cast<std::size_t>(across / step) + 3);
    if (!shore) heights = heights.joined({0, 0});
    // Ledges and walls are steps in the level, and must not look like waves.
    const auto wave = [&](double x) {
        if (!shore) return height(x);
        const Grid grid = pool.shore->grid;
        const auto own = [&](double at) {
            return pool.height_at(grid.centre(grid.at(at))) - pool.level_at(at);
        };
        return std::lerp(own(along(x) - grid.spacing / 2), own(along(x) + grid.spacing / 2),
                         static_cast<float>(glm::fract(along(x) / grid.spacing + 0.5)));
    };
    for (std::size_t texel = 0; texel < texels_.size(); ++texel) {
        const double x = start + step * static_cast<double>(texel);
        const auto pair = [&](double reach) {
            return glsl::vec2(wave(x - reach), wave(x + reach));
        };
        const glsl::vec2 close = pair(0.1);
        const glsl::vec2 wide = pair(0.3);
        const glsl::vec2 wider = pair(0.5);
        // Central differences. With D(r) = h(x + r) - h(x - r) = 2r h', and
        // S(r) = h(x + r) + h(x - r) = 2h + r² h'':
        //   h' = (D(0.1) + D(0.3)) / 0.8        h'' = (S(0.5) - S(0.1)) / 0.24
        texels_[texel] = {height(x), (close.y - close.x + wide.y - wide.x) / 0.8F,
                          (wider.x + wider.y - close.x - close.y) / 0.24F,
                          pool.foam.at(along(x), context.frame.phase)};
        if (shore) {
            texels_[texel].y +=
                std::clamp((pool.level_at(along(x + 0.1)) - pool.level_at(along(x - 0.1))) / 0.2F,
                           -0.3F, 0.3F);
            // A brook would be white from top to bottom.
            const float depth =
                std::max(height(x) - pool.shore->floor[pool.shore->grid.at(along(x))], 0.0F);
            texels_[texel].w *= std::min(0.3F + 0.55F * depth / uniforms_.scale, 1.0F) *
                                shore->clear_of_brinks(along(x));
        }
        if (context.next != nullptr) {
            const Vec2 travel = surface_travel(context, index, along(x));
            texels_[texel] = {texels_[texel].x, travel.x, travel.y, 0};
        }
        heights = heights.joined({texels_[texel].x, texels_[texel].x});
    }
    if (shore) {
        const double end = shape.extent().min;
        shore->write_bed(context.frame, pool, left - end, start - end, step, texels_.size());
    }
    profile_.stream(texels_);
    uniforms_.profile_map = Vec2(1, left - start) / step;
    uniforms_.last_texel = static_cast<float>(texels_.size() - 2);
}

void PoolView::bind(const DrawContext& context) const {
    bind(context, uniforms_);
}

void PoolView::bind(const DrawContext& context, glsl::WaterPass uniforms) const {
    uniforms.crowned = {1, 1, -1, -1};
    if (crowned) {
        const Vec2 origin(shape.extent().min - uniforms_.pool_x.x, shape.level());
        uniforms.crowned = {crowned->x.min - origin.x, crowned->y.min - origin.y,
                            crowned->x.max - origin.x, crowned->y.max - origin.y};
    }
    context.set_uniforms(uniforms);
    profile_.bind(glsl::profile_unit);
    if (shore) shore->bind();
}

glsl::vec4 PoolView::corners_of(Bounds rect) const {
    return {picture_.x.clamp(rect.x.min + uniforms_.pool_x.x), picture_.y.clamp(rect.y.min),
            picture_.x.clamp(rect.x.max + uniforms_.pool_x.x), picture_.y.clamp(rect.y.max)};
}

void PoolView::draw_rect(const DrawContext& context, ProgramId program, glsl::Features variant,
                         Bounds rect) const {
    draw_rects(context, program, variant, std::array{corners_of(rect)});
}

void PoolView::draw_strips(const DrawContext& context, ProgramId program, glsl::Features variant,
                           const Footprint& footprint) const {
    const Vec2 origin(shape.extent().min, shape.level());
    std::array<glsl::vec4, glsl::footprint_strips> rects{};
    std::size_t count = 0;
    footprint.for_each([&](Bounds strip) {
        rects.at(count++) = corners_of({{strip.x.min - origin.x, strip.x.max - origin.x},
                                        {strip.y.min - origin.y, strip.y.max - origin.y}});
    });
    draw_rects(context, program, variant, std::span(rects).first(count));
}

void PoolView::draw_rects(const DrawContext& context, ProgramId program, glsl::Features variant,
                          std::span<const glsl::vec4> rects) const {
    if (rects.empty()) return;
    bind(context);
    context.set_list(rects);
    if (use(context, program, variant)) gl::draw_quads(rects.size());
}

void PoolView::draw_specks(const DrawContext& context, ProgramId program, glsl::Features variant,
                           Bounds over, double cell, int planes) const {
    cell *= look->scale;
    const glsl::vec4 seen = corners_of(over);
    if (speck_share(cell, context.view) == 0 || seen.x >= seen.z || seen.y >= seen.w) return;
    // They may lie partly outside it, or have been carried in. A tile's cells may be smaller.
    const Vec2 margin(cell + (variant.flow ? shore.value().furthest_carried() : 0), cell / 2);
    const double frequency = 1 / cell + (context.view.tile > 0 ? 1 / context.view.tile : 0);
    glsl::WaterPass uniforms = uniforms_;
    uniforms.specks_from = Vec2(seen.x, seen.y) - margin;
    constexpr double most_cells = 1024;
    uniforms.speck_cells = glm::min(
        glm::ceil((Vec2(seen.z - seen.x, seen.w - seen.y) + 2.0 * margin) * frequency) + 1.0,
        most_cells);
    bind(context, uniforms);
    if (use(context, program, variant))
        gl::draw_quads(static_cast<std::size_t>(uniforms.speck_cells.x) * uniforms.speck_cells.y *
                       planes);
}

}  // namespace springwater
