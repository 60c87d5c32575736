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
    /// Gains `amount(x)` all along.
    void add_along(auto amount) {
        keep_previous();
        for (std::size_t cell = 0; cell < cells_.size(); ++cell)
            gain(cell, amount(spacing_ * static_cast<double>(cell)));
    }
    /// Gains `rate` times what a row of nodes has over `least`: by its size, if `either_way`.
    void churn(std::span<const float> nodes, bool either_way, double least, double rate);
    /// Spreads a little, and fades by e in `life` seconds. It is quickest before anything is added.
    void step(double seconds, double life);

    /// Moves the foam at each x along by `travel(x)`.
    void carry(auto travel) {
        keep_previous();
        spare_ = cells_;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            const double x = spacing_ * static_cast<double>(cell);
            const double from = (x - travel(x)) / spacing_;
            const auto edges = static_cast<double>(cells_.size() - 1);
            cells_[cell] =
                sample_linear(spare_, wraps_ ? from - edges * std::floor(from / edges) : from);
        }
    }
    /// Call it before anything is added in a tick.
    void begin_tick() { untouched_ = true; }
    /// Whether the last step left none, and none has come since.
    bool gone() const { return gone_; }
    /// `phase` of the way from the tick before (0) to the last (1).
    float at(double x, double phase = 1) const;
    std::span<const float> cells() const { return cells_; }

private:
    void keep_previous();
    void gain(std::size_t cell, double amount);
    void add_within(Range span, double amount);

    std::vector<float> cells_;
    std::vector<float> previous_;
    std::vector<float> spare_;
    double spacing_ = 1;
    bool wraps_ = false;
    bool gone_ = true;
    /// Nothing has changed in this tick, so `cells_` stands for `previous_` too.
    bool untouched_ = true;
};

}  // namespace springwater
