#include "render/body_pass.h"

#include <span>

#include "render/art.h"

namespace springwater {

static_assert(sizeof(glsl::BodyInstance) % 16 == 0, "std430 rounds it up to its vec4");

namespace {

Bounds box_of(const glsl::BodyInstance& body, const View& view) {
    const Vec2 centre =
        view.camera.center + Vec2(body.position) + rotated(body.box_centre, body.rotation);
    // A turned box is w |cos| + h |sin| wide.
    const Vec2 turn = glm::abs(body.rotation);
    const Vec2 half = Vec2(body.box_size) / 2.0 + view.pixel();
    return Bounds::around(centre, {dot(half, turn), dot(half, {turn.y, turn.x})});
}

}  // namespace

void BodyPass::clear() {
    instances_.clear();
    shadings_.clear();
    sides_.clear();
    next_ = 0;
    stills_ = 0;
}

std::size_t BodyPass::add(const BodyFrame& body, const DrawContext& context) {
    const View& view = context.view;
    const BodyDef& def = body.def;
    // A sprite is a box: its own alpha is a finer edge than the outline that was traced from it.
    glsl::BodyInstance instance{.color = to_light(def.color),
                                .position = body.pose.position - view.camera.center,
                                .rotation = direction(body.pose.angle),
                                .box_size = def.extent(),
                                .finish = static_cast<glsl::uint>(def.finish),
                                .flip = def.mirror != body.turned ? -1.0F : 1.0F};
    if (context.next != nullptr) {
        const auto later = std::ranges::find(context.next->bodies, body.id, &BodyFrame::id);
        if (later != context.next->bodies.end() && later->jumps == body.jumps) {
            instance.turn = static_cast<float>(later->pose.angle - body.pose.angle);
            const Vec2 travel = later->pose.position - body.pose.position;
            instance.travel = {view.tile > 0 ? std::remainder(travel.x, view.tile) : travel.x,
                               travel.y};
        }
    }
    if (def.shape == Shape::circle) {
        instance.radius = static_cast<float>(def.radius);
        instance.box_size = Vec2(2 * def.radius);
    } else if (def.shape == Shape::polygon) {
        instance.box_centre = body.bounds.centre();
        instance.box_size = body.bounds.size();
        list_sides(body, glsl::edge_shading + view.outline + view.pixel(), instance);
    }
    const Shading shading{body.cel, art_features(*body.cel, view, def.smooth, instance.color.a)};
    for (const double shift : view.copies()) {
        instances_.emplace_back(instance).position.x += static_cast<float>(shift);
        shadings_.push_back(shading);
    }
    return view.copies().size();
}

/// Cuts a polygon into slabs, and lists for each the sides that come within `reach` of it.
void BodyPass::list_sides(const BodyFrame& body, double reach, glsl::BodyInstance& instance) {
    constexpr std::size_t most_slabs = 64;
    const Contour& contour = body.outline.front();
    // Slabs much thinner than that would list the same sides over and over.
    const std::size_t slabs =
        std::min({contour.size(), most_slabs,
                  1 + static_cast<std::size_t>(std::min(2 * body.bounds.y.size() / reach, 1e3))});
    const std::size_t first = sides_.size();
    instance.first_slab = static_cast<glsl::uint>(first);
    instance.slab_count = static_cast<glsl::uint>(slabs);
    sides_.resize(first + slabs);
    const double height = body.bounds.y.size() / static_cast<double>(slabs);
    for (std::size_t slab = 0; slab < slabs; ++slab) {
        const double bottom = body.bounds.y.min + height * static_cast<double>(slab);
        const std::size_t begins = sides_.size();
        for_sides(contour, [&](Vec2 from, Vec2 to) {
            if (std::max(from.y, to.y) >= bottom - reach &&
                std::min(from.y, to.y) <= bottom + height + reach)
                sides_.emplace_back(from, to);
        });
        sides_[first + slab] = {begins, sides_.size(), 0, 0};
    }
}

std::size_t BodyPass::add(const LayerDef& layer, const DrawContext& context) {
    const View& view = context.view;
    instances_.push_back({.color = glsl::vec4(static_cast<float>(layer.opacity)),
                          .position = layer.position - view.camera.center,
                          .rotation = {1, 0},
                          .box_size = layer.extent(),
                          .flip = 1});
    const Picture& cel = layer.animation.shown(layer.image, context.frame.time, context.frame.lap);
    shadings_.push_back({&cel, art_features(cel, view, layer.smooth, layer.opacity)});
    shadings_.back().features.layer = true;
    return 1;
}

void BodyPass::upload() {
    instance_buffer_.stream_as_storage(glsl::bodies_binding, instances_);
    side_row_.stream_to(glsl::sides_unit, sides_);
}

void BodyPass::draw(const DrawContext& context, std::size_t count) {
    const std::size_t last = next_ + count;
    while (next_ < last) {
        const glsl::Features features = shadings_[next_].features;
        std::size_t end = next_;
        while (end < last && shadings_[end].features.paint == features.paint) ++end;
        draw_art(context, features, region_until(end, context.view),
                 [&] { draw_until(context, end); });
        next_ = end;
    }
}

void BodyPass::draw_still(const DrawContext& context, std::size_t count) {
    const std::size_t end = next_ + count;
    const gl::Region region = region_until(end, context.view);
    // A sprite is as quick to draw as a kept picture is.
    const auto is_art = [](const Shading& shading) { return shading.features.art; };
    if (stills_ == RenderTargets::most_stills || !context.view.shortcuts ||
        16 * region.size.area() < context.view.size.area() ||
        std::ranges::any_of(std::span(shadings_).subspan(next_, count), is_art)) {
        draw(context, count);
        return;
    }
    const gl::Target& kept = context.targets.still(stills_);
    if (QuadsKey& key = context.targets.still_keys.at(stills_++); rekey(context.view, count, key)) {
        kept.clear();
        const auto pass = context.begin(kept, gl::blend::over);
        draw_until(context, end);
        if (context.resources.missed) key = {};
    }
    const auto pass = context.begin_over();
    kept.bind(glsl::picture_unit);
    context.draw_patches("output/copy.frag", {}, footprint_until(end, context.view));
    next_ = end;
}

bool BodyPass::rekey(const View& view, std::size_t count, QuadsKey& key) {
    key_.numbers.clear();
    key_.images.clear();
    const auto note = [&]<typename T>(std::span<const T> values) {
        std::ranges::copy(std::as_bytes(values), std::back_inserter(key_.numbers));
    };
    const auto note_one = [&](const auto& value) { note(std::span(&value, 1)); };
    note_one(std::array{view.pixel(), view.outline, static_cast<double>(view.tones)});
    note_one(view.outline_color);
    for (std::size_t quad = next_; quad < next_ + count; ++quad) {
        glsl::BodyInstance instance = instances_[quad];
        note(sides_of(instance));
        instance.first_slab = 0;  // It follows whatever was listed before.
        note_one(instance);
        note_one(shadings_[quad].features);
        key_.images.emplace_back(shadings_[quad].picture->image);
    }
    const auto same = [](const auto& a, const auto& b) {
        return !a.owner_before(b) && !b.owner_before(a);
    };
    if (key_.numbers == key.numbers && std::ranges::equal(key_.images, key.images, same))
        return false;
    key = key_;
    return true;
}

/// The pixels that the quads from the next one up to `end` can touch.
gl::Region BodyPass::region_until(std::size_t end, const View& view) const {
    std::optional<Bounds> all;
    for (const glsl::BodyInstance& body : std::span(instances_).first(end).subspan(next_))
        join(all, box_of(body, view));
    return view.pixels_of(*all);
}

/// The same more closely, in the world. A polygon lies between its sides.
Footprint BodyPass::footprint_until(std::size_t end, const View& view) const {
    Footprint footprint(view.x_range());
    for (const glsl::BodyInstance& body : std::span(instances_).first(end).subspan(next_)) {
        if (body.slab_count == 0) footprint.add(box_of(body, view));
        const auto placed = [&](float x, float y) {
            return view.camera.center + Vec2(body.position) + rotated({x, y}, body.rotation);
        };
        for (const glsl::vec4 side : sides_of(body)) {
            const Vec2 from = placed(side.x, side.y);
            const Vec2 to = placed(side.z, side.w);
            footprint.add(
                Bounds::around((from + to) / 2.0, glm::abs(to - from) / 2.0 + view.pixel()));
        }
    }
    return footprint;
}

/// Those of all its slabs, so some come more than once.
std::span<const glsl::vec4> BodyPass::sides_of(const glsl::BodyInstance& body) const {
    if (body.slab_count == 0) return {};
    const std::size_t first = body.first_slab + body.slab_count;
    return std::span(sides_).first(static_cast<std::size_t>(sides_[first - 1].y)).subspan(first);
}

void BodyPass::draw_until(const DrawContext& context, std::size_t end) const {
    for (std::size_t first = next_; first < end;) {
        const Shading& shading = shadings_[first];
        std::size_t count = 1;
        while (first + count < end && shadings_[first + count] == shading) ++count;
        if (shading.features.art) context.bind(*shading.picture);
        context.set_uniforms(glsl::BodyPass{.first = static_cast<glsl::uint>(first)});
        if (context.use("bodies/body.frag", shading.features)) gl::draw_quads(count);
        first += count;
    }
}

}  // namespace springwater
