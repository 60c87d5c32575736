#pragma once

#include <cstdint>
#include <span>

#include "gl/object.h"
#include "image/image.h"

namespace springwater::gl {

enum class Wrap : std::uint8_t { clamp, repeat };
enum class Mipmaps : std::uint8_t { none, all };

/// A rectangle of a texture, from its first texel.
struct Region {
    int x = 0;
    int y = 0;
    Size size;

    /// What the two have in common, which may be empty.
    Region within(Region other) const;
};

class Texture {
public:
    /// Empty. Throws SystemError if the driver cannot make one so large.
    Texture(std::string_view label, Size size, GLenum format, Mipmaps mipmaps = Mipmaps::none);
    /// With mipmaps. It samples as linear light multiplied by alpha, so edges have no dark fringe.
    Texture(std::string_view label, const Image& image);

    void bind(GLuint unit, Wrap wrap = Wrap::clamp) const;
    /// `source` has the same size and format.
    void copy_from(const Texture& source) const { copy_from(source, whole()); }
    void copy_from(const Texture& source, Region region) const;
    void zero(Region region) const;
    /// Replaces all of it with an image's bytes as they are. Enlarged, each is then a sharp square.
    void show_pixels(const Image& image) const;
    /// Waits for the GPU.
    Image read() const;

    GLuint name() const { return object_.name(); }
    Size size() const { return size_; }
    bool integers() const { return integers_; }
    Region whole() const { return {.size = size_}; }

private:
    Object<GL_TEXTURE> object_;
    Size size_;
    bool integers_;
};

/// A texture to draw into.
class Target : public Texture {
public:
    Target(std::string_view label, Size size, GLenum format, Mipmaps mipmaps = Mipmaps::none);

    /// All of it, which a GPU does without writing each texel. It ends any RenderPass.
    void clear(glm::vec4 value = glm::vec4(0)) const;
    /// Sends a shader's further outputs, up to three, to textures of the same size.
    void join_with(std::span<const Texture* const> others) const;
    GLuint framebuffer() const { return framebuffer_.name(); }

private:
    Object<GL_FRAMEBUFFER> framebuffer_;
};

}  // namespace springwater::gl
