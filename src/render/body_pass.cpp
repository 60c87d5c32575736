#include "render/body_pass.h"

#include <span>

#include "render/art.h"

namespace springwater {

static_assert(sizeof(glsl::BodyInstance) % 16 == 0, "std430 rounds it up to its vec4");

void BodyPass::clear() {
    instances_.clear();
    shadings_.clear();
    sides_.clear();
    next_ = 0;
}

std::size_t BodyPass::add(const BodyFrame& body, const DrawContext& context) {
    const View& view = context.view;
    const BodyDef& def = body.def;
    // A sprite is a box: its own alpha is a finer edge than the outline that was traced from it.
    glsl::BodyInstance instance{.color = to_light(def.color),
                                .position = body.pose.position - view.camera.center,
                                .rotation = direction(body.pose.angle),
                                .box_size = def.extent(),
                                .first_side = static_cast<glsl::uint>(sides_.size()),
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
        for_sides(body.outline.front(), [&](Vec2 from, Vec2 to) { sides_.emplace_back(from, to); });
        instance.side_count = static_cast<glsl::uint>(sides_.size()) - instance.first_side;
        instance.box_centre = body.bounds.centre();
        instance.box_size = body.bounds.size();
    }
    const Shading shading{body.cel, art_features(*body.cel, view, def.smooth, instance.color.a)};
    for (const double shift : view.copies()) {
        instances_.emplace_back(instance).position.x += static_cast<float>(shift);
        shadings_.push_back(shading);
    }
    return view.copies().size();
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
    side_buffer_.stream_as_storage(glsl::sides_binding, sides_);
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

/// The pixels that the quads from the next one up to `end` can touch.
gl::Region BodyPass::region_until(std::size_t end, const View& view) const {
    std::optional<Bounds> all;
    for (const glsl::BodyInstance& body : std::span(instances_).first(end).subspan(next_)) {
        const Vec2 centre =
            view.camera.center + Vec2(body.position) + rotated(body.box_centre, body.rotation);
        // A turned box is w |cos| + h |sin| wide.
        const Vec2 turn = glm::abs(body.rotation);
        const Vec2 half = Vec2(body.box_size) / 2.0 + view.pixel();
        join(all, Bounds::around(centre, {dot(half, turn), dot(half, {turn.y, turn.x})}));
    }
    return view.pixels_of(*all);
}

void BodyPass::draw_until(const DrawContext& context, std::size_t end) const {
    for (std::size_t first = next_; first < end;) {
        const Shading& shading = shadings_[first];
        std::size_t count = 1;
        while (first + count < end && shadings_[first + count] == shading) ++count;
        if (shading.features.art) context.bind(*shading.picture);
        context.use("bodies/body.frag", shading.features);
        context.set_uniforms(glsl::BodyPass{.first = static_cast<glsl::uint>(first)});
        gl::draw_quads(count);
        first += count;
    }
}

}  // namespace springwater
