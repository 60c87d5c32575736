#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace springwater {

struct BetweenNodes {
    std::size_t edge = 0;
    double along = 0;  ///< 0 at the edge's left node, 1 at its right.
};

inline BetweenNodes between_nodes(std::span<const float> nodes, double position) {
    const std::ptrdiff_t last = std::ssize(nodes) - 1;  // Signed integers convert in one step.
    position = std::clamp(position, 0.0, static_cast<double>(last));
    const std::ptrdiff_t edge = std::min(static_cast<std::ptrdiff_t>(position), last - 1);
    return {static_cast<std::size_t>(edge), position - static_cast<double>(edge)};
}

/// The straight-line value between evenly spaced nodes, at `position` counted in nodes from the
/// first. This is the surface that is drawn. Beyond an end it is the end's value.
inline float sample_linear(std::span<const float> nodes, double position) {
    const auto [edge, along] = between_nodes(nodes, position);
    return nodes[edge] + (nodes[edge + 1] - nodes[edge]) * static_cast<float>(along);
}

/// The same curve on `count` nodes. It is cubic, so that the many small changes of one slider drag
/// do not wear the waves down, and it averages when thinning, so that a spike does not alias.
std::vector<float> resampled(std::span<const float> nodes, std::size_t count);

}  // namespace springwater
