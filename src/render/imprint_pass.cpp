#include "render/imprint_pass.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "sim/spray/crown.h"

namespace springwater {

// A cavity runs from where the body went in to where it is now. With f the share of that way and p
// the time in pinch times, its radius is the body's times
//
//     √(1 + 0.8 p (1 - f)² - p² bell(f))
//
// so its mouth widens while its middle closes, at p = 1. The two parts then draw back from there.
void ImprintPass::add_cavity(const Frame& frame, const Burst& burst, double age, Vec2 offset) {
    constexpr double gone_by = 1.9;
    const double pinch = age / pinch_time(burst.cavity, burst.record.gravity);
    const auto body = std::ranges::find(frame.bodies, burst.striker, &BodyFrame::id);
    if (pinch >= gone_by || body == frame.bodies.end()) return;
    const Vec2 mouth(0, 0.3 * burst.cavity);
    const Vec2 to_body = body->pose.position - burst.origin() - mouth;
    const Vec2 way = to_body * (1 - 0.3 * burst.cavity / std::max(length(to_body), burst.cavity));
    const double depth = -to_body.y - mouth.y;
    const double presence = ramp(0.2, 1.2, depth / burst.cavity) * ramp(gone_by, 1.2, pinch);
    if (presence == 0) return;

    constexpr int steps = 40;
    const double seed = glsl::random(burst.record.key, 0);
    const auto radius_at = [&](double share) {
        const double bell = std::exp(-std::pow((share - 0.55) / 0.36, 2));
        const double ripple = 0.1 * pinch * std::sin(27 * share + 6.3 * seed - 3 * pinch);
        const double squared =
            1 + 0.8 * pinch * std::pow(1 - share, 2) - 1.17 * pinch * pinch * bell;
        // It ends on the body's back.
        const double end =
            std::sqrt(std::min((1 - share) * length(way) / (0.4 * burst.cavity), 1.0));
        return burst.cavity *
               (squared > 0 ? std::sqrt(squared) * (1 + ripple) * end : std::max(squared, -0.2));
    };
    strands_.add(strands_.knots.size(), steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const double next = std::min(share + 0.5 / steps, 1.0);
        const double slope =
            (radius_at(next) - radius_at(next - 1.0 / steps)) * steps / length(way);
        strands_.knots.push_back({.position = offset + mouth + way * share,
                                  .normal = Vec2(-way.y, way.x) / length(way),
                                  .order = static_cast<float>(share + pinch / 3),
                                  .radius = static_cast<float>(radius_at(share)),
                                  .slope = static_cast<float>(std::clamp(slope, -3.0, 3.0)),
                                  .presence = static_cast<float>(presence),
                                  .froth = static_cast<float>(seed)});
    }
}

void ImprintPass::draw_cavities(const Spray& spray, const PoolView& pool) {
    const DrawContext& context = spray.context;
    strands_.clear();
    for (const LiveBurst& live : spray.field.bursts()) {
        if (live.burst.owner != spray.look.owner || live.burst.cavity == 0) continue;
        context.view.for_copies(live.burst.origin(), [&](Vec2 offset) {
            add_cavity(context.frame, live.burst, live.age_in(context.frame), offset);
        });
    }
    draw(context, pool, "crown/cavity.frag");
}

// A ring slows as it spreads, like √t, and lies along the surface.
void ImprintPass::draw_rings(const Spray& spray, const PoolView& pool) {
    const DrawContext& context = spray.context;
    const PoolFrame& surface = context.frame.pools[spray.look.owner.index];
    const double tilt = context.frame.scene.pools[spray.look.owner.index].crown.tilt;
    const double flatness = 0.04 + 0.5 * std::sin(radians(tilt));
    strands_.clear();
    for (const LiveBurst& live : spray.field.bursts()) {
        const Burst& burst = live.burst;
        const double spent = live.age_in(context.frame) / std::min(ring_seconds, burst.span);
        if (burst.owner != spray.look.owner || burst.ring == 0 || spent <= 0 || spent >= 1)
            continue;
        const double radius = 1.3 * std::sqrt(burst.ring * spent);
        const double half_width =
            std::max(0.3 * burst.ring, 0.6 * context.view.pixel()) * (1 - spent);
        if (context.view.pixel_art && flatness * radius < context.view.pixel()) continue;
        const double x = burst.origin().x;
        const auto at = [&](double side) {
            return Vec2(side * radius, surface.surface_at(surface.wrapped(x + side * radius)));
        };
        const Vec2 along = glm::normalize(at(1) - at(-1));
        const double reach = radius + half_width + context.view.pixel();
        add_patch(context.view, {x, at(0).y}, along * reach,
                  {.order = static_cast<float>(radius),
                   .radius = static_cast<float>(flatness * radius),
                   .presence = 0.85F,
                   .froth = static_cast<float>(half_width)});
    }
    draw(context, pool, "crown/ring.frag");
}

// Each puff swells as it drifts up and away from the stream.
void ImprintPass::draw_mist(const Spray& spray, const PoolView& pool) {
    strands_.clear();
    for (const LiveBurst& live : spray.field.bursts()) {
        const Burst& burst = live.burst;
        const double spent =
            live.age_in(spray.context.frame) / std::min(mist_seconds(burst), burst.span);
        if (burst.owner != spray.look.owner || burst.mist * spray.look.mist == 0 || spent <= 0 ||
            spent >= 1)
            continue;
        const double radius = burst.mist * (0.5 + 0.8 * spent);
        const Vec2 drift = Vec2(1.5 * burst.record.crown.lean, 0.6) * (burst.mist * spent);
        add_patch(spray.context.view, burst.origin() + drift, {radius, 0},
                  {.order = static_cast<float>(spent),
                   .radius = static_cast<float>(radius),
                   .presence = static_cast<float>(3 * spray.look.mist),
                   .froth = glsl::random(burst.record.key, 0)});
    }
    draw(spray.context, pool, "crown/mist.frag");
}

/// A strand of two knots, which is a rectangle. Its `from_tip` counts from the centre.
void ImprintPass::add_patch(const View& view, Vec2 centre, Vec2 half_length,
                            glsl::StrandKnot knot) {
    knot.normal = Vec2(-half_length.y, half_length.x) / length(half_length);
    view.for_copies(centre, [&](Vec2 offset) {
        strands_.add(strands_.knots.size(), 2);
        for (const double end : {-1, 1}) {
            knot.position = offset + half_length * end;
            knot.from_tip = static_cast<float>(end * length(half_length));
            strands_.knots.push_back(knot);
        }
    });
}

void ImprintPass::draw(const DrawContext& context, const PoolView& pool, ProgramId program) {
    if (strands_.strips.empty()) return;
    const auto pass = context.begin_over();
    pool.bind(context);
    if (pool.use(context, program, {.absorption = pool.features.absorption})) strands_.draw();
}

}  // namespace springwater
