#include "render/pool_profile.h"

#include <algorithm>
#include <cmath>

#include "render/current.h"

namespace springwater {
namespace {

/// The most texels that a profile has.
constexpr int profile_texels = 2048;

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

}  // namespace

void PoolProfile::update(const DrawContext& context, std::size_t index, const ShoreView* shore) {
    const View& view = context.view;
    const PoolFrame& pool = context.frame.pools[index];
    const PoolDef& def = context.frame.scene.pools[index];
    const PoolShape& shape = pool.shape;
    const bool wraps = def.springs.ends == Ends::wrapping;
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
    // Ledges and walls are steps in the level, and must not look like waves.
    const auto wave = [&](double x) {
        if (shore == nullptr) return height(x);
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
        if (shore != nullptr) {
            texels_[texel].y +=
                std::clamp((pool.level_at(along(x + 0.1)) - pool.level_at(along(x - 0.1))) / 0.2F,
                           -0.3F, 0.3F);
            // A brook would be white from top to bottom.
            const float depth =
                std::max(height(x) - pool.shore->floor[pool.shore->grid.at(along(x))], 0.0F);
            texels_[texel].w *=
                std::min(0.3F + 0.55F * depth / static_cast<float>(def.look.scale), 1.0F) *
                shore->clear_of_brinks(along(x));
        }
        if (context.next != nullptr) {
            const Vec2 travel = surface_travel(context, index, along(x));
            texels_[texel] = {texels_[texel].x, travel.x, travel.y, 0};
        }
    }
    start_ = start - shape.extent().min;
    step_ = step;
    row_.stream(texels_);
}

std::span<const glsl::vec4> PoolProfile::texels_over(Range x) const {
    const Grid grid = texels();
    return std::span(texels_)
        .first(grid.at(x.max - start_ + step_) + 1)
        .subspan(grid.at(x.min - start_));
}

Range PoolProfile::heights_over(Range x) const {
    Range all{HUGE_VAL, -HUGE_VAL};
    for (const glsl::vec4 texel : texels_over(x)) all = all.joined({texel.x, texel.x});
    return all;
}

float PoolProfile::foam_over(Range x) const {
    float amount = 0;
    for (const glsl::vec4 texel : texels_over(x)) amount = std::max(amount, texel.w);
    return amount;
}

}  // namespace springwater
