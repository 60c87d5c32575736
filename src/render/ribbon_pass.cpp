#include "render/ribbon_pass.h"

#include <algorithm>
#include <cmath>

#include "render/pool_view.h"

namespace springwater {
namespace {

/// How many times a ribbon may have gone round a tile.
int laps_of(std::span<const RibbonPoint> points, const View& view) {
    constexpr double most = 16;  // Each lap draws all of it twice more.
    if (view.tile == 0) return 0;
    double reach = 0;
    for (const RibbonPoint& point : points)
        reach = std::max(reach, std::abs(point.position.x - view.camera.center.x) + point.radius);
    return static_cast<int>(std::min(std::ceil(reach / view.tile), most));
}

}  // namespace

void RibbonPass::add(const DrawContext& context, const Ribbon& ribbon, double stickiness) {
    // A spill starts at its pool's edge, and that pool must not hide it there.
    const double seconds_to_clear = ribbon.owner.kind == Owner::Kind::pool ? 0.15 : -1;
    const std::span<const RibbonPoint> points =
        context.frame.ribbons.points().subspan(ribbon.first, ribbon.count);
    const double upper = points.back().left.y < 0 ? -1 : 1;
    for (const double shift : context.view.copies(laps_of(points, context.view))) {
        strips_.add(2 * knots_.size(), 2 * points.size());
        for (const RibbonPoint& point : points) {
            knots_.push_back({point.position + Vec2(shift, 0) - context.view.camera.center,
                              point.left * upper, point.velocity, static_cast<float>(point.radius),
                              static_cast<float>(point.age), static_cast<float>(point.froth),
                              point.age > seconds_to_clear ? 1.0F : 0.0F,
                              static_cast<float>(point.torn / (1 + 4 * stickiness))});
        }
    }
}

void RibbonPass::draw(const DrawContext& context, const SprayLook& spray) {
    knots_.clear();
    strips_.clear();
    const double stickiness =
        spray.pool ? context.frame.scene.pools[*spray.pool].crown.stickiness : 0;
    for (const Ribbon& ribbon : context.frame.ribbons.all()) {
        if (ribbon.owner == spray.owner) add(context, ribbon, stickiness);
    }
    buffer_.stream_as_storage(glsl::ribbons_binding, knots_);

    static const Look water = look_of(Material::water);
    const Look& look = spray.pool ? context.frame.scene.pools[*spray.pool].look : water;
    glsl::WaterPass uniforms = uniforms_of(look);
    if (spray.ribbon_color) uniforms.color = to_light(*spray.ribbon_color);
    uniforms.half_line = static_cast<float>(look.line_width / 2);
    const Shoreline* const shore = spray.pool ? context.frame.pools[*spray.pool].shore : nullptr;
    uniforms.deepest = static_cast<float>(shore != nullptr ? shore->depth : PoolShape().depth());

    const auto pass = context.begin(context.targets.light(), gl::blend::tint);
    context.set_uniforms(uniforms);
    if (context.use("streams/ribbon.frag", {.ground = true,
                                            .absorption = look.absorption > 0,
                                            .sheen = look.sheen > 0,
                                            .foam = look.foam > 0}))
        strips_.draw();
}

}  // namespace springwater
