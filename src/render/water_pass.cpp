#include "render/passes.h"

namespace springwater {
namespace {

/// From end to end between two heights, and `margin` further all round.
Bounds across(const PoolView& pool, Range y, double margin = 0) {
    return {{-margin, pool.shape.width() + margin}, {y.min - margin, y.max + margin}};
}

/// Far enough past what is drawn that every coarse texel that it blends is fresh.
constexpr double coarse_margin = 0.2;

Bounds wet_part(const PoolView& pool) {
    const double bottom = pool.shore ? pool.shore->spans().wet().value().y.min : -HUGE_VAL;
    return across(pool, {std::max(bottom, -pool.shape.depth()), pool.heights.max});
}

/// Where a pool with a shore is wet, in the world.
Footprint wet_strips(const DrawContext& context, const PoolView& pool) {
    const Vec2 origin(pool.shape.extent().min, pool.shape.level());
    const double line = pool.half_line + context.view.outline;
    Footprint wet(context.view.x_range());
    wet.fill([&](Range x) -> std::optional<Range> {
        const auto extent = pool.shore.value().spans().extent_over(
            {x.min - origin.x - coarse_margin, x.max - origin.x + coarse_margin});
        if (!extent) return std::nullopt;
        return Range{origin.y + extent->y.min - coarse_margin,
                     origin.y + extent->surface.max + line + coarse_margin};
    });
    return wet;
}

void draw_ripples(const DrawContext& context, const PoolView& pool) {
    RenderTargets& targets = context.targets;
    const glsl::Features& has = pool.features;
    const gl::Target& ripples = targets.ripples();
    std::array<const gl::Texture*, 3> others{&targets.more_ripples()};
    if (has.depths) others = {others[0], &targets.depths_light(), &targets.depths_through()};
    ripples.join_with(std::span(others).first(has.depths ? 3 : 1));
    const auto pass = context.begin(ripples, gl::blend::replace);
    if (pool.shore) {
        pool.draw_strips(context, "water/ripples.frag", {.large = true}, wet_strips(context, pool));
    } else {
        const glsl::Features with_depths{.large = true,
                                         .depths = true,
                                         .absorption = has.absorption,
                                         .reflection = has.reflection,
                                         .sheen = has.sheen,
                                         .shafts = has.shafts};
        const double top = pool.heights.max + pool.half_line + context.view.outline;
        pool.draw_rect(context, "water/ripples.frag",
                       has.depths ? with_depths : glsl::Features{.large = true},
                       across(pool, {-pool.shape.depth(), top}, coarse_margin));
    }
    ripples.bind(glsl::ripples_unit);
    others[0]->bind(glsl::ripples_unit + 1);
    if (!has.depths) return;
    others[1]->bind(glsl::depths_unit);
    others[2]->bind(glsl::depths_unit + 1);
}

void draw_columns(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces) {
    const auto pass = context.begin(surfaces.columns(), context.targets.light(), gl::blend::tint);
    surfaces.start_columns_at(pool.first_node, pool.mesh.edges_each());
    pool.bind(context);
    context.set_list(pool.mesh.margins());
    glsl::Features has = pool.features;
    has.depths = false;
    if (has.crowns) context.targets.field().bind(glsl::sheets_unit);
    if (pool.use(context, "water/line.frag", has)) gl::draw_quads(pool.mesh.margins().size());
}

void draw_deep(const DrawContext& context, const PoolView& pool) {
    glsl::Features has = pool.features;
    // What refracts lets nothing straight through, so it need not read what it covers.
    const bool opaque = has.depths && has.refraction;
    const auto pass =
        context.begin(context.targets.light(), opaque ? gl::blend::replace : gl::blend::tint);
    has.foam = has.highlight = has.crowns = false;
    has.flow = has.flow && (has.caustics || has.crust);
    if (!has.depths) {
        pool.draw_rects(context, "water/deep.frag", has, pool.mesh.rectangles());
        return;
    }
    has = {.large = true,
           .lapping = has.lapping,
           .refraction = has.refraction,
           .reflection = has.reflection,
           .caustics = has.caustics};
    pool.draw_rects(context, "water/depths.frag", has, pool.mesh.rectangles());
    has.reflection = false;
    if (const std::optional<glsl::vec4>& depths = pool.mesh.depths())
        pool.draw_rects(context, "water/depths.frag", has, {&*depths, 1});
}

void draw_foam(const DrawContext& context, const PoolView& pool) {
    const glsl::Features& has = pool.features;
    const auto pass = context.begin_over();
    pool.draw_rects(context, "water/foam.frag",
                    {.large = has.large, .flow = has.flow, .lapping = has.lapping},
                    pool.mesh.foamy());
}

void draw_motes(const DrawContext& context, const PoolView& pool) {
    const auto pass = context.begin_over();
    pool.draw_specks(context, "water/mote.frag",
                     {.flow = pool.flows, .lapping = pool.features.lapping}, wet_part(pool),
                     glsl::mote_cell, glsl::mote_planes * (pool.flows ? 2 : 1));
}

void draw_damp(const DrawContext& context, const PoolView& pool) {
    const Footprint& damp = pool.shore.value().spans().damp();
    const auto pass = context.begin(context.targets.light(), gl::blend::tint);
    pool.draw_strips(context, "water/damp.frag", {}, damp);
}

void draw_glow(const DrawContext& context, const PoolView& pool) {
    const glsl::Features has{.glow = pool.look->glow > 0, .fumes = pool.look->fumes > 0};
    // The toon style's has edges.
    const bool coarse = pool.features.large && !context.view.toon() &&
                        is_large_in(context.view, pool.look->glow_reach);
    if (coarse) {
        const gl::Target& aura = context.targets.aura();
        const auto pass = context.begin(aura, gl::blend::replace);
        pool.draw_rect(context, "water/aura.frag", has,
                       Bounds::around(pool.aura.centre(), pool.aura.size() / 2.0 + coarse_margin));
        aura.bind(glsl::picture_unit);
    }
    const auto pass = context.begin_over();
    const glsl::Features last = coarse ? glsl::Features{.coarse = true} : has;
    // There is none deep in the liquid, so this goes round that.
    const Bounds all = pool.aura;
    const Bounds deep =
        across(pool, {-pool.shape.depth(), pool.heights.min - glsl::aura_depth}, -coarse_margin);
    if (pool.shore || deep.x.size() <= 0 || deep.y.size() <= 0) {
        pool.draw_rect(context, "water/aura.frag", last, all);
        return;
    }
    pool.draw_rects(context, "water/aura.frag", last,
                    std::array{pool.corners_of({all.x, {deep.y.max, all.y.max}}),
                               pool.corners_of({all.x, {all.y.min, deep.y.min}}),
                               pool.corners_of({{all.x.min, deep.x.min}, deep.y}),
                               pool.corners_of({{deep.x.max, all.x.max}, deep.y})});
}

void draw_embers(const DrawContext& context, const PoolView& pool) {
    const Vec2 origin(pool.shape.extent().min, pool.shape.level());
    // Those whose centres it holds, so that a neighbour's pixels are not drawn twice.
    const gl::Region aura = context.view.pixels_of(Bounds::around(
        origin + pool.aura.centre(), glm::max(pool.aura.size() - context.view.pixel(), 0.0) / 2.0));
    const auto pass = context.begin(context.targets.light(), gl::blend::over, aura);
    pool.draw_specks(context, "water/ember.frag", {},
                     {pool.aura.x, {pool.heights.min, pool.aura.y.max}}, glsl::ember_cell,
                     glsl::ember_planes);
}

}  // namespace

bool draw_liquid(const DrawContext& context, const PoolView& pool, const Surfaces& surfaces) {
    if (pool.shore && context.view.lit()) draw_damp(context, pool);
    if (pool.mesh.margins().empty() || (pool.shore && !pool.shore->spans().wet())) return false;
    const glsl::Features& has = pool.features;
    if (has.refraction || has.reflection || has.paint) context.bind_behind();
    if (has.coarse) draw_ripples(context, pool);
    if (has.art)
        context.bind(pool.look->texture, has.quad_mapping ? gl::Wrap::clamp : gl::Wrap::repeat);
    draw_columns(context, pool, surfaces);
    draw_deep(context, pool);
    if (!context.view.lit()) return true;
    if (pool.look->motes > 0) draw_motes(context, pool);
    if (has.foam) draw_foam(context, pool);
    return true;
}

void draw_band(const DrawContext& context, const PoolView& pool) {
    const Range seen = context.view.x_range().within(pool.shape.extent());
    if (seen.size() <= 0) return;
    const double band = pool.look->band;
    const Vec2 origin(pool.shape.extent().min, pool.shape.level());
    Footprint footprint(seen);
    footprint.fill([&](Range x) -> std::optional<Range> {
        const Range along{x.min - origin.x, x.max - origin.x};
        if (pool.shore && !pool.shore->spans().extent_over(along)) return std::nullopt;
        const Range front = pool.heights_over(along);
        const auto shore = static_cast<float>(
            pool.heights_over({along.min + 1.5 * band, along.max + 1.5 * band}).max);
        const double top = pool.shore ? pool.heights.max + 2 * band
                                      : glsl::band_top(static_cast<float>(band),
                                                       static_cast<float>(front.max), shore);
        return Range{origin.y + front.min - glsl::band_overlap,
                     origin.y + top + 2 * context.view.pixel()};
    });
    if (pool.features.reflection) context.bind_behind();
    const auto pass = context.begin_over();
    pool.draw_strips(context, "water/band.frag", {.reflection = pool.features.reflection},
                     footprint);
}

void draw_aura(const DrawContext& context, const PoolView& pool) {
    if (pool.look->glow > 0 || pool.look->fumes > 0) draw_glow(context, pool);
    if (pool.look->embers > 0) draw_embers(context, pool);
}

void draw_merged(const DrawContext& context, const PoolView& pool, const Footprint& footprint) {
    const auto pass = context.begin_over();
    context.targets.field().bind(glsl::picture_unit);
    pool.draw_strips(context, "water/merge.frag", {}, footprint);
}

void erase_base(const DrawContext& context, const PoolView& pool) {
    const auto pass = context.begin(context.targets.light(), gl::blend::mask);
    const double top = (pool.shore ? pool.heights.max : 0) + pool.half_line +
                       2 * glsl::base_feather * pool.look->scale;
    constexpr double margin = 0.1;
    Bounds base = across(pool, {-pool.shape.depth(), top - margin}, margin);
    // Drops that miss every pool end at the lowest one's level too.
    const auto level = [](const PoolFrame& other) { return other.shape.level(); };
    if (pool.shape.level() <= std::ranges::min(context.frame.pools | std::views::transform(level)))
        base = {{-HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, base.y.max}};
    pool.draw_rect(context, "water/base.frag", {}, base);
}

}  // namespace springwater
