#pragma once

#include <cstdint>
#include <span>

#include "core/image.h"
#include "gl/object.h"

namespace springwater::gl {

enum class Wrap : std::uint8_t { clamp, repeat };
enum class Mipmaps : std::uint8_t { none, all };
enum class Enlarge : std::uint8_t { smooth, blocky };

class Texture {
public:
    /// Empty. Throws SystemError if the driver cannot make one so large.
    Texture(std::string_view label, Size size, GLenum format, Mipmaps mipmaps = Mipmaps::none);
    /// With mipmaps. It samples as linear light multiplied by alpha, so edges have no dark fringe.
    Texture(std::string_view label, const Image& image);

    void bind(GLuint unit, Wrap wrap = Wrap::clamp, Enlarge enlarge = Enlarge::smooth) const;
    /// `source` has the same size and format.
    void copy_from(const Texture& source) const;
    /// Replaces the start of the first row.
    void write_row(std::span<const glm::vec4> texels) const;
    /// Waits for the GPU.
    Image read() const;

    GLuint name() const { return object_.name(); }
    Size size() const { return size_; }

private:
    Object<GL_TEXTURE> object_;
    Size size_;
};

/// A texture to draw into.
class Target {
public:
    Target(std::string_view label, Size size, GLenum format, Mipmaps mipmaps = Mipmaps::none);

    /// Sends a shader's second output to `other`, which has the same size.
    void pair_with(const Texture& other) const;
    /// Directs drawing to all of it.
    void bind() const;
    void clear(glm::vec4 value) const;
    /// Sets a target of integers to zero.
    void clear_integers() const;
    const Texture& texture() const { return texture_; }

private:
    Texture texture_;
    Object<GL_FRAMEBUFFER> framebuffer_;
};

}  // namespace springwater::gl
