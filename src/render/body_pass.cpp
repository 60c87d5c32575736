#include "render/body_pass.h"

namespace springwater {

void BodyPass::add(const Body& body, const BodyDef& def, const Shot& shot, PictureCache& pictures) {
    normals_ = shot.normals;
    const Pose pose = body.pose_between_ticks(shot.phase);
    const gl::Texture* const sprite = def.sprite ? &pictures.texture_for(def.sprite) : nullptr;
    if (sprite != sprite_) flush();
    sprite_ = sprite;

    glsl::BodyInstance instance{.color = to_light(def.color),
                                .position = pose.position - shot.camera.center,
                                .rotation = direction(pose.angle),
                                .box_centre = body.bounds().centre(),
                                .box_size = body.bounds().size(),
                                .first_side = static_cast<glsl::uint>(sides_.size()),
                                .finish = static_cast<glsl::uint>(def.finish)};
    if (def.shape == Shape::sprite) {
        // Its picture's own alpha is a finer edge than the outline that was traced from it.
        instance.box_centre = {0, 0};
        instance.box_size = def.extent();
    } else if (def.shape == Shape::circle) {
        instance.radius = static_cast<float>(def.radius);
        instance.box_size = Vec2(2 * def.radius);
    } else if (def.shape == Shape::polygon) {
        for_sides(body.outline().front(),
                  [&](Vec2 from, Vec2 to) { sides_.emplace_back(from, to); });
        instance.side_count = static_cast<glsl::uint>(sides_.size()) - instance.first_side;
    }
    for (const double shift : shot.copies())
        instances_.emplace_back(instance).position.x += static_cast<float>(shift);
}

void BodyPass::draw_picture(const LayerDef& layer, const Shot& shot, PictureCache& pictures) {
    sprite_ = &pictures.texture_for(layer.image);
    instances_.push_back({.color = glsl::vec4(static_cast<float>(layer.opacity)),
                          .position = layer.position - shot.camera.center,
                          .rotation = {1, 0},
                          .box_size = layer.extent()});
    draw(true, layer.smooth ? gl::Enlarge::smooth : gl::Enlarge::blocky);
}

void BodyPass::draw(bool picture, gl::Enlarge enlarge) {
    if (instances_.empty()) return;
    instance_buffer_.stream(instances_);
    side_buffer_.stream(sides_);
    instance_buffer_.bind_as_storage(glsl::bodies_binding);
    side_buffer_.bind_as_storage(glsl::sides_binding);
    if (sprite_ != nullptr) sprite_->bind(glsl::picture_unit, gl::Wrap::clamp, enlarge);
    shaders_.use({{"TEXTURED", sprite_ != nullptr},
                  {"PICTURE", picture},
                  {"NORMALS", normals_ && !picture}});
    quads_.draw(instances_.size());
    instances_.clear();
    sides_.clear();
}

}  // namespace springwater
