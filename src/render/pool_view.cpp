#include "render/pool_view.h"

#include <glm/exponential.hpp>

#include <algorithm>
#include <cmath>

namespace springwater {
namespace {

glsl::WaterPass uniforms_of(const Look& look, const View& view) {
    const auto single = [](double value) { return static_cast<float>(value); };
    // In pixel art a line is at least a pixel wide.
    const double line = view.pixel_art && look.line_width > 0
                            ? std::max(look.line_width, view.pixel())
                            : look.line_width;
    const glsl::vec4 color = to_light(look.color);
    const glsl::vec4 hue = color / std::max({color.r, color.g, color.b, 1e-4F});
    return {.color = color,
            .deep_color = to_light(look.deep_color),
            .line_color = to_light(look.line_color),
            .foam_color = to_light(look.foam_color),
            .glow_color = to_light(look.glow_color),
            .crust_color = to_light(look.crust_color),
            .log_hue = glm::log2(glm::max(hue, 1e-3F)),
            .half_line = single(line / 2),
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

bool needs_profile(const Look& look) {
    return look.has_aura() ||
           std::max({look.refraction, look.reflection, look.shafts, look.caustics, look.crust,
                     look.highlight, look.foam, look.band}) > 0;
}

Bounds aura_of(const PoolDef& def, std::span<const PoolDef> pools, double crest) {
    const double reach = glsl::aura_reach * def.look.glow_reach;
    Range across{-reach, def.width + reach};
    for (const PoolDef& other : pools) {
        if (&other == &def || !other.look.has_aura() || other.top != def.top) continue;
        if (other.spans(def.left) && def.spans(other.x_range().max)) across.min = 0;
        if (def.spans(other.left) && other.spans(def.x_range().max)) across.max = def.width;
    }
    return {across, {-def.basin().depth - reach, crest + reach}};
}

}  // namespace

void PoolView::update(const Frame& frame, std::size_t index, const Surfaces& surfaces,
                      const View& view) {
    const PoolFrame& pool = frame.pools[index];
    const PoolDef& def = frame.scene.pools[index];
    const glsl::Surface& surface = surfaces.table()[index];
    const Range all_edges{0, static_cast<double>(surface.edges)};
    const double spacing = def.width / all_edges.max;
    const auto edge_at = [&](double x) { return all_edges.clamp((x - def.left) / spacing); };
    const auto first = static_cast<std::size_t>(std::floor(edge_at(view.x_range().min)));
    edge_count_ = static_cast<std::size_t>(std::ceil(edge_at(view.x_range().max))) - first;
    first_node_ = surface.first_node + first;
    look_ = &def.look;
    width_ = def.width;

    texture_style_ = art_style(def.look.texture, view);
    tiled_ = view.tile > 0;
    normals_ = view.normals;
    coarse_ = view.shortcuts && 56 * view.pixel() <= std::min(def.look.scale, 1.0) &&
              std::max({def.look.refraction, def.look.shafts, def.look.caustics}) > 0;
    const double left = def.left + def.width * static_cast<double>(first) / all_edges.max;
    const Vec2 origin = Vec2(left, def.top) - view.camera.center;
    const Vec2 half = Vec2(view.size.width, view.size.height) * (view.pixel() / 2);
    picture_ = {{-origin.x - half.x, -origin.x + half.x}, {-origin.y - half.y, -origin.y + half.y}};
    uniforms_ = uniforms_of(def.look, view);
    uniforms_.origin = origin;
    uniforms_.pool_x = Vec2(def.left, def.left + def.width) - left;
    uniforms_.depth = surface.depth;
    uniforms_.spacing = surface.spacing;
    uniforms_.merge_reach = static_cast<float>(def.droplets.size * (0.4 + 0.5 * def.look.merge));
    uniforms_.surface = static_cast<glsl::uint>(index);
    uniforms_.first_edge = static_cast<glsl::uint>(first);
    // Patterns are counted from the world's x = 0, so that pools side by side continue each other.
    // Far out, a nearer mark stands in for that, to keep the floats fine.
    uniforms_.pattern_x = static_cast<float>(left - 4096 * std::round(def.left / 4096));
    if (def.look.texture) {
        const double size =
            tiled_ ? def.width / std::max(1.0, std::round(def.width / def.look.texture_size))
                   : def.look.texture_size;
        uniforms_.tile_size = Vec2(1, 1 / def.look.texture.image->size.aspect()) * size;
        uniforms_.tile_phase = static_cast<float>(glm::fract(left / size));
    }
    uniforms_.columns_end = -surface.depth;
    const auto [lowest, highest] =
        std::ranges::minmax(pool.heights.subspan(first, edge_count_ + 1));
    heights_ = {lowest, highest};
    if (!needs_profile(def.look) && !normals_) return;
    make_profile(frame, index, view, left);
    aura_ = aura_of(def, frame.scene.pools, heights_.max);

    // Slivers waste most of the fragments that a GPU shades, which matters once those are costly.
    if (def.look.texture && def.look.texture_mapping == TextureMapping::quad) return;
    const double clear_of_line =
        heights_.min - uniforms_.half_line - view.outline - 2 * view.pixel();
    uniforms_.columns_end = std::max(static_cast<float>(clear_of_line), -surface.depth);
}

void PoolView::make_profile(const Frame& frame, std::size_t index, const View& view, double left) {
    const PoolFrame& pool = frame.pools[index];
    const PoolDef& def = frame.scene.pools[index];
    // The texels stand still in the world as the camera moves, and light comes from beyond the
    // sides.
    constexpr double margin = 12;
    const double across = view.camera.width + 2 * margin;
    const double step =
        0.05 * std::exp2(std::ceil(std::log2(std::max(1.0, across / 0.05 / (profile_texels - 4)))));
    const double start = std::floor((view.x_range().min - margin) / step) * step;
    const auto along = [&](double x) {
        return def.springs.ends == Ends::wrapping ? glm::mod(x - def.left, def.width)
                                                  : x - def.left;
    };
    const auto height = [&](double x) { return pool.height_at(along(x)); };

    texels_.resize(static_cast<std::size_t>(across / step) + 3);
    heights_ = heights_.joined({0, 0});
    for (std::size_t texel = 0; texel < texels_.size(); ++texel) {
        const double x = start + step * static_cast<double>(texel);
        const auto pair = [&](double reach) {
            return glsl::vec2(height(x - reach), height(x + reach));
        };
        const glsl::vec2 close = pair(0.1);
        const glsl::vec2 wide = pair(0.3);
        const glsl::vec2 wider = pair(0.5);
        texels_[texel] = {height(x), (close.y - close.x + wide.y - wide.x) / 0.8F,
                          (wider.x + wider.y - close.x - close.y) / 0.24F,
                          pool.foam.at(along(x), frame.phase)};
        heights_ = heights_.joined({texels_[texel].x, texels_[texel].x});
    }
    // The deepest that the lace of water/effects.glsl can be, where its holes are smallest.
    const double foam = std::min(
        std::ranges::max(texels_, {}, [](glsl::vec4 texel) { return texel.w; }).w * def.look.foam,
        1.3);
    foam_end_ = heights_.min - (1.05 * foam + 0.55) / 1.9 * def.look.scale - view.pixel();
    // A slanting ray can reach past the margin, and must not find an earlier frame's texels there.
    texels_.resize(profile_texels, glsl::vec4(texels_.back()));
    profile_.write_row(texels_);
    uniforms_.profile_map =
        Vec2(1 / step, (left - start) / step + 0.5) / static_cast<double>(profile_texels);
}

glsl::WaterPass PoolView::uniforms_over(Bounds sheet) const {
    glsl::WaterPass uniforms = uniforms_;
    uniforms.sheet = {
        picture_.x.clamp(sheet.x.min + uniforms_.pool_x.x), picture_.y.clamp(sheet.y.min),
        picture_.x.clamp(sheet.x.max + uniforms_.pool_x.x), picture_.y.clamp(sheet.y.max)};
    return uniforms;
}

}  // namespace springwater
