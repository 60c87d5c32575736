#pragma once

#include <vector>

#include "render/draw_context.h"

namespace springwater {

/// Draws bodies, each as one quad whose shader finds the distance to its outline. A picture layer
/// is a box with a sprite. A frame's are all listed first, in order, and uploaded at once.
class BodyPass {
public:
    void clear();
    /// Each returns how many quads it has listed.
    std::size_t add(const BodyFrame& body, const DrawContext& context);
    std::size_t add(const LayerDef& layer, const DrawContext& context);
    void upload();

    /// Draws the next `count` quads of the list.
    void draw(const DrawContext& context, std::size_t count);

private:
    /// What neighbours in the list must share to be drawn together.
    struct Shading {
        const Picture* picture = nullptr;
        glsl::Features features{};

        bool operator==(const Shading& other) const {
            return picture->image == other.picture->image &&
                   bits_of(features) == bits_of(other.features);
        }
    };

    gl::Region region_until(std::size_t end, const View& view) const;
    void draw_until(const DrawContext& context, std::size_t end) const;

    gl::Buffer<glsl::BodyInstance> instance_buffer_{"bodies"};
    gl::Buffer<glsl::vec4> side_buffer_{"body sides"};
    std::vector<glsl::BodyInstance> instances_;
    std::vector<Shading> shadings_;  ///< One for each instance.
    std::vector<glsl::vec4> sides_;
    std::size_t next_ = 0;  ///< The first instance that has not been drawn.
};

}  // namespace springwater
