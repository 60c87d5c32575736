#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"
#include "sim/water/kernels.h"
#include "sim/water/resample.h"

namespace springwater {

/// How much foam lies along a pool, from 0 to a little over 1. Its cells have a fixed width, so it
/// is the same at any node density. x runs from the pool's left end.
class Foam {
public:
    static constexpr float thickest = 1.3F;

    /// Foam comes at `rate` times what a row of nodes has over `least`.
    struct Churn {
        std::span<const float> nodes;
        bool either_way = false;  ///< A value counts by its size, whatever its sign.
        double least = 0;
        double rate = 0;
    };

    /// Keeps what is there, stretched. A width of 0 turns it off, and it then costs nothing.
    void fit(double width, bool wraps);

    void add(Range span, double amount);
    /// Gains `amount(x)` all along.
    void add_along(auto amount) {
        keep_previous();
        double place = 0;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell, ++place) {
            if (const double more = amount(spacing_ * place); more > 0) gain(cell, more);
        }
    }
    void churn(Churn churn);
    /// Spreads a little, fades by e in `life` seconds, and is churned.
    void step(double seconds, double life, Churn churn);

    /// Moves the foam at each x along by `travel(x)`.
    void carry(auto travel) {
        spare_.resize(cells_.size());
        const auto edges = static_cast<double>(cells_.size() - 1);
        const double cells_per_unit = 1 / spacing_;
        double place = 0;
        for (float& cell : spare_) {
            const double from = place - travel(spacing_ * place) * cells_per_unit;
            cell = sample_linear(cells_, wraps_ ? from - edges * std::floor(from / edges) : from);
            ++place;
        }
        take_spare();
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
    /// Makes `spare_` the cells, which keeps the tick before without a copy.
    void take_spare();
    void run(kernels::Diffusion diffusion, Churn churn);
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
