#pragma once

#include <vector>

#include "gl/buffer.h"
#include "gl/variants.h"
#include "render/interface.h"
#include "render/picture_cache.h"
#include "render/quads.h"
#include "world/body.h"

namespace springwater {

/// Draws bodies, each as one quad whose shader finds the distance to its outline. Bodies that
/// follow each other and have the same sprite, or none, are drawn together.
class BodyPass {
public:
    /// Queues a body, first drawing those queued if it cannot join them. `def` is how it looks at
    /// the
    /// moment shown.
    void add(const Body& body, const BodyDef& def, const Shot& shot, PictureCache& pictures);
    /// Draws what is queued.
    void flush() { draw(false, gl::Enlarge::smooth); }
    /// Draws a picture layer, as a box with a sprite. Nothing may be queued.
    void draw_picture(const LayerDef& layer, const Shot& shot, PictureCache& pictures);

private:
    void draw(bool picture, gl::Enlarge enlarge);

    gl::Variants shaders_{"bodies/body.vert", "bodies/body.frag"};
    Quads quads_;
    gl::Buffer<glsl::BodyInstance> instance_buffer_{"bodies"};
    gl::Buffer<glsl::vec4> side_buffer_{"body sides"};
    std::vector<glsl::BodyInstance> instances_;
    std::vector<glsl::vec4> sides_;
    const gl::Texture* sprite_ = nullptr;
    bool normals_ = false;
};

}  // namespace springwater
