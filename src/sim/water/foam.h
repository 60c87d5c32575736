#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"
#include "sim/water/resample.h"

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
        for (std::size_t cell = 0; cell < cells_.size(); ++cell)
            gain(cell, seconds * churn(spacing_ * static_cast<double>(cell)));
        spread_and_fade(seconds, life);
    }

    /// Moves the foam at each x along by `travel(x)`.
    void carry(auto travel) {
        carried_ = cells_;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            const double x = spacing_ * static_cast<double>(cell);
            const double from = (x - travel(x)) / spacing_;
            const auto edges = static_cast<double>(cells_.size() - 1);
            cells_[cell] =
                sample_linear(carried_, wraps_ ? from - edges * std::floor(from / edges) : from);
        }
    }
    /// Call it before anything is added in a tick.
    void remember() { previous_ = cells_; }
    /// `phase` of the way from the tick before (0) to the last (1).
    float at(double x, double phase = 1) const;
    std::span<const float> cells() const { return cells_; }

private:
    void gain(std::size_t cell, double amount);
    void add_within(Range span, double amount);
    void spread_and_fade(double seconds, double life);

    std::vector<float> cells_;
    std::vector<float> previous_;
    std::vector<float> carried_;
    double spacing_ = 1;
    bool wraps_ = false;
};

}  // namespace springwater
