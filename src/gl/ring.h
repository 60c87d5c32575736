#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "gl/buffer.h"

namespace springwater::gl {

/// Counts the items that have ever entered a ring. Shaders see its low 32 bits.
using Serial = std::uint64_t;

/// The serial numbers from `first` up to, and not including, `end`.
struct Serials {
    Serial first = 0;
    Serial end = 0;

    std::size_t size() const { return end > first ? end - first : 0; }
};

/// A buffer in which item n has slot n mod capacity. Items keep their order, and a new one needs
/// no allocation. The capacity is a power of two, and follows the items in use.
template <typename T>
class Ring {
public:
    /// `label` must outlive it.
    explicit Ring(std::string_view label)
        : label_(label), buffer_(label, smallest, GL_TEXTURE_BUFFER), texels_(label, GL_RGBA32UI) {}

    /// The most items that this driver can show to shaders, which read them as rows of uvec4.
    static std::size_t longest() { return std::bit_floor(Texels::most() * 16 / sizeof(T)); }

    /// Makes it fit `count` items, keeping the `kept` ones. It shrinks only when mostly empty.
    void fit(std::size_t count, Serials kept) {
        const std::size_t needed = std::bit_ceil(std::max(count, smallest));
        if (needed <= capacity_ && needed * 8 > capacity_) return;
        Buffer<T> next(label_, needed, GL_TEXTURE_BUFFER);
        for_runs(kept, std::min(needed, capacity_), [&](Serial first, std::size_t size) {
            next.copy_from(buffer_, first % capacity_, first % needed, size);
        });
        buffer_ = std::move(next);
        capacity_ = needed;
    }

    void write(Serial first, std::span<const T> items) {
        for_runs({first, first + items.size()}, capacity_, [&](Serial start, std::size_t size) {
            buffer_.write(start % capacity_, items.subspan(start - first, size));
        });
    }

    /// Waits for the GPU.
    std::vector<T> read(Serials serials) const {
        std::vector<T> items(serials.size());
        for_runs(serials, capacity_, [&](Serial start, std::size_t size) {
            buffer_.read(start % capacity_, std::span(items).subspan(start - serials.first, size));
        });
        return items;
    }

    void bind(GLuint unit) const { texels_.bind(unit, buffer_.name()); }
    void bind_as_image(GLuint unit) const { texels_.bind_as_image(unit, buffer_.name()); }
    std::uint32_t mask() const { return static_cast<std::uint32_t>(capacity_ - 1); }

private:
    static constexpr std::size_t smallest = 1024;

    /// Splits `serials` where they cross a multiple of `period`.
    static void for_runs(Serials serials, std::size_t period, auto visit) {
        while (serials.size() > 0) {
            const std::size_t size = std::min(serials.size(), period - serials.first % period);
            visit(serials.first, size);
            serials.first += size;
        }
    }

    std::string_view label_;
    Buffer<T> buffer_;
    Texels texels_;
    std::size_t capacity_ = smallest;
};

}  // namespace springwater::gl
