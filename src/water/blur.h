#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "water/settings.h"

namespace springwater {

/// The article's neighbour loop: `count` times, each node moves toward both neighbours by `spread`.
struct Passes {
    double spread = 0;
    std::int64_t count = 1;
};

/// The passes that blur as far, in world units, on nodes `spacing` apart as the settings do at
/// their reference density. The result's spread is at most 0.25, so no wave is flipped or
/// amplified.
Passes passes_for(const SpringSettings& settings, double spacing);

/// All the passes of a tick as one symmetric convolution, over the heights continued past each end.
class Blur {
public:
    Blur() = default;
    Blur(Passes passes, std::size_t nodes, Ends ends = Ends::reflecting);

    void apply(std::span<const float> heights, std::span<float> blurred);

    /// The weights from the centre outward. There are never more than `nodes + 1`.
    std::span<const float> taps() const { return taps_; }

private:
    void pad(std::span<const float> heights);

    Ends ends_ = Ends::reflecting;
    std::vector<float> taps_;
    std::vector<float> padded_;
};

}  // namespace springwater
