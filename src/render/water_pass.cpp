#include <utility>

#include "render/passes.h"

namespace springwater {
namespace {

void draw_rect(const DrawContext& context, const PoolView& pool, Bounds rect) {
    pool.bind(context, rect);
    gl::draw_quads();
}

/// From end to end between two heights, and `margin` further all round.
Bounds across(const PoolView& pool, Range y, double margin = 0) {
    return {{-margin, pool.shape.width() + margin}, {y.min - margin, y.max + margin}};
}

void draw_ripples(const DrawContext& context, const PoolView& pool) {
    const gl::Target& ripples = context.targets.ripples();
    ripples.pair_with(context.targets.more_ripples());
    const auto pass = context.begin(ripples, gl::blend::replace);
    pool.use(context, "water/ripples.frag");
    // Far enough past the liquid that every texel that it blends is fresh.
    constexpr double margin = 0.2;
    draw_rect(context, pool,
              across(pool, {-pool.shape.depth(), pool.heights.max + pool.half_line}, margin));
    ripples.bind(glsl::ripples_unit);
    context.targets.more_ripples().bind(glsl::ripples_unit + 1);
}

void draw_columns(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces) {
    const gl::RenderPass pass(surfaces.edges(), context.targets.light(), gl::blend::tint);
    surfaces.start_edges_at(pool.first_node);
    pool.bind(context);
    pool.use(context, "water/line.frag", pool.features);
    gl::draw_quads(pool.edge_count);
    pool.use(context, "water/fill.frag", pool.features);
    gl::draw_quads(pool.edge_count, 2);
}

/// From under the columns to the floor. Foam is left out where it cannot reach.
void draw_deep(const DrawContext& context, const PoolView& pool) {
    double bottom = static_cast<float>(-pool.shape.depth());
    if (pool.shore)
        bottom = std::max(bottom, pool.shore->spans().wet().value().y.min - context.view.pixel());
    double top = pool.columns_end;
    if (top <= bottom) return;
    const auto pass = context.begin(context.targets.light(), gl::blend::tint);
    glsl::Features features = pool.features;
    if (features.foam && pool.foam_end < top) {
        const double end = std::max(pool.foam_end, bottom);
        pool.use(context, "water/deep.frag", features);
        draw_rect(context, pool, across(pool, {end, std::exchange(top, end)}));
    }
    features.foam = false;
    pool.use(context, "water/deep.frag", features);
    draw_rect(context, pool, across(pool, {bottom, top}));
}

void draw_damp(const DrawContext& context, const PoolView& pool) {
    const std::optional<Bounds>& damp = pool.shore.value().spans().damp();
    if (!damp) return;
    const auto pass = context.begin(context.targets.light(), gl::blend::tint);
    pool.use(context, "water/damp.frag");
    draw_rect(context, pool, *damp);
}

}  // namespace

bool draw_liquid(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces) {
    if (pool.shore && context.view.lit()) draw_damp(context, pool);
    if (pool.edge_count == 0 || (pool.shore && !pool.shore->spans().wet())) return false;
    const glsl::Features& has = pool.features;
    if (has.coarse) draw_ripples(context, pool);
    if (has.refraction || has.reflection || has.paint) context.bind_behind();
    if (has.art)
        context.bind(pool.look->texture, has.quad_mapping ? gl::Wrap::clamp : gl::Wrap::repeat);
    draw_columns(context, pool, surfaces);
    draw_deep(context, pool);
    return true;
}

void draw_band(const DrawContext& context, const PoolView& pool) {
    if (pool.features.reflection) context.bind_behind();
    const auto pass = context.begin_over();
    pool.use(context, "water/band.frag", {.reflection = pool.features.reflection});
    const auto crest = static_cast<float>(pool.heights.max);
    const double top = pool.shore
                           ? crest + 2 * pool.look->band
                           : glsl::band_top(static_cast<float>(pool.look->band), crest, crest);
    draw_rect(
        context, pool,
        across(pool, {pool.heights.min - glsl::band_overlap, top + 2 * context.view.pixel()}));
}

void draw_aura(const DrawContext& context, const PoolView& pool) {
    const Look& look = *pool.look;
    const auto pass = context.begin_over();
    pool.use(context, "water/aura.frag",
             {.glow = look.glow > 0, .embers = look.embers > 0, .fumes = look.fumes > 0});
    draw_rect(context, pool, pool.aura);
}

void draw_merged(const DrawContext& context, const PoolView& pool, const Footprint& footprint) {
    const auto pass = context.begin_over();
    context.targets.field().bind(glsl::picture_unit);
    pool.use(context, "water/merge.frag");
    pool.draw_strips(context, footprint);
}

void erase_base(const DrawContext& context, const PoolView& pool) {
    const auto pass = context.begin(context.targets.light(), gl::blend::mask);
    pool.use(context, "water/base.frag");
    const double top = (pool.shore ? pool.heights.max : 0) + pool.half_line +
                       2 * glsl::base_feather * pool.look->scale;
    constexpr double margin = 0.1;
    Bounds base = across(pool, {-pool.shape.depth(), top - margin}, margin);
    // Drops that miss every pool end at the lowest one's level too.
    const auto level = [](const PoolFrame& other) { return other.shape.level(); };
    if (pool.shape.level() <= std::ranges::min(context.frame.pools | std::views::transform(level)))
        base = {{-HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, base.y.max}};
    draw_rect(context, pool, base);
}

}  // namespace springwater
