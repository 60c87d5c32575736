#include "sim/water/pool.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/water/between_ticks.h"
#include "sim/water/resample.h"

namespace springwater {

Pool::Pool(PoolDesc desc) : desc_(desc), springs_(desc_.springs, basin()) {
    retune(std::move(desc));
    refresh();
}

void Pool::refresh() {
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::minus());
    swell_.sample(shape().extent(), desc_.springs.ends, swell_heights_);
    combine();
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::plus());
}

void Pool::retune(PoolDesc desc) {
    desc_ = std::move(desc);
    springs_.retune(desc_.springs, basin());
    swell_.set_waves(desc_.waves);
    foam_.fit(desc_.foam_life ? shape().width() : 0, desc_.springs.ends == Ends::wrapping);
    calm_ticks_ = 0;
    const std::size_t nodes = springs_.heights().size();
    if (nodes == heights_.size()) return;
    const auto refit = [nodes](std::vector<float>& row) {
        row = row.empty() ? std::vector<float>(nodes) : resampled(row, nodes);
    };
    for (std::vector<float>* const row : {&heights_, &swell_heights_, &swell_rise_}) refit(*row);
    std::ranges::for_each(history_, refit);
}

void Pool::combine() {
    const float floor = Springs::lowest(basin());
    std::ranges::transform(
        springs_.heights(), swell_heights_, heights_.begin(),
        [floor](float springs, float swell) { return std::max(springs + swell, floor); });
}

void Pool::splash(Splash splash) {
    splash.x = from_left(splash.x);
    springs_.splash(splash);
}

void Pool::push(Range span, double velocity, Push kind) {
    springs_.push(from_left(span), velocity, kind);
}

void Pool::step(double seconds) {
    calm_ticks_ = springs_.at_rest() && swell_.calm() ? calm_ticks_ + 1 : 0;
    springs_.step();
    swell_.advance(seconds);
    if (calm_ticks_ <= history_.size() + 1) {
        std::swap(swell_rise_, swell_heights_);
        swell_.sample(shape().extent(), desc_.springs.ends, swell_heights_);
        std::ranges::transform(swell_heights_, swell_rise_, swell_rise_.begin(), std::minus());
        std::ranges::rotate(history_, history_.end() - 1);
        std::swap(history_[0], heights_);
        combine();
    }
    if (!desc_.foam_life || (calm() && std::ranges::none_of(foam_.cells(), std::identity())))
        return;
    foam_.step(seconds, *desc_.foam_life, [&](double along) { return churn_at(along, seconds); });
}

/// Foam comes from fast springs, and from the tall crests of a strong wind.
double Pool::churn_at(double along, double seconds) const {
    const double position = along / springs_.spacing();
    const double speed = std::abs(sample_linear(springs_.velocities(), position)) / seconds;
    const double crest = sample_linear(swell_heights_, position);
    const double gale = std::clamp(std::abs(desc_.wind) / 6 - 1, 0.0, 1.5);
    return 0.3 * std::max(0.0, speed - 1.5) + 4 * gale * std::max(0.0, crest - 0.22);
}

double Pool::node_x(std::size_t node) const {
    return shape().extent().min +
           shape().width() * static_cast<double>(node) / static_cast<double>(node_count() - 1);
}

std::size_t Pool::trigger_count() const {
    return edge_count(shape().width(), desc_.springs.reference_density);
}

void Pool::heights_between_ticks(double phase, std::span<float> heights) const {
    const std::array<double, 4> weights = between_ticks(phase);
    const float floor = Springs::lowest(basin());
    for (std::size_t node = 0; node < heights_.size(); ++node) {
        const double height = weights[0] * heights_[node] + weights[1] * history_[0][node] +
                              weights[2] * history_[1][node] + weights[3] * history_[2][node];
        heights[node] = std::max(static_cast<float>(height), floor);
    }
}

double Pool::wrapped(double x) const {
    return endless() ? x - shape().width() * std::floor(from_left(x) / shape().width()) : x;
}

double Pool::surface_at(double x) const {
    return shape().level() + sample_linear(heights(), from_left(wrapped(x)) / springs_.spacing());
}

double Pool::velocity_over(Range span) const {
    const Range local = from_left(span);
    return springs_.mean_velocity(local) +
           sample_linear(swell_rise_, local.middle() / springs_.spacing());
}

std::optional<PoolIndex> pool_at(std::span<const Pool> pools, Vec2 point) {
    std::optional<PoolIndex> best;
    std::pair<double, double> best_rank;
    for (PoolIndex index = 0; index < pools.size(); ++index) {
        const Pool& pool = pools[index];
        if (!pool.shape().spans(point.x) || point.y < pool.shape().floor_at(point.x)) continue;
        const std::pair rank(std::max(0.0, point.y - pool.surface_at(point.x)), pool.desc().z);
        if (!best || rank <= best_rank) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace springwater
