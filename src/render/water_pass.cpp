#include "render/water_pass.h"

#include <utility>

namespace springwater {
namespace {

/// From the top down, each with less to draw than the one before.
enum class Zone : std::uint8_t { columns, foamy, deep };

void use_for(gl::Variants& shaders, const PoolView& pool, Zone zone = Zone::columns) {
    const Look& look = pool.look();
    const bool textured = static_cast<bool>(look.texture);
    shaders.use({{"DEEP", zone != Zone::columns},
                 {"COARSE", pool.coarse()},
                 {"REPEATS", pool.tiled()},
                 {"NORMALS", pool.normals()},
                 {"TILES", textured && look.texture_mapping == TextureMapping::tile},
                 {"QUADS", textured && look.texture_mapping == TextureMapping::quad},
                 {"NEAREST", pool.texture_style().nearest},
                 {"REDUCIBLE", pool.texture_style().reducible},
                 {"PAINT", pool.texture_style().paint},
                 {"ABSORPTION", look.absorption > 0},
                 {"REFRACTION", look.refraction > 0},
                 {"REFLECTION", look.reflection > 0},
                 {"SHEEN", look.sheen > 0},
                 {"SHAFTS", look.shafts > 0},
                 {"CAUSTICS", look.caustics > 0},
                 {"MOTES", look.motes > 0},
                 {"CRUST", look.crust > 0},
                 {"HIGHLIGHT", look.highlight > 0},
                 {"FOAM", look.foam > 0 && zone != Zone::deep}});
}

/// A pass cannot read the target that it draws into, so it gets a copy.
void bind_what_is_behind(RenderTargets& targets) {
    targets.behind().texture().copy_from(targets.light().texture());
    targets.behind().texture().bind(glsl::behind_unit);
}

}  // namespace

// Workaround "intel-windows-named-vertex-array": nothing is drawn from a vertex array that was set
// up by its name, so this one is bound to be changed.
WaterPass::WaterPass() {
    glBindVertexArray(edges_.name());
    // The same buffer is bound twice, a node apart, which gives each instance both of its ends.
    for (const GLuint end : {0U, 1U}) {
        glEnableVertexAttribArray(end);
        glVertexAttribFormat(end, 1, GL_FLOAT, GL_FALSE, 0);
        glVertexAttribBinding(end, end);
        glVertexBindingDivisor(end, 1);
    }
}

void WaterPass::draw_liquid(const PoolView& pool, const Surfaces& surfaces, RenderTargets& targets,
                            PictureCache& pictures) {
    if (pool.edge_count() == 0) return;
    const Look& look = pool.look();
    if (pool.coarse()) draw_ripples(pool, targets);
    if (look.refraction > 0 || look.reflection > 0 || pool.texture_style().paint)
        bind_what_is_behind(targets);
    if (look.texture) {
        pictures.texture_for(look.texture)
            .bind(glsl::picture_unit, look.texture_mapping == TextureMapping::tile
                                          ? gl::Wrap::repeat
                                          : gl::Wrap::clamp);
    }
    pool.bind_profile();
    uniforms_.set(pool.uniforms());
    glBindVertexArray(edges_.name());
    for (const GLuint side : {0U, 1U}) {
        glBindVertexBuffer(side, surfaces.heights().name(),
                           gl::Buffer<float>::bytes(pool.first_node() + side), sizeof(float));
    }

    const auto count = static_cast<GLsizei>(pool.edge_count());
    glBlendFunc(GL_ONE, GL_SRC1_COLOR);
    use_for(band_, pool);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    use_for(body_, pool);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 2, 4, count);
    if (const glsl::WaterPass& water = pool.uniforms(); water.columns_end > -water.depth) {
        double top = water.columns_end;
        if (look.foam > 0 && pool.foam_end() < top) {
            const double end = std::max<double>(pool.foam_end(), -water.depth);
            use_for(deep_, pool, Zone::foamy);
            draw_sheet(pool, {{0, pool.width()}, {end, std::exchange(top, end)}});
        }
        use_for(deep_, pool, Zone::deep);
        draw_sheet(pool, {{0, pool.width()}, {-water.depth, top}});
    }
    blend_over();
}

void WaterPass::draw_ripples(const PoolView& pool, RenderTargets& targets) {
    const RenderTargets::Ripples& ripples = targets.ripples();
    ripples.first.bind();
    glDisable(GL_BLEND);
    ripples_.use();
    // Far enough past the liquid that every texel that it blends is fresh.
    const glsl::WaterPass& water = pool.uniforms();
    constexpr double margin = 0.2;
    draw_sheet(pool, {{-margin, pool.width() + margin},
                      {-water.depth - margin, pool.heights().max + water.half_line + margin}});
    glEnable(GL_BLEND);
    targets.light().bind();
    ripples.first.texture().bind(glsl::ripples_unit);
    ripples.second.bind(glsl::ripples_unit + 1);
}

void WaterPass::draw_far_side(const PoolView& pool, RenderTargets& targets) {
    const Look& look = pool.look();
    if (look.reflection > 0) bind_what_is_behind(targets);
    far_side_.use({{"REPEATS", pool.tiled()},
                   {"NORMALS", pool.normals()},
                   {"REFLECTION", look.reflection > 0}});
    draw_sheet(pool, {{0, pool.width()},
                      {pool.heights().min - 0.15, pool.heights().max + 1.1 * look.band + 0.1}});
}

void WaterPass::draw_aura(const PoolView& pool) {
    const Look& look = pool.look();
    aura_.use({{"REPEATS", pool.tiled()},
               {"GLOW", look.glow > 0},
               {"EMBERS", look.embers > 0},
               {"FUMES", look.fumes > 0}});
    draw_sheet(pool, pool.aura());
}

void WaterPass::draw_merged(const PoolView& pool, Bounds sheet, RenderTargets& targets) {
    targets.field().texture().bind(glsl::picture_unit);
    merge_.use({{"REPEATS", pool.tiled()}, {"NORMALS", pool.normals()}});
    draw_sheet(pool, sheet);
}

void WaterPass::erase_base(const PoolView& pool) {
    const glsl::WaterPass& water = pool.uniforms();
    base_.use();
    glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
    draw_sheet(pool,
               {{-0.1, pool.width() + 0.1},
                {-water.depth - 0.1, water.half_line + 2 * glsl::base_feather * water.scale}});
    blend_over();
}

void WaterPass::draw_sheet(const PoolView& pool, Bounds sheet) {
    pool.bind_profile();
    uniforms_.set(pool.uniforms_over(sheet));
    quads_.draw();
}

}  // namespace springwater
