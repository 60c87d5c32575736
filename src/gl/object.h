#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

#include "core/scope.h"

namespace springwater::gl {

/// Owns one GL object. `Type` is its namespace as glObjectLabel names it, such as GL_BUFFER.
template <GLenum Type>
class Object {
public:
    /// `label` is what a graphics debugger shows.
    explicit Object(std::string_view label) : name_(create()) {
        glObjectLabel(Type == GL_TEXTURE_BUFFER ? GL_TEXTURE : Type, name_,
                      static_cast<GLsizei>(label.size()), label.data());
    }
    ~Object() {
        if (name_ != 0) destroy();
    }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    GLuint name() const { return name_; }

private:
    static GLuint create() {
        GLuint name = 0;
        if constexpr (Type == GL_BUFFER) glCreateBuffers(1, &name);
        if constexpr (Type == GL_TEXTURE) glCreateTextures(GL_TEXTURE_2D, 1, &name);
        if constexpr (Type == GL_TEXTURE_BUFFER) glCreateTextures(Type, 1, &name);
        if constexpr (Type == GL_FRAMEBUFFER) glCreateFramebuffers(1, &name);
        if constexpr (Type == GL_VERTEX_ARRAY) glCreateVertexArrays(1, &name);
        if constexpr (Type == GL_QUERY) glCreateQueries(GL_TIMESTAMP, 1, &name);
        if constexpr (Type == GL_PROGRAM) name = glCreateProgram();
        return name;
    }
    void destroy() {
        if constexpr (Type == GL_BUFFER) glDeleteBuffers(1, &name_);
        if constexpr (Type == GL_TEXTURE || Type == GL_TEXTURE_BUFFER) glDeleteTextures(1, &name_);
        if constexpr (Type == GL_FRAMEBUFFER) glDeleteFramebuffers(1, &name_);
        if constexpr (Type == GL_VERTEX_ARRAY) glDeleteVertexArrays(1, &name_);
        if constexpr (Type == GL_QUERY) glDeleteQueries(1, &name_);
        if constexpr (Type == GL_PROGRAM) glDeleteProgram(name_);
    }

    GLuint name_ = 0;
};

using VertexArray = Object<GL_VERTEX_ARRAY>;

/// Marks this point in the GPU's work.
class Fence {
public:
    /// Never waits.
    bool passed() const {
        return glClientWaitSync(sync_, GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
    }

private:
    GLsync sync_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    OnExit delete_{[this] { glDeleteSync(sync_); }};
};

}  // namespace springwater::gl
