#pragma once

#include "gl/object.h"

namespace springwater::gl {

/// Shows shaders a buffer as a row of texels, which they read through the texture cache.
class Texels {
public:
    Texels(std::string_view label, GLenum format) : texture_(label), format_(format) {}

    /// The longest row that this driver can show. The standard promises only 65,536.
    static std::size_t most() {
        GLint texels = 0;
        glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
        return static_cast<std::size_t>(texels);
    }

    /// For a samplerBuffer.
    void bind(GLuint unit, GLuint buffer) const {
        glTextureBuffer(texture_.name(), format_, buffer);
        glBindTextureUnit(unit, texture_.name());
    }

    /// For an imageBuffer, which can also be written.
    void bind_as_image(GLuint unit, GLuint buffer) const {
        glTextureBuffer(texture_.name(), format_, buffer);
        glBindImageTexture(unit, texture_.name(), 0, GL_FALSE, 0, GL_READ_WRITE, format_);
    }

private:
    Object<GL_TEXTURE_BUFFER> texture_;
    GLenum format_;
};

}  // namespace springwater::gl
