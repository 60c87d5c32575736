#pragma once

#include <vector>

#include "core/geometry.h"

namespace springwater {

/// How much foam lies along a pool, from 0 to a little over 1. Its cells have a fixed width, so it
/// is the same at any node density. x runs from the pool's left end.
class Foam {
public:
    /// Keeps what is there, stretched. A width of 0 turns it off, and it then costs nothing.
    void fit(double width, bool wraps);

    void add(Range span, double amount);
    /// Gains `churn(x)` each second, spreads a little, and fades by e in `life` seconds.
    void step(double seconds, double life, auto churn) {
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            gain(cell, seconds * churn(spacing_ * static_cast<double>(cell)));
        }
        spread_and_fade(seconds, life);
    }

    float at(double x) const;

private:
    void gain(std::size_t cell, double amount);
    void spread_and_fade(double seconds, double life);

    std::vector<float> cells_;
    double spacing_ = 1;
    bool wraps_ = false;
};

}  // namespace springwater
