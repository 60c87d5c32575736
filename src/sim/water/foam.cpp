#include "sim/water/foam.h"

#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "sim/water/kernels.h"

namespace springwater {
namespace {

constexpr float thickest_foam = 1.3F;

}  // namespace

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
    gone_ = gone_ && amount == 0;
    cells_[cell] += (thickest_foam - cells_[cell]) * static_cast<float>(amount / (1 + amount));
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

void Foam::churn(std::span<const float> nodes, bool either_way, double least, double rate) {
    if (cells_.empty()) return;
    keep_previous();
    if (kernels::churn(
            {nodes, either_way, static_cast<float>(least), static_cast<float>(rate), thickest_foam},
            cells_))
        gone_ = false;
}

void Foam::step(double seconds, double life) {
    if (cells_.empty()) return;
    constexpr double spreading = 0.12;  // Square units per second.
    const kernels::Diffusion diffusion{
        .share = static_cast<float>(std::min(0.3, spreading * seconds / (spacing_ * spacing_))),
        .kept = static_cast<float>(std::exp(-seconds / life)),
        .faintest = 1e-4F};
    if (wraps_) cells_.front() = cells_.back() = std::max(cells_.front(), cells_.back());
    const std::size_t last = cells_.size() - 1;
    const std::array left{cells_[wraps_ ? last - 1 : 0], cells_[0], cells_[1]};
    const std::array right{cells_[last - 1], cells_[last], cells_[wraps_ ? 1 : last]};
    spare_.resize(cells_.size());
    const std::span next(spare_);
    const std::array shows{kernels::diffuse(diffusion, &left[1], next.first(1)),
                           kernels::diffuse(diffusion, &cells_[1], next.subspan(1, last - 1)),
                           kernels::diffuse(diffusion, &right[1], next.last(1))};
    gone_ = std::ranges::none_of(shows, std::identity());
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
