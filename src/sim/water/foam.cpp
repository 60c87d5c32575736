#include "sim/water/foam.h"

#include <cmath>
#include <utility>

namespace springwater {

void Foam::fit(double width, bool wraps) {
    wraps_ = wraps;
    if (width == 0) {
        cells_.clear();
        return;
    }
    // An even number, so that there are two to each edge of the springs at the default density.
    const double edges = 2 * std::clamp(std::round(width * 5), 1.0, 10'000.0);
    spacing_ = width / edges;
    const auto count = static_cast<std::size_t>(edges) + 1;
    cells_ = cells_.empty() ? std::vector<float>(count) : resampled(cells_, count);
}

void Foam::gain(std::size_t cell, double amount) {
    gone_ = gone_ && amount == 0;
    cells_[cell] += (thickest - cells_[cell]) * static_cast<float>(amount / (1 + amount));
}

void Foam::add(Range span, double amount) {
    keep_previous();
    add_within(span, amount);
    if (!wraps_ || cells_.empty()) return;
    const double width = spacing_ * static_cast<double>(cells_.size() - 1);
    for (const double shift : {-width, width})
        add_within({span.min + shift, span.max + shift}, amount);
}

void Foam::add_within(Range span, double amount) {
    // Its edges are soft, over half its own width.
    const Range all{0, static_cast<double>(cells_.size())};
    const double reach = std::max(span.size(), 2 * spacing_);
    const auto end = static_cast<std::size_t>(all.clamp((span.middle() + reach) / spacing_ + 1));
    for (auto cell = static_cast<std::size_t>(all.clamp((span.middle() - reach) / spacing_));
         cell < end; ++cell) {
        const double away = (spacing_ * static_cast<double>(cell) - span.middle()) / reach;
        gain(cell, amount * std::max(0.0, 1 - away * away));
    }
}

void Foam::churn(Churn churn) {
    if (!cells_.empty()) run({}, churn);
}

void Foam::step(double seconds, double life, Churn churn) {
    if (cells_.empty()) return;
    constexpr double spreading = 0.12;  // Square units per second.
    if (wraps_) cells_.front() = cells_.back() = std::max(cells_.front(), cells_.back());
    run({.share = static_cast<float>(std::min(0.3, spreading * seconds / (spacing_ * spacing_))),
         .kept = static_cast<float>(std::exp(-seconds / life)),
         .faintest = 1e-4F,
         .wraps = wraps_},
        churn);
}

void Foam::run(kernels::Diffusion diffusion, Churn churn) {
    spare_.resize(cells_.size());
    gone_ = !kernels::step_foam(diffusion,
                                {churn.nodes, churn.either_way, static_cast<float>(churn.least),
                                 static_cast<float>(churn.rate), thickest},
                                cells_, spare_);
    take_spare();
}

void Foam::take_spare() {
    if (std::exchange(untouched_, false)) std::swap(previous_, cells_);
    std::swap(cells_, spare_);
}

void Foam::keep_previous() {
    if (std::exchange(untouched_, false)) previous_ = cells_;
}

float Foam::at(double x, double phase) const {
    if (cells_.empty()) return 0;
    const float now = sample_linear(cells_, x / spacing_);
    if (untouched_ || previous_.size() != cells_.size()) return now;
    return std::lerp(sample_linear(previous_, x / spacing_), now, static_cast<float>(phase));
}

}  // namespace springwater
