#include "sim/water/resample.h"

#include <algorithm>
#include <cmath>

namespace springwater {
namespace {

/// A Catmull-Rom spline through the nodes.
double sample_cubic(std::span<const float> nodes, double position) {
    const auto [edge, t] = between_nodes(nodes, position);
    const double a = nodes[edge == 0 ? 0 : edge - 1];
    const double b = nodes[edge];
    const double c = nodes[edge + 1];
    const double d = nodes[std::min(edge + 2, nodes.size() - 1)];
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

}  // namespace

std::vector<float> resampled(std::span<const float> nodes, std::size_t count) {
    if (count == nodes.size()) return {nodes.begin(), nodes.end()};
    const double cell = static_cast<double>(nodes.size() - 1) / static_cast<double>(count - 1);
    const int samples = std::max(1, static_cast<int>(std::round(cell)));
    std::vector<float> result(count);
    for (std::size_t node = 0; node < count; ++node) {
        double sum = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const double offset = (sample + 0.5) / samples - 0.5;
            sum += sample_cubic(nodes, (static_cast<double>(node) + offset) * cell);
        }
        result[node] = static_cast<float>(sum / samples);
    }
    return result;
}

}  // namespace springwater
