#include "render/droplet_pass.h"

#include <algorithm>

namespace springwater {

bool DropletPass::select(const DropletField& field, Owner owner) {
    constexpr gl::Serial vertices_each = 6;
    const gl::Serial base = field.window().first;
    firsts_.clear();
    counts_.clear();
    for (const DropletField::LiveBurst& burst : field.bursts()) {
        if (burst.owner != owner) continue;
        const auto first =
            static_cast<GLint>((std::max(burst.droplets.first, base) - base) * vertices_each);
        const auto end = static_cast<GLint>((burst.droplets.end - base) * vertices_each);
        if (firsts_.empty() || firsts_.back() + counts_.back() != first) {
            firsts_.push_back(first);
            counts_.push_back(0);
        }
        counts_.back() += end - first;
    }
    return !firsts_.empty();
}

void DropletPass::draw(const DropletField& field, const World& world, const SprayLook& look,
                       Part part, const Shot& shot, PictureCache& pictures) {
    const double merge = look.merges_with ? world.scene().pools[*look.merges_with].look.merge : 0;
    glsl::DropletPass uniforms{.color = to_light(look.color),
                               .first = static_cast<glsl::uint>(field.window().first),
                               .droplet_mask = field.droplet_mask(),
                               .burst_mask = field.burst_mask(),
                               .stretch = static_cast<float>(look.stretch),
                               .lag = static_cast<float>((1 - shot.phase) * world.tick_seconds()),
                               .tick_seconds = static_cast<float>(world.tick_seconds()),
                               .mist = static_cast<float>(look.mist),
                               .merge = static_cast<float>(merge)};
    if (look.sprite != nullptr) pictures.texture_for(*look.sprite).bind(glsl::picture_unit);
    field.bind();
    shaders_.use({{"FIELD", part == Part::field},
                  {"SPRITE", look.sprite != nullptr},
                  {"BUBBLES", look.owner.bubbly()},
                  {"NORMALS", shot.normals}});
    quads_.bind();
    for (const double shift : shot.copies()) {
        uniforms.shift = static_cast<float>(shift);
        uniforms_.set(uniforms);
        glMultiDrawArrays(GL_TRIANGLES, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
    }
}

}  // namespace springwater
