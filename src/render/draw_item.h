#pragma once

#include <cstddef>
#include <cstdint>

namespace springwater {

/// One thing to draw. At equal z, a later kind is in front.
struct DrawItem {
    enum class Kind : std::uint8_t {
        layer,
        band,
        far_wall,
        body,
        droplets,
        ribbons,
        liquid,
        bubbles,
        aura,
        merged
    };
    double z = 0;
    Kind kind = Kind::liquid;
    std::size_t index = 0;  ///< Of the layer, pool, body or spray. For `merged`, the pool.
    std::size_t quads = 0;  ///< That a layer or a body has in the body pass.
    bool still = false;     ///< It is a body that is neither loose nor on a path.

    bool operator==(const DrawItem&) const = default;
};

}  // namespace springwater
