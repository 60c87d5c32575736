#include "water/blur.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace springwater {
namespace {

constexpr double most_spread = 0.25;

/// Nodes summed together: few enough to stay in vector registers through all the taps.
constexpr std::size_t block = 32;

/// How many nodes to each side the passes reach, beyond which the weights are under 1e-10.
std::size_t reach(Passes passes) {
    const auto count = static_cast<double>(passes.count);
    const double deviation = std::sqrt(2 * passes.spread * count);
    return static_cast<std::size_t>(std::min(count, std::max(32.0, std::ceil(7 * deviation))));
}

/// The kernel of the passes on a ring of `period` nodes, from its centre to the far side.
///
/// One pass scales a wave of θ radians per node by 1 - 4 s sin²(θ/2), so the kernel is the inverse
/// Fourier transform of a power of that. Only the first few waves survive a wide blur, which makes
/// this linear in the kernel's width, however many passes there are.
std::vector<double> ring_kernel(Passes passes, std::size_t period) {
    const double step = 2 * std::numbers::pi / static_cast<double>(period);
    std::vector<double> kernel(period / 2 + 1, 0.0);
    for (std::size_t wave = 0; wave <= period / 2; ++wave) {
        const double angle = step * static_cast<double>(wave);
        const double sine = std::sin(angle / 2);
        const double gain = std::pow(std::max(0.0, 1 - 4 * passes.spread * sine * sine),
                                     static_cast<double>(passes.count));
        if (gain < 1e-13) break;
        const double copies = wave == 0 || 2 * wave == period ? 1 : 2;
        for (std::size_t tap = 0; tap < kernel.size(); ++tap) {
            kernel[tap] += copies * gain * std::cos(angle * static_cast<double>(tap)) /
                           static_cast<double>(period);
        }
    }
    // The node opposite the centre is reached from both sides.
    if (period % 2 == 0) kernel.back() /= 2;
    return kernel;
}

/// Drops the taps that are too small to matter, and gives their weight to the centre.
std::vector<float> trimmed_taps(std::vector<double> kernel) {
    double dropped = 0;
    while (kernel.size() > 1 && (dropped += std::abs(kernel.back())) < 1e-9) kernel.pop_back();
    std::vector<float> taps(kernel.size());
    double sides = 0;
    for (std::size_t tap = 1; tap < taps.size(); ++tap) {
        taps[tap] = static_cast<float>(kernel[tap]);
        sides += 2.0 * taps[tap];
    }
    taps[0] = static_cast<float>(1 - sides);
    return taps;
}

/// After how many nodes the heights repeat, once they are continued past the ends.
std::size_t period_of(std::size_t nodes, Ends ends) {
    if (ends == Ends::wrapping) return nodes - 1;
    return ends == Ends::fixed ? 2 * (nodes - 1) : 2 * nodes;
}

}  // namespace

Passes passes_for(const SpringSettings& settings, double spacing) {
    constexpr double slack = 1e-9;
    const double finer = settings.reference_spacing() / spacing;
    const double spread = settings.spread * finer * finer;
    if (spread <= most_spread + slack) return {spread, settings.passes};
    const double total = settings.passes * spread;
    const double count = std::ceil(total / most_spread * (1 - slack));
    return {total / count, static_cast<std::int64_t>(count)};
}

Blur::Blur(Passes passes, std::size_t nodes, Ends ends)
    : ends_(ends),
      // A kernel wider than the heights' period folds onto it exactly.
      taps_(trimmed_taps(
          ring_kernel(passes, std::min(period_of(nodes, ends), 2 * reach(passes) + 2)))),
      padded_(nodes + 2 * (taps_.size() - 1) + block) {}

void Blur::pad(std::span<const float> heights) {
    const std::size_t radius = taps_.size() - 1;
    const std::size_t last = heights.size() - 1;
    std::ranges::copy(heights, std::span(padded_).subspan(radius).begin());
    for (std::size_t out = 1; out <= radius; ++out) {
        float& left = padded_[radius - out];
        float& right = padded_[radius + last + out];
        if (ends_ == Ends::wrapping) {
            left = heights[last - out];
            right = heights[out];
        } else if (ends_ == Ends::fixed) {
            left = -heights[out];
            right = -heights[last - out];
        } else {
            left = heights[out - 1];
            right = heights[last + 1 - out];
        }
    }
}

void Blur::apply(std::span<const float> heights, std::span<float> blurred) {
    pad(heights);
    const std::size_t radius = taps_.size() - 1;
    for (std::size_t first = 0; first < heights.size(); first += block) {
        const float* const centre = &padded_[radius + first];
        std::array<float, block> sums{};
        // Smallest taps first, which rounds least.
        for (std::size_t tap = radius; tap > 0; --tap) {
            const float* const left = centre - tap;
            const float* const right = centre + tap;
            for (std::size_t i = 0; i < block; ++i) sums[i] += taps_[tap] * (left[i] + right[i]);
        }
        for (std::size_t i = 0; i < block; ++i) sums[i] += taps_[0] * centre[i];
        std::copy_n(sums.begin(), std::min(block, heights.size() - first), &blurred[first]);
    }
}

}  // namespace springwater
