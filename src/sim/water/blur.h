#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/water/kernels.h"
#include "sim/water/settings.h"

namespace springwater {

/// The article's neighbour loop: `count` times, each node moves toward both neighbours by `spread`.
struct Passes {
    double spread = 0;
    std::int64_t count = 1;

    bool operator==(const Passes&) const = default;
};

/// The passes that blur as far, in world units, on nodes `spacing` apart as the settings do at
/// their reference density. The result's spread is at most 0.25, so no wave is flipped or
/// amplified.
Passes passes_for(const SpringSettings& settings, double spacing);

/// All the passes of a tick as a symmetric convolution, over the heights continued past each end.
///
/// A wide blur is two. The first smooths away the short waves, so that the second needs a tap only
/// at every few nodes.
class Blur {
public:
    /// Works the kernels out again, unless they are already the ones for these.
    void fit(Passes passes, std::size_t nodes, Ends ends);

    /// Where the heights to be blurred go.
    std::span<float> input() { return stages_.front().row(); }
    /// Sets the heights to the input, blurred, and adds the change to the velocities.
    void apply(kernels::Bounds bounds, kernels::Nodes nodes);

    /// The same for a part of the row, which is given as `moved`. It is mirrored at an end unless
    /// that is `fixed`. This overwrites input().
    void apply_to(std::span<const float> moved, Ends left, Ends right, kernels::Bounds bounds,
                  kernels::Nodes nodes);
    /// How many weights are applied at each node.
    std::size_t tap_count() const;

private:
    struct Stage {
        Stage(std::vector<float> weights, std::size_t spacing, std::size_t nodes);

        std::span<float> row() {
            return std::span(padded).subspan(margin, padded.size() - 2 * margin);
        }
        kernels::Kernel kernel() const { return {taps, stride}; }
        /// Continues the row's first `count` nodes into the margins.
        void pad(std::size_t count, Ends left, Ends right);

        std::vector<float> taps;
        std::size_t stride;
        std::size_t margin;
        std::vector<float> padded;
    };

    void run(Ends left, Ends right, kernels::Bounds bounds, kernels::Nodes nodes);

    Passes passes_;
    Ends ends_ = Ends::reflecting;
    std::vector<Stage> stages_;
};

}  // namespace springwater
