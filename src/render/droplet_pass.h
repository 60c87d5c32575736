#pragma once

#include <cstdint>
#include <vector>

#include "gl/variants.h"
#include "render/droplet_field.h"
#include "render/picture_cache.h"
#include "render/quads.h"
#include "world/spray_look.h"

namespace springwater {

/// Draws the droplets of one pool or source, oldest first, straight from the ring.
class DropletPass {
public:
    enum class Part : std::uint8_t {
        separate,  ///< Those that are drawn one by one: all, or only the mist if the rest merge.
        field,     ///< Those that merge, as soft weights to be summed.
    };

    /// Chooses whose droplets to draw. False if it has none alive.
    bool select(const DropletField& field, Owner owner);
    void draw(const DropletField& field, const World& world, const SprayLook& look, Part part,
              const Shot& shot, PictureCache& pictures);

private:
    gl::Variants shaders_{"droplets/draw.vert", "droplets/draw.frag"};
    gl::Uniforms<glsl::DropletPass> uniforms_{"droplet pass", glsl::pass_binding};
    Quads quads_;
    std::vector<GLint> firsts_;
    std::vector<GLsizei> counts_;
};

}  // namespace springwater
