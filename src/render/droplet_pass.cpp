#include "render/droplet_pass.h"

#include <algorithm>
#include <cmath>

#include "render/art.h"
#include "render/pool_view.h"

namespace springwater {
namespace {

using Spray = DropletPass::Spray;

/// Past this many pixels long, a GPU's blending is quicker than its atomics.
constexpr double longest_splat = 14;
/// The splat has its rectangle to clear and to blend, which takes this many droplets to repay.
constexpr double fewest_splatted = 1000;
constexpr double most_pixels_each = 250;

/// From this many droplets a spray begins to be a crowd, and at twice as many it wholly is.
constexpr double fewest_crowded = 20'000;
constexpr double fewest_merging_crowded = 8000;

/// Visits each burst of a spray that may be seen, with those of its droplets that the ring holds.
void for_bursts(const Spray& spray, auto visit) {
    for (const DropletField::LiveBurst& live : spray.field.bursts()) {
        if (live.burst.owner != spray.look.owner || live.ends <= spray.context.frame.tick) continue;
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

bool joins_crowd(gl::Serials droplets) {
    return droplets.size() >= Crowd::smallest_burst;
}

/// Those of all its bursts, but for any that are in a crowd.
void list_rest(const Spray& spray, bool crowded, std::vector<gl::Serials>& runs) {
    runs.clear();
    for_bursts(spray, [&](const auto&, gl::Serials droplets) {
        if (!crowded || !joins_crowd(droplets)) append(runs, droplets);
    });
}

glsl::DropletPass uniforms_of(const Spray& spray) {
    const Frame& frame = spray.context.frame;
    return {.color = to_light(spray.look.color),
            .size = {spray.context.view.size.width, spray.context.view.size.height},
            .first = static_cast<glsl::uint>(spray.field.window().first),
            .droplet_mask = spray.field.droplet_mask(),
            .burst_mask = spray.field.burst_mask(),
            .stretch = static_cast<float>(spray.look.stretch),
            .lag = static_cast<float>(frame.lag()),
            .tick_seconds = static_cast<float>(frame.tick_seconds),
            .mist = static_cast<float>(spray.look.mist),
            .merge = static_cast<float>(spray.look.merge),
            .softness = spray.look.beads
                            ? static_cast<float>(softness_of(
                                  frame.scene.pools[spray.look.owner.index], spray.context.view))
                            : 0,
            .tick = spray.field.ticks(),
            .detour_mask = spray.field.detour_mask(),
            .stray_size = static_cast<float>(spray.context.view.stray_size.value_or(1))};
}

/// A tail lies along the way that its droplet came, but for gravity's bend of g stretch² / 2.
Bounds with_tails(Bounds heads, const Burst& burst, double radius, double stretch) {
    const double margin = radius + burst.record.gravity * stretch * stretch / 2;
    return {{heads.x.min - margin, heads.x.max + margin},
            {heads.y.min - margin, heads.y.max + margin}};
}

/// Leaves out what is under the surface of the pool that they start from, if they cannot miss it.
Bounds above_water(const Spray& spray, const DropletField::LiveBurst& live, Bounds heads) {
    const std::size_t index = live.burst.record.pool;
    if (index < spray.pools.size() && live.met == DropletField::Met::nothing &&
        must_land_in(spray.context.frame.pools[index], index, live.burst, heads.x)) {
        const PoolView& pool = spray.pools[index];
        heads.y.min = heads.y.clamp(pool.shape.level() + pool.heights.min);
    }
    return heads;
}

glsl::ivec4 corners_of(gl::Region area) {
    return {area.x, area.y, area.x + area.size.width, area.y + area.size.height};
}

bool shrinks_strays(const Spray& spray) {
    return spray.context.view.stray_size && is_thrown_up(spray.look.owner);
}

/// The splat knows one colour and one soft outline.
bool can_splat(const Spray& spray) {
    return spray.look.sprite == nullptr && !spray.look.owner.bubbly() &&
           spray.context.view.shortcuts;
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

bool DropletPass::gather_crowd(const Spray& spray, bool merging, glsl::DropletPass& uniforms) {
    const View& view = spray.context.view;
    if (!can_splat(spray)) return false;
    crowd_.clear();
    double radius = 0;
    for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials droplets) {
        if (!joins_crowd(droplets)) return;
        crowd_.add(droplets);
        radius = std::max<double>(radius, live.burst.record.radius);
    });
    const double fewest = merging ? fewest_merging_crowded : fewest_crowded;
    const auto count = static_cast<double>(crowd_.size());
    if (count <= fewest) return false;

    // The blur's grain is about as coarse as the droplets that it stands for.
    radius *= merging ? 0.9 * glsl::merging_size(uniforms.merge, 0) : 2;
    if (!merging && (spray.look.merge > 0 || spray.look.beads)) radius *= glsl::mist_size;
    const int cell = std::max(Crowd::finest_cell(view),
                              static_cast<int>(std::min(radius / view.pixel() + 0.5, 64.0)));
    uniforms.cell = static_cast<float>(cell);
    uniforms.crowding = static_cast<float>(ramp(fewest, 2 * fewest, count));
    return true;
}

void DropletPass::part_crowd(const Spray& spray, bool merging, glsl::DropletPass uniforms,
                             gl::Region area) {
    uniforms.area = corners_of(area);
    uniforms_.set(uniforms);
    spray.field.bind();
    crowd_.part(spray.context,
                {.merging = merging,
                 .strays = shrinks_strays(spray),
                 .blockers = spray.field.has_blockers()},
                static_cast<int>(uniforms.cell), area);
}

void DropletPass::draw_separate(const Spray& spray) {
    const DrawContext& context = spray.context;
    glsl::DropletPass uniforms = uniforms_of(spray);
    const bool crowded = gather_crowd(spray, false, uniforms);
    as_quads_.clear();
    as_splat_.clear();
    Footprint footprint(context.view.x_range());
    std::size_t small = 0;
    std::size_t small_in_crowd = 0;
    if (can_splat(spray)) {
        for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials droplets) {
            const SprayExtent extent =
                extent_of(live, context.frame.tick_seconds + spray.look.stretch);
            const bool is_small = typical_length(spray, live.burst, extent.speed) <= longest_splat;
            if (crowded && joins_crowd(droplets)) {
                small_in_crowd += is_small ? droplets.size() : 0;
            } else if (is_small) {
                append(as_splat_, droplets);
                small += droplets.size();
            } else {
                append(as_quads_, droplets);
                return;
            }
            footprint.add(with_tails(
                above_water(spray, live, extent.bounds), live.burst,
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
        if (crowded) part_crowd(spray, false, uniforms, area);
        splat(spray, uniforms, splats_picked);
        const auto pass = context.begin_over();
        context.draw_patches("droplets/resolve.frag", {.crowd = crowded}, footprint);
        if (crowded && !splats_picked) draw_picked(spray, {});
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

bool DropletPass::mark_field(const Spray& spray, double trough, Footprint& footprint) {
    const std::size_t index = spray.look.merges_with.value();
    const PoolShape& pool = spray.context.frame.pools[index].shape;
    // They are at their longest and thickest while they are youngest.
    const auto merge = static_cast<float>(spray.look.merge);
    const double stretch = glsl::merging_stretch(static_cast<float>(spray.look.stretch), merge);
    const double margin = (glsl::least_merging_radius + 2) * spray.context.view.pixel();
    bool any = false;
    for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials) {
        const double radius =
            live.burst.largest_radius() * glsl::merging_size(merge, merge) + margin;
        Bounds own = with_tails(extent_of(live, spray.context.frame.tick_seconds + stretch).bounds,
                                live.burst, radius, stretch);
        // Nothing of it is drawn under the surface of a pool that they cannot miss.
        if (must_land_in(spray.context.frame.pools[index], index, live.burst, own.x)) {
            own.y.min = std::max(own.y.min, pool.level() + trough - glsl::merge_fade);
            if (own.y.size() <= 0) return;
        }
        if (spray.context.view.tile > 0) own.x = {-HUGE_VAL, HUGE_VAL};
        footprint.add(own);
        any = true;
    });
    return any;
}

void DropletPass::draw_field(const Spray& spray, const Footprint& footprint) {
    glsl::DropletPass uniforms = uniforms_of(spray);
    const bool crowded = footprint.bounds() && gather_crowd(spray, true, uniforms);
    list_rest(spray, crowded, as_quads_);
    if (crowded)
        part_crowd(spray, true, uniforms, spray.context.view.pixels_of(footprint.bounds().value()));
    const auto pass = spray.context.begin(spray.context.targets.field(), gl::blend::add);
    if (crowded) {
        draw_picked(spray, {.merging = true});
        spray.context.draw_patches("crowd/field.frag", {}, footprint);
    }
    if (!as_quads_.empty()) draw_quads(spray, "droplets/draw.frag", {.merging = true}, uniforms);
}

void DropletPass::draw_picked(const Spray& spray, glsl::Features features) {
    features.crowd = true;
    features.blockers = spray.field.has_blockers();
    features.strays = shrinks_strays(spray);
    if (spray.context.use("droplets/draw.frag", features)) Crowd::draw_picked();
}

void DropletPass::draw_beads(const Spray& spray, const Footprint& crowned,
                             glsl::Features features) {
    if (!spray.look.beads) return;
    as_quads_.clear();
    for_bursts(spray, [&](const DropletField::LiveBurst& live, gl::Serials droplets) {
        if ((live.burst.record.crown.facing > 0) == features.far_wall) append(as_quads_, droplets);
    });
    if (as_quads_.empty()) return;
    glsl::DropletPass uniforms = uniforms_of(spray);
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
    features.blockers = spray.field.has_blockers();
    features.strays = shrinks_strays(spray);
    if (!spray.context.use(program, features)) return;
    for (const double shift : spray.context.view.copies()) {
        uniforms.shift = static_cast<float>(shift);
        uniforms_.set(uniforms);
        glMultiDrawArrays(GL_TRIANGLES, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
    }
}

static_assert(glsl::droplets_per_group < 256, "droplets/by_length.glsl counts them in bytes");

/// Sums many small droplets of one colour with a compute shader, and binds the sums. With `picked`,
/// the crowd's are among them.
void DropletPass::splat(const Spray& spray, glsl::DropletPass uniforms, bool picked) {
    const DrawContext& context = spray.context;
    batches_.clear();
    for (const gl::Serials run : as_splat_) {
        for (gl::Serial first = run.first; first < run.end; first += glsl::droplets_per_group)
            batches_.emplace_back(first, run.end - first);
    }
    batch_row_.stream_to(glsl::list_unit, batches_);
    spray.field.bind();

    const gl::Target& sums = context.targets.sums();
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);  // The last splat's atomics come first.
    sums.clear();
    glBindImageTexture(glsl::sums_image, sums.name(), 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
    glsl::Features features{.strays = shrinks_strays(spray),
                            .blockers = spray.field.has_blockers(),
                            .solid = uniforms.color.a > 0.5F};
    constexpr std::size_t most_groups = 65'535;
    for (std::size_t first = 0; first < batches_.size(); first += most_groups) {
        uniforms.first_batch = static_cast<glsl::uint>(first);
        uniforms_.set(uniforms);
        if (context.use("droplets/splat.comp", features))
            glDispatchCompute(static_cast<GLuint>(std::min(most_groups, batches_.size() - first)),
                              1, 1);
    }
    uniforms.first_batch = 0;
    uniforms_.set(uniforms);
    if (picked) {
        features.crowd = true;
        if (context.use("droplets/splat.comp", features)) Crowd::dispatch_picked();
    }
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    sums.bind(glsl::picture_unit);
}

}  // namespace springwater
