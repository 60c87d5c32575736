#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "core/glsl.h"

namespace springwater {

/// Names a sequence of random numbers. Keys are derived from the scene's seed and from what a
/// thing is, never from its place in a list, so deleting one thing does not reseed another.
class RandomKey {
public:
    RandomKey() = default;

    RandomKey with(std::integral auto number) const {
        const auto bits = static_cast<std::uint64_t>(number);
        return RandomKey(glsl::hash(glsl::hash(bits_, static_cast<std::uint32_t>(bits)),
                                    static_cast<std::uint32_t>(bits >> 32U)));
    }
    /// Adding zero turns -0 into 0, which has other bits.
    RandomKey with(double number) const { return with(std::bit_cast<std::uint64_t>(number + 0.0)); }
    RandomKey with(std::string_view text) const {
        RandomKey key = with(text.size());
        for (const char letter : text) key = key.with(static_cast<unsigned char>(letter));
        return key;
    }

    /// For a thing of the scene. A name keeps its numbers the same while it is moved about; without
    /// one, it is known by its time and its place.
    RandomKey for_thing(std::string_view name, std::initializer_list<double> whereabouts) const {
        if (!name.empty()) return with(name);
        RandomKey key = *this;
        for (const double number : whereabouts) key = key.with(number);
        return key;
    }

    /// The `draw`-th number of the sequence, uniform in [0, 1).
    double uniform(std::uint32_t draw) const { return glsl::random(bits_, draw); }
    std::uint32_t bits() const { return bits_; }

private:
    explicit RandomKey(std::uint32_t bits) : bits_(bits) {}

    std::uint32_t bits_ = 0;
};

}  // namespace springwater
