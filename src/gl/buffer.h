#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

    /// Gives it this many undefined items.
    void discard(std::size_t count) { allocate(count, nullptr, GL_DYNAMIC_COPY); }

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
    //
    // Workaround "llvmpipe-buffer-sizes": Mesa 22.3 compiles a shader again whenever the size of a
    // buffer texture becomes a power of two, or its second byte 0. So those get a little more room.
    void allocate(std::size_t count, const T* items, GLenum usage) {
        glBindBuffer(target_, name());
        if (target_ != GL_TEXTURE_BUFFER && target_ != GL_ARRAY_BUFFER) {
            glBufferData(target_, bytes(count), items, usage);
            return;
        }
        glBufferData(target_, bytes(count) | 0x300, nullptr, usage);
        if (items != nullptr) write(0, {items, count});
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

/// A row of texels that is replaced as a whole.
template <typename T>
class TexelRow {
public:
    TexelRow(std::string_view label, GLenum format)
        : buffer_(label, 1, GL_TEXTURE_BUFFER), texels_(label, format) {}

    void stream(std::span<const T> items) { buffer_.stream(items); }
    /// For shaders to write. What it held may be lost.
    void reserve(std::size_t count) {
        if (count > room_) buffer_.discard(room_ = std::min(std::bit_ceil(count), Texels::most()));
    }
    void bind(GLuint unit) const { texels_.bind(unit, buffer_.name()); }
    void bind_as_image(GLuint unit) const { texels_.bind_as_image(unit, buffer_.name()); }
    /// As the arguments of an indirect draw or dispatch.
    void bind_as_commands(GLenum target) const { glBindBuffer(target, buffer_.name()); }
    void stream_to(GLuint unit, std::span<const T> items) {
        stream(items);
        bind(unit);
    }

private:
    Buffer<T> buffer_;
    Texels texels_;
    std::size_t room_ = 0;
};

}  // namespace springwater::gl
