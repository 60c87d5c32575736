#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <type_traits>

#include "gl/object.h"

namespace springwater::gl {

/// An array of T on the GPU. Offsets and counts are in elements.
template <typename T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    /// Its contents start undefined. `target` is what it is mainly bound as.
    explicit Buffer(std::string_view label, std::size_t count = 1,
                    GLenum target = GL_SHADER_STORAGE_BUFFER, GLenum usage = GL_DYNAMIC_DRAW)
        : object_(label), target_(target) {
        allocate(count, nullptr, usage);
    }

    /// Replaces all of it. Draws that are still queued keep the old contents.
    void stream(std::span<const T> items) {
        if (!items.empty()) allocate(items.size(), items.data(), GL_STREAM_DRAW);
    }

    void write(std::size_t offset, std::span<const T> items) {
        glNamedBufferSubData(name(), bytes(offset), bytes(items.size()), items.data());
    }

    void copy_from(const Buffer& source, std::size_t from, std::size_t to, std::size_t count) {
        glCopyNamedBufferSubData(source.name(), name(), bytes(from), bytes(to), bytes(count));
    }

    /// Waits for the GPU, unless a fence has shown that it is done.
    void read(std::size_t offset, std::span<T> items) const {
        glGetNamedBufferSubData(name(), bytes(offset), bytes(items.size()), items.data());
    }

    void bind_as_storage(GLuint binding) const {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, name());
    }
    void stream_as_storage(GLuint binding, std::span<const T> items) {
        stream(items);
        bind_as_storage(binding);
    }

    GLuint name() const { return object_.name(); }
    static GLsizeiptr bytes(std::size_t count) {
        return static_cast<GLsizeiptr>(count * sizeof(T));
    }

private:
    // Workaround "llvmpipe-untracked-storage": in Mesa 22.3, a storage buffer that was made by
    // glNamedBufferData is refilled under the draws that still read it, so one thing takes the
    // shape and colour of the next. llvmpipe tracks only the buffers that were made through that
    // target.
    //
    // Workaround "intel-windows-named-buffer-data": with that same call, the picture flickers.
    void allocate(std::size_t count, const T* items, GLenum usage) {
        glBindBuffer(target_, name());
        glBufferData(target_, bytes(count), items, usage);
    }

    Object<GL_BUFFER> object_;
    GLenum target_;
};

/// A uniform block that is given a new value before each use.
class Uniforms {
public:
    Uniforms(std::string_view label, GLuint binding)
        : buffer_(label, 1, GL_UNIFORM_BUFFER), binding_(binding) {}

    template <typename T>
    void set(const T& value) {
        // std140 rounds a struct up to 16 bytes.
        std::array<std::byte, (sizeof(T) + 15) / 16 * 16> block{};
        std::ranges::copy(std::as_bytes(std::span(&value, 1)), block.begin());
        buffer_.stream(block);
        glBindBufferBase(GL_UNIFORM_BUFFER, binding_, buffer_.name());
    }

private:
    Buffer<std::byte> buffer_;
    GLuint binding_;
};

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
