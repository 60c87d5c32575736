#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "gl/object.h"

namespace springwater::gl {

/// An array of T on the GPU. Offsets and counts are in elements.
template <typename T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    /// Its contents start undefined.
    explicit Buffer(std::string_view label, std::size_t count = 1) : object_(label) {
        glNamedBufferData(name(), bytes(count), nullptr, GL_DYNAMIC_DRAW);
    }

    /// Replaces all of it. The driver gives it fresh storage, so this never waits for draws that
    /// still read the old contents.
    void stream(std::span<const T> items) {
        if (items.empty()) return;
        glNamedBufferData(name(), bytes(items.size()), items.data(), GL_STREAM_DRAW);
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

    GLuint name() const { return object_.name(); }
    static GLsizeiptr bytes(std::size_t count) {
        return static_cast<GLsizeiptr>(count * sizeof(T));
    }

private:
    Object<GL_BUFFER> object_;
};

/// A uniform block that is given a new value before each use.
template <typename T>
class Uniforms {
    static_assert(sizeof(T) % 16 == 0, "std140 rounds a struct up to 16 bytes");

public:
    Uniforms(std::string_view label, GLuint binding) : buffer_(label), binding_(binding) {}

    void set(const T& value) {
        buffer_.stream({&value, 1});
        glBindBufferBase(GL_UNIFORM_BUFFER, binding_, buffer_.name());
    }

private:
    Buffer<T> buffer_;
    GLuint binding_;
};

}  // namespace springwater::gl
