#include "render/droplet_pass.h"

#include <algorithm>
#include <cmath>

#include "render/art.h"
#include "render/spray_extent.h"

namespace springwater {
namespace {

using Spray = DropletPass::Spray;

/// Past this many pixels long, a GPU's blending is quicker than its atomics.
constexpr double longest_splat = 14;
/// The splat has its rectangle to clear and to blend, which takes this many droplets to repay.
constexpr double fewest_splatted = 1000;
constexpr double most_pixels_each = 250;

/// Visits each burst of a spray that may be seen, with those of its droplets that the ring holds.
void for_bursts(const Spray& spray, auto visit) {
    for (const DropletField::LiveBurst& live : spray.field.bursts()) {
        if (live.burst.owner != spray.look.owner || live.ends <= spray.frame.tick) continue;
        visit(live, gl::Serials{std::max(live.droplets.first, spray.field.window().first),
                                live.droplets.end});
    }
}

void append(std::vector<gl::Serials>& runs, gl::Serials droplets) {
    if (!runs.empty() && runs.back().end == droplets.first) {
        runs.back().end = droplets.end;
    } else {
        runs.push_back(droplets);
    }
}

void list_all(const Spray& spray, std::vector<gl::Serials>& runs) {
    runs.clear();
    for_bursts(spray, [&](const auto&, gl::Serials droplets) { append(runs, droplets); });
}

double merge_of(const Spray& spray) {
    const std::optional<std::size_t> pool = spray.look.merges_with;
    return pool ? spray.frame.scene.pools[*pool].look.merge : 0;
}

glsl::DropletPass uniforms_of(const Spray& spray) {
    const double tick_seconds = spray.frame.tick_seconds;
    return {.color = to_light(spray.look.color),
            .size = {spray.view.size.width, spray.view.size.height},
            .first = static_cast<glsl::uint>(spray.field.window().first),
            .droplet_mask = spray.field.droplet_mask(),
            .burst_mask = spray.field.burst_mask(),
            .stretch = static_cast<float>(spray.look.stretch),
            .lag = static_cast<float>((1 - spray.frame.phase) * tick_seconds),
            .tick_seconds = static_cast<float>(tick_seconds),
            .mist = static_cast<float>(spray.look.mist),
            .merge = static_cast<float>(merge_of(spray))};
}

/// A tail lies along the way that its droplet came, but for the bend that gravity gave that.
Bounds with_tails(Bounds heads, const Burst& burst, double radius, double stretch) {
    const double margin = radius + burst.record.gravity * stretch * stretch / 2;
    return {{heads.x.min - margin, heads.x.max + margin},
            {heads.y.min - margin, heads.y.max + margin}};
}

ArtStyle style_of(const Spray& spray) {
    return spray.look.sprite == nullptr ? ArtStyle() : art_style(*spray.look.sprite, spray.view);
}

/// The splat knows one colour and one soft outline.
bool can_splat(const Spray& spray) {
    return spray.look.sprite == nullptr && !spray.look.owner.bubbly() && spray.view.shortcuts;
}

/// Of a typical one of the droplets that are drawn one by one, in pixels.
double typical_length(const Spray& spray, const Burst& burst, double speed) {
    const double width = 2 * burst.record.radius;
    const double tail = spray.look.stretch * speed / 2;
    return (merge_of(spray) > 0 ? 0.35 * width + 0.2 * tail : width + tail) / spray.view.pixel();
}

}  // namespace

void DropletPass::draw_separate(const Spray& spray, RenderTargets& targets,
                                PictureCache& pictures) {
    as_quads_.clear();
    as_splat_.clear();
    std::optional<Bounds> bounds;
    std::size_t small = 0;
    if (can_splat(spray)) {
        for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials droplets) {
            const SprayExtent extent =
                extent_of(live, spray.frame.tick_seconds + spray.look.stretch);
            if (typical_length(spray, live.burst, extent.speed) > longest_splat) {
                append(as_quads_, droplets);
                return;
            }
            append(as_splat_, droplets);
            small += droplets.size();
            join(bounds, with_tails(extent.bounds, live.burst,
                                    live.burst.largest_radius() + 2 * spray.view.pixel(),
                                    spray.look.stretch));
        });
    }
    const gl::Region area = bounds ? spray.view.pixels_of(*bounds) : gl::Region();
    if (static_cast<double>(small) <
        std::max(fewest_splatted, static_cast<double>(area.size.area()) / most_pixels_each)) {
        list_all(spray, as_quads_);
    } else if (area.size.area() > 0) {
        spray.field.bind();
        splat_.draw(as_splat_, uniforms_of(spray), area, targets);
    }
    if (as_quads_.empty()) return;
    if (spray.look.sprite != nullptr)
        pictures.texture_for(*spray.look.sprite).bind(glsl::picture_unit);
    if (style_of(spray).paint) {
        paint_.gather(targets, targets.light().texture().whole(),
                      [&] { draw_quads(spray, false); });
    } else {
        draw_quads(spray, false);
    }
}

bool DropletPass::mark_field(const Spray& spray, Range surface, Footprint& footprint) {
    const std::size_t index = spray.look.merges_with.value();
    const PoolDef& pool = spray.frame.scene.pools[index];
    bool any = false;
    for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials) {
        // As swollen and as stretched as droplets/billboard.glsl ever makes them.
        const double stretch = spray.look.stretch + 0.1 * pool.look.merge;
        const double radius = live.burst.largest_radius() * (1.6 + 2.2 * pool.look.merge);
        Bounds own = with_tails(extent_of(live, spray.frame.tick_seconds + stretch).bounds,
                                live.burst, radius + 3 * spray.view.pixel(), stretch);
        // Nothing of it is drawn under the surface of a pool that they cannot miss.
        if (glsl::catches(live.burst.record, static_cast<glsl::uint>(index)) &&
            pool.spans(own.x.min) && pool.spans(own.x.max) &&
            live.burst.origin().y >= pool.bottom) {
            own.y.min = std::max(own.y.min, pool.top + surface.min - 0.25);
            if (own.y.size() <= 0) return;
        }
        if (spray.view.tile > 0) own.x = {-HUGE_VAL, HUGE_VAL};
        footprint.add(own);
        any = true;
    });
    return any;
}

void DropletPass::draw_field(const Spray& spray) {
    list_all(spray, as_quads_);
    draw_quads(spray, true);
}

void DropletPass::draw_quads(const Spray& spray, bool field) {
    if (as_quads_.empty()) return;
    constexpr gl::Serial vertices_each = 6;
    firsts_.clear();
    counts_.clear();
    for (const gl::Serials run : as_quads_) {
        firsts_.push_back(
            static_cast<GLint>((run.first - spray.field.window().first) * vertices_each));
        counts_.push_back(static_cast<GLsizei>(run.size() * vertices_each));
    }
    spray.field.bind();
    const ArtStyle style = style_of(spray);
    shaders_.use({{"FIELD", field},
                  {"SPRITE", spray.look.sprite != nullptr},
                  {"NEAREST", style.nearest},
                  {"REDUCIBLE", style.reducible},
                  {"PAINT", style.paint},
                  {"BUBBLES", spray.look.owner.bubbly()},
                  {"NORMALS", spray.view.normals}});
    quads_.bind();
    glsl::DropletPass uniforms = uniforms_of(spray);
    for (const double shift : spray.view.copies()) {
        uniforms.shift = static_cast<float>(shift);
        uniforms_.set(uniforms);
        glMultiDrawArrays(GL_TRIANGLES, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
    }
}

}  // namespace springwater
