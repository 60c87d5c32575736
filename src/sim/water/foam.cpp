#include "sim/water/foam.h"

#include <cmath>
#include <utility>

#include "sim/water/resample.h"

namespace springwater {

void Foam::fit(double width, bool wraps) {
    wraps_ = wraps;
    if (width == 0) {
        cells_.clear();
        return;
    }
    const double edges = std::clamp(std::round(width * 10), 2.0, 20'000.0);
    spacing_ = width / edges;
    const auto count = static_cast<std::size_t>(edges) + 1;
    cells_ = cells_.empty() ? std::vector<float>(count) : resampled(cells_, count);
}

void Foam::gain(std::size_t cell, double amount) {
    constexpr float most = 1.3F;
    cells_[cell] += (most - cells_[cell]) * static_cast<float>(amount / (1 + amount));
}

void Foam::add(Range span, double amount) {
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

void Foam::spread_and_fade(double seconds, double life) {
    if (cells_.empty()) return;
    constexpr double diffusion = 0.12;  // Square units per second.
    const auto share =
        static_cast<float>(std::min(0.3, diffusion * seconds / (spacing_ * spacing_)));
    const auto kept = static_cast<float>(std::exp(-seconds / life));
    if (wraps_) cells_.front() = cells_.back() = std::max(cells_.front(), cells_.back());
    const float beyond = wraps_ ? cells_[1] : cells_.back();
    float left = wraps_ ? cells_[cells_.size() - 2] : cells_.front();
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const float own = cells_[cell];
        const float right = cell + 1 < cells_.size() ? cells_[cell + 1] : beyond;
        const float next = kept * (own + share * (std::exchange(left, own) + right - 2 * own));
        cells_[cell] = next < 1e-4F ? 0 : next;
    }
}

float Foam::at(double x, double phase) const {
    if (cells_.empty()) return 0;
    const float now = sample_linear(cells_, x / spacing_);
    if (previous_.size() != cells_.size()) return now;
    return std::lerp(sample_linear(previous_, x / spacing_), now, static_cast<float>(phase));
}

}  // namespace springwater
