#include "render/droplet_pass.h"

#include <algorithm>
#include <cmath>

#include "render/art.h"
#include "render/spray_extent.h"

namespace springwater {
namespace {

/// Past this many pixels long, a GPU's blending is quicker than its atomics.
constexpr double longest_splat = 14;
/// The splat has its rectangle to clear and to blend, which takes this many droplets to repay.
constexpr double fewest_splatted = 1000;
constexpr double most_pixels_each = 250;

void append(std::vector<gl::Serials>& runs, gl::Serials droplets) {
    if (!runs.empty() && runs.back().end == droplets.first) {
        runs.back().end = droplets.end;
    } else {
        runs.push_back(droplets);
    }
}

/// Those of all its bursts, but for any that are in a crowd.
void list_rest(const Spray& spray, bool crowded, std::vector<gl::Serials>& runs) {
    runs.clear();
    spray.for_bursts([&](const auto&, gl::Serials droplets) {
        if (!crowded || !Crowd::takes(droplets)) append(runs, droplets);
    });
}

/// A tail lies along the way that its droplet came, but for gravity's bend of g stretch² / 2.
Bounds with_tails(Bounds heads, const Burst& burst, double radius, double stretch) {
    const double margin = radius + burst.record.gravity * stretch * stretch / 2;
    return {{heads.x.min - margin, heads.x.max + margin},
            {heads.y.min - margin, heads.y.max + margin}};
}

/// The y of the lowest wave of a pool, if a burst's droplets cannot miss it. Nothing of them is
/// drawn under that.
double floor_of(const Spray& spray, const LiveBurst& live, std::size_t index, Range across) {
    if (index >= spray.pools.size() || live.met != Met::nothing ||
        !must_land_in(spray.context.frame.pools[index], index, live.burst, across))
        return -HUGE_VAL;
    return spray.pools[index].shape.level() + spray.pools[index].heights.min;
}

/// Of a typical one of the droplets that are drawn one by one, in pixels.
double typical_length(const Spray& spray, const Burst& burst, double speed) {
    const double width = 2 * burst.record.radius;
    const double tail = spray.look.stretch * speed / 2;
    const double misty = glsl::mist_size * width + glsl::mist_stretch * tail;
    return (spray.look.merge > 0 || spray.look.beads ? misty : width + tail) /
           spray.context.view.pixel();
}

}  // namespace

void DropletPass::draw_separate(const Spray& spray) {
    const DrawContext& context = spray.context;
    glsl::DropletPass uniforms = spray.uniforms();
    const bool crowded = crowd_.gather(spray, false, uniforms);
    as_quads_.clear();
    as_splat_.clear();
    Footprint footprint(context.view.x_range());
    std::size_t small = 0;
    std::size_t small_in_crowd = 0;
    if (spray.can_be_summed()) {
        spray.for_bursts([&](const LiveBurst& live, gl::Serials droplets) {
            const SprayExtent extent =
                extent_of(live, context.frame.tick_seconds + spray.look.stretch);
            const bool is_small = typical_length(spray, live.burst, extent.speed) <= longest_splat;
            if (crowded && Crowd::takes(droplets)) {
                small_in_crowd += is_small ? droplets.size() : 0;
            } else if (is_small) {
                append(as_splat_, droplets);
                small += droplets.size();
            } else {
                append(as_quads_, droplets);
                return;
            }
            Bounds heads = extent.bounds;
            heads.y.min = heads.y.clamp(floor_of(spray, live, live.burst.record.pool, heads.x));
            footprint.add(with_tails(
                heads, live.burst,
                live.burst.largest_radius() + (glsl::least_radius + 1) * context.view.pixel(),
                spray.look.stretch));
        });
    }
    const std::optional<Bounds> bounds = footprint.bounds();
    const gl::Region area = bounds ? context.view.pixels_of(*bounds) : gl::Region();
    const bool splats_picked = crowded && 2 * small_in_crowd >= crowd_.size();
    if (!crowded &&
        static_cast<double>(small) <
            std::max(fewest_splatted, static_cast<double>(area.size.area()) / most_pixels_each)) {
        list_rest(spray, false, as_quads_);
    } else if (area.size.area() > 0) {
        uniforms.area = corners_of(area);
        if (crowded) crowd_.part(spray, uniforms, area);
        splat_.sum(spray, as_splat_, splats_picked, uniforms);
        const auto pass = context.begin_over();
        context.draw_patches("droplets/resolve.frag", {.crowd = crowded}, footprint);
        if (crowded && !splats_picked) crowd_.draw_picked(spray);
    }
    if (as_quads_.empty()) return;
    glsl::Features features{.bubbles = spray.look.owner.bubbly()};
    if (spray.look.sprite != nullptr) {
        features = art_features(*spray.look.sprite, context.view);
        context.bind(*spray.look.sprite);
    }
    draw_art(context, features, {.size = context.view.size},
             [&] { draw_quads(spray, "droplets/draw.frag", features, uniforms); });
}

bool DropletPass::mark_field(const Spray& spray, Footprint& footprint) {
    const std::size_t index = spray.look.merges_with.value();
    // They are at their longest and thickest while they are youngest.
    const auto merge = static_cast<float>(spray.look.merge);
    const double stretch = glsl::merging_stretch(static_cast<float>(spray.look.stretch), merge);
    const double margin = (glsl::least_merging_radius + 2) * spray.context.view.pixel();
    bool any = false;
    spray.for_bursts([&](const LiveBurst& live, gl::Serials) {
        const double radius =
            live.burst.largest_radius() * glsl::merging_size(merge, merge) + margin;
        Bounds own = with_tails(extent_of(live, spray.context.frame.tick_seconds + stretch).bounds,
                                live.burst, radius, stretch);
        own.y.min = std::max(own.y.min, floor_of(spray, live, index, own.x) - glsl::merge_fade);
        if (own.y.size() <= 0) return;
        if (spray.context.view.tile > 0) own.x = {-HUGE_VAL, HUGE_VAL};
        footprint.add(own);
        any = true;
    });
    return any;
}

void DropletPass::draw_field(const Spray& spray, const Footprint& footprint) {
    glsl::DropletPass uniforms = spray.uniforms();
    const bool crowded = footprint.bounds() && crowd_.gather(spray, true, uniforms);
    list_rest(spray, crowded, as_quads_);
    if (crowded)
        crowd_.part(spray, uniforms, spray.context.view.pixels_of(footprint.bounds().value()));
    const auto pass = spray.context.begin(spray.context.targets.field(), gl::blend::add);
    if (crowded) {
        crowd_.draw_picked(spray);
        spray.context.draw_patches("crowd/field.frag", {}, footprint);
    }
    if (!as_quads_.empty()) draw_quads(spray, "droplets/draw.frag", {.merging = true}, uniforms);
}

void DropletPass::draw_beads(const Spray& spray, const Footprint& crowned,
                             glsl::Features features) {
    if (!spray.look.beads) return;
    as_quads_.clear();
    spray.for_bursts([&](const LiveBurst& live, gl::Serials droplets) {
        if ((live.burst.record.crown.facing > 0) == features.far_wall) append(as_quads_, droplets);
    });
    if (as_quads_.empty()) return;
    glsl::DropletPass uniforms = spray.uniforms();
    const double middle = spray.context.view.camera.center.y;
    std::ranges::transform(crowned.strips(), std::begin(uniforms.crowned),
                           [&](std::optional<Range> heights) {
                               const Range y = heights.value_or(Range{1e9, -1e9});
                               return glsl::vec4(y.min - middle, y.max - middle, 0, 0);
                           });
    features.beads = true;
    if (features.merging) {
        draw_quads(spray, "crown/bead_weight.frag", {.merging = true, .beads = true}, uniforms);
    } else {
        draw_quads(spray, "crown/bead.frag", features, uniforms);
    }
}

void DropletPass::draw_quads(const Spray& spray, ProgramId program, glsl::Features features,
                             glsl::DropletPass uniforms) {
    constexpr gl::Serial vertices_each = 6;
    firsts_.clear();
    counts_.clear();
    for (const gl::Serials run : as_quads_) {
        firsts_.push_back(
            static_cast<GLint>((run.first - spray.field.window().first) * vertices_each));
        counts_.push_back(static_cast<GLsizei>(run.size() * vertices_each));
    }
    spray.field.bind();
    if (!spray.context.use(program, spray.placed(features))) return;
    for (const double shift : spray.context.view.copies()) {
        uniforms.shift = static_cast<float>(shift);
        spray.set_uniforms(uniforms);
        glMultiDrawArrays(GL_TRIANGLES, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
    }
}

}  // namespace springwater
