#include "sim/water/blur.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace springwater {
namespace {

constexpr double most_spread = 0.25;

/// The variance of the passes' kernel, in square nodes.
double variance_of(Passes passes) {
    return 2 * passes.spread * static_cast<double>(passes.count);
}

/// How many nodes to each side the passes reach, beyond which the weights are under 1e-10.
std::size_t reach(Passes passes) {
    const auto count = static_cast<double>(passes.count);
    const double deviation = std::sqrt(variance_of(passes));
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

/// Every `stride`-th weight of a smooth kernel, each standing for that many.
std::vector<double> thinned(const std::vector<double>& kernel, std::size_t stride) {
    std::vector<double> kept;
    for (std::size_t tap = 0; tap < kernel.size(); tap += stride)
        kept.push_back(kernel[tap] * static_cast<double>(stride));
    return kept;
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

void Blur::fit(Passes passes, std::size_t nodes, Ends ends) {
    if (!stages_.empty() && passes == passes_ && nodes == input().size() && ends == ends_) return;
    passes_ = passes;
    ends_ = ends;
    stages_.clear();
    // A kernel wider than the heights' period folds onto it exactly.
    const auto kernel_of = [&](Passes part) {
        return ring_kernel(part, std::min(period_of(nodes, ends), 2 * reach(part) + 2));
    };
    // The square root of the deviation, which gives the two stages as many taps each.
    const auto stride = static_cast<std::size_t>(std::pow(variance_of(passes), 0.25));
    if (stride < 3 || 2 * reach(passes) + 2 > period_of(nodes, ends)) {
        stages_.emplace_back(trimmed_taps(kernel_of(passes)), 1, nodes);
        return;
    }
    // Taps `stride` apart let through the waves that are that long. A first blur with this
    // variance has left under 1e-8 of those.
    const double variance = 1.25 * static_cast<double>(stride * stride);
    const Passes first{passes.spread,
                       static_cast<std::int64_t>(std::ceil(variance / (2 * passes.spread)))};
    const Passes rest{passes.spread, passes.count - first.count};
    stages_.emplace_back(trimmed_taps(kernel_of(first)), 1, nodes);
    stages_.emplace_back(trimmed_taps(thinned(kernel_of(rest), stride)), stride, nodes);
}

void Blur::apply(kernels::Bounds bounds, kernels::Nodes nodes) {
    run(ends_, ends_, bounds, nodes);
}

void Blur::apply_to(std::span<const float> moved, Ends left, Ends right, kernels::Bounds bounds,
                    kernels::Nodes nodes) {
    std::ranges::copy(moved, input().begin());
    run(left, right, bounds, nodes);
}

void Blur::run(Ends left, Ends right, kernels::Bounds bounds, kernels::Nodes nodes) {
    const std::size_t count = nodes.heights.size();
    Stage& first = stages_.front();
    Stage& last = stages_.back();
    first.pad(count, left, right);
    if (&last != &first) {
        kernels::convolve(first.kernel(), first.row().data(), last.row().first(count));
        last.pad(count, left, right);
    }
    kernels::spread(last.kernel(), last.row().data(), first.row().data(), bounds, nodes);
}

std::size_t Blur::tap_count() const {
    std::size_t count = 0;
    for (const Stage& stage : stages_) count += 2 * stage.taps.size() - 1;
    return count;
}

Blur::Stage::Stage(std::vector<float> weights, std::size_t spacing, std::size_t nodes)
    : taps(std::move(weights)),
      stride(spacing),
      margin((taps.size() - 1) * stride),
      padded(nodes + 2 * margin) {}

// Where the margin is wider than the row, each side reads what the other has just been given.
void Blur::Stage::pad(std::size_t count, Ends left, Ends right) {
    const std::size_t first = margin;
    const std::size_t last = margin + count - 1;
    for (std::size_t out = 1; out <= margin; ++out) {
        if (left == Ends::wrapping) {
            padded[first - out] = padded[last - out];
            padded[last + out] = padded[first + out];
        } else {
            padded[first - out] =
                left == Ends::fixed ? -padded[first + out] : padded[first + out - 1];
            padded[last + out] =
                right == Ends::fixed ? -padded[last - out] : padded[last + 1 - out];
        }
    }
}

}  // namespace springwater
