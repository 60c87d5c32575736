#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <vector>

#include "core/error.h"
#include "core/geometry.h"

namespace springwater::test {

inline double largest_difference(std::span<const float> a, std::span<const float> b) {
    expect(a.size() == b.size(), "rows of the same length");
    double largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double difference = std::abs(static_cast<double>(a[i]) - b[i]);
        if (std::isnan(difference)) return difference;
        largest = std::max(largest, difference);
    }
    return largest;
}

/// The furthest that any node is from its rest level. It is NaN if any height is.
inline double amplitude(std::span<const float> heights) {
    return largest_difference(heights, std::vector<float>(heights.size()));
}

/// Anywhere in `range`, with its two ends and its small numbers made likely.
inline double random_in(Range range, std::mt19937& random) {
    const double share = static_cast<double>(random()) / std::mt19937::max();
    switch (random() % 8) {
        case 0: return range.min;
        case 1: return range.max;
        case 2:
        case 3:
        case 4: return range.min + range.size() * share * share * share;
        default: return range.min + range.size() * share;
    }
}

}  // namespace springwater::test
