#pragma once

#include <vector>

#include "frame/frame.h"
#include "gl/buffer.h"
#include "gl/variants.h"
#include "render/art.h"
#include "render/paint_pass.h"
#include "render/picture_cache.h"

namespace springwater {

/// Draws bodies, each as one quad whose shader finds the distance to its outline. A picture layer
/// is a box with a sprite. A frame's are all listed first, in order, and uploaded at once.
class BodyPass {
public:
    void clear();
    /// Each returns how many quads it has listed.
    std::size_t add(const BodyFrame& body, const View& view, PictureCache& pictures);
    std::size_t add(const LayerDef& layer, const View& view, PictureCache& pictures);
    void upload();

    /// Draws the next `count` quads of the list.
    void draw(std::size_t count, const View& view, RenderTargets& targets);

private:
    /// What neighbours in the list must share to be drawn together.
    struct Shading {
        const gl::Texture* sprite = nullptr;
        ArtStyle style;
        bool is_layer = false;

        bool operator==(const Shading&) const = default;
    };

    gl::Region region_until(std::size_t end, const View& view) const;
    void draw_until(std::size_t end, const View& view);

    gl::Variants shaders_{"bodies/body.vert", "bodies/body.frag"};
    gl::Uniforms<glsl::BodyPass> uniforms_{"body pass", glsl::pass_binding};
    Quads quads_;
    PaintPass paint_;
    gl::Buffer<glsl::BodyInstance> instance_buffer_{"bodies"};
    gl::Buffer<glsl::vec4> side_buffer_{"body sides"};
    std::vector<glsl::BodyInstance> instances_;
    std::vector<Shading> shadings_;  ///< One for each instance.
    std::vector<glsl::vec4> sides_;
    std::size_t next_ = 0;  ///< The first instance that has not been drawn.
};

}  // namespace springwater
