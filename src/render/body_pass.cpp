#include "render/body_pass.h"

#include <span>

namespace springwater {

static_assert(sizeof(glsl::BodyInstance) % 16 == 0, "std430 rounds it up to its vec4");

void BodyPass::clear() {
    instances_.clear();
    shadings_.clear();
    sides_.clear();
    next_ = 0;
}

std::size_t BodyPass::add(const BodyFrame& body, const View& view, PictureCache& pictures) {
    const BodyDef& def = body.def;
    // A sprite is a box: its own alpha is a finer edge than the outline that was traced from it.
    glsl::BodyInstance instance{.color = to_light(def.color),
                                .position = body.pose.position - view.camera.center,
                                .rotation = direction(body.pose.angle),
                                .box_size = def.extent(),
                                .first_side = static_cast<glsl::uint>(sides_.size()),
                                .finish = static_cast<glsl::uint>(def.finish),
                                .flip = def.mirror ? -1.0F : 1.0F};
    if (def.shape == Shape::circle) {
        instance.radius = static_cast<float>(def.radius);
        instance.box_size = Vec2(2 * def.radius);
    } else if (def.shape == Shape::polygon) {
        for_sides(body.outline.front(), [&](Vec2 from, Vec2 to) { sides_.emplace_back(from, to); });
        instance.side_count = static_cast<glsl::uint>(sides_.size()) - instance.first_side;
        instance.box_centre = body.bounds.centre();
        instance.box_size = body.bounds.size();
    }
    const Shading shading{def.sprite ? &pictures.texture_for(def.sprite) : nullptr,
                          art_style(def.sprite, view, def.smooth, instance.color.a)};
    for (const double shift : view.copies()) {
        instances_.emplace_back(instance).position.x += static_cast<float>(shift);
        shadings_.push_back(shading);
    }
    return view.copies().size();
}

std::size_t BodyPass::add(const LayerDef& layer, const View& view, PictureCache& pictures) {
    instances_.push_back({.color = glsl::vec4(static_cast<float>(layer.opacity)),
                          .position = layer.position - view.camera.center,
                          .rotation = {1, 0},
                          .box_size = layer.extent(),
                          .flip = 1});
    shadings_.push_back({&pictures.texture_for(layer.image),
                         art_style(layer.image, view, layer.smooth, layer.opacity), true});
    return 1;
}

void BodyPass::upload() {
    instance_buffer_.stream(instances_);
    side_buffer_.stream(sides_);
    instance_buffer_.bind_as_storage(glsl::bodies_binding);
    side_buffer_.bind_as_storage(glsl::sides_binding);
}

void BodyPass::draw(std::size_t count, const View& view, RenderTargets& targets) {
    const std::size_t last = next_ + count;
    while (next_ < last) {
        const bool paint = shadings_[next_].style.paint;
        std::size_t end = next_;
        while (end < last && shadings_[end].style.paint == paint) ++end;
        if (paint) {
            paint_.gather(targets, region_until(end, view), [&] { draw_until(end, view); });
        } else {
            draw_until(end, view);
        }
        next_ = end;
    }
}

/// The pixels that the quads from the next one up to `end` can touch.
gl::Region BodyPass::region_until(std::size_t end, const View& view) const {
    std::optional<Bounds> all;
    for (const glsl::BodyInstance& body : std::span(instances_).first(end).subspan(next_)) {
        const Vec2 centre =
            view.camera.center + Vec2(body.position) + rotated(body.box_centre, body.rotation);
        const Vec2 turn = glm::abs(body.rotation);
        const Vec2 half = Vec2(body.box_size) / 2.0 + view.pixel();
        join(all, Bounds::around(centre, {dot(half, turn), dot(half, {turn.y, turn.x})}));
    }
    return view.pixels_of(*all);
}

void BodyPass::draw_until(std::size_t end, const View& view) {
    for (std::size_t first = next_; first < end;) {
        const Shading& shading = shadings_[first];
        std::size_t count = 1;
        while (first + count < end && shadings_[first + count] == shading) ++count;
        if (shading.sprite != nullptr) shading.sprite->bind(glsl::picture_unit);
        shaders_.use({{"TEXTURED", shading.sprite != nullptr},
                      {"PICTURE", shading.is_layer},
                      {"NEAREST", shading.style.nearest},
                      {"REDUCIBLE", shading.style.reducible},
                      {"PAINT", shading.style.paint},
                      {"NORMALS", view.normals}});
        uniforms_.set({.first = static_cast<glsl::uint>(first)});
        quads_.draw(count);
        first += count;
    }
}

}  // namespace springwater
