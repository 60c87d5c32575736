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
    /// The same for bodies that stand still. If they are costly they are kept as a picture, and
    /// drawn again only when they change.
    void draw_still(const DrawContext& context, std::size_t count);
    void skip(std::size_t count) { next_ += count; }
    /// Makes `key` that of the next `count`. False if it was already.
    bool rekey(const View& view, std::size_t count, QuadsKey& key);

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

    void list_sides(const BodyFrame& body, double reach, glsl::BodyInstance& instance);
    gl::Region region_until(std::size_t end, const View& view) const;
    Footprint footprint_until(std::size_t end, const View& view) const;
    std::span<const glsl::vec4> sides_of(const glsl::BodyInstance& body) const;
    void draw_until(const DrawContext& context, std::size_t end) const;

    gl::Buffer<glsl::BodyInstance> instance_buffer_{"bodies"};
    gl::TexelRow<glsl::vec4> side_row_{"body sides", GL_RGBA32F};
    std::vector<glsl::BodyInstance> instances_;
    std::vector<Shading> shadings_;  ///< One for each instance.
    std::vector<glsl::vec4> sides_;
    std::size_t next_ = 0;    ///< The first instance that has not been drawn.
    std::size_t stills_ = 0;  ///< How many runs have been kept in this frame.
    QuadsKey key_;
};

}  // namespace springwater
