#include "sim/water/pool.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/water/between_ticks.h"
#include "sim/water/resample.h"

namespace springwater {

Pool::Pool(const PoolDef& def, std::vector<Wave> waves, bool endless)
    : springs_(def.springs, def.basin()), endless_(endless) {
    retune(def, std::move(waves));
}

void Pool::retune(const PoolDef& def, std::vector<Wave> waves) {
    animate(def, std::move(waves));
    // The ticks before move with the last one, so a paused picture follows the change in full.
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::minus());
    swell_.sample(def.x_range(), def.springs.ends, swell_heights_);
    combine();
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::plus());
}

void Pool::animate(const PoolDef& def, std::vector<Wave> waves) {
    def_ = def;
    springs_.retune(def.springs, def.basin());
    swell_.set_waves(std::move(waves));
    foam_.fit(def.look.foam > 0 ? def.width : 0, def.springs.ends == Ends::wrapping);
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
    const float floor = Springs::lowest(def_.basin());
    std::ranges::transform(
        springs_.heights(), swell_heights_, heights_.begin(),
        [floor](float springs, float swell) { return std::max(springs + swell, floor); });
}

void Pool::splash(Splash splash) {
    splash.x -= def_.left;
    springs_.splash(splash);
}

void Pool::push(Range span, double velocity, Push kind) {
    springs_.push({span.min - def_.left, span.max - def_.left}, velocity, kind);
}

void Pool::step(double seconds) {
    calm_ticks_ = springs_.at_rest() && swell_.calm() ? calm_ticks_ + 1 : 0;
    springs_.step();
    swell_.advance(seconds);
    if (calm_ticks_ <= history_.size() + 1) {
        std::swap(swell_rise_, swell_heights_);
        swell_.sample(def_.x_range(), def_.springs.ends, swell_heights_);
        std::ranges::transform(swell_heights_, swell_rise_, swell_rise_.begin(), std::minus());
        std::ranges::rotate(history_, history_.end() - 1);
        std::swap(history_[0], heights_);
        combine();
    }
    if (calm() && std::ranges::none_of(foam_.cells(), std::identity())) return;
    foam_.step(seconds, def_.look.foam_life,
               [&](double along) { return churn_at(along, seconds); });
}

/// Foam comes from fast springs, and from the tall crests of a strong wind.
double Pool::churn_at(double along, double seconds) const {
    const double position = along / springs_.spacing();
    const double speed = std::abs(sample_linear(springs_.velocities(), position)) / seconds;
    const double crest = sample_linear(swell_heights_, position);
    const double gale = std::clamp(std::abs(def_.wind) / 6 - 1, 0.0, 1.5);
    return 0.3 * std::max(0.0, speed - 1.5) + 4 * gale * std::max(0.0, crest - 0.22);
}

double Pool::node_x(std::size_t node) const {
    return def_.left +
           def_.width * static_cast<double>(node) / static_cast<double>(node_count() - 1);
}

std::size_t Pool::trigger_count() const {
    return edge_count(def_.width, def_.springs.reference_density);
}

Range Pool::trigger_span(std::size_t trigger) const {
    const double from = def_.left + trigger_width() * static_cast<double>(trigger);
    return {from, from + trigger_width()};
}

void Pool::heights_between_ticks(double phase, std::span<float> heights) const {
    const std::array<double, 4> weights = between_ticks(phase);
    const float floor = Springs::lowest(def_.basin());
    for (std::size_t node = 0; node < heights_.size(); ++node) {
        const double height = weights[0] * heights_[node] + weights[1] * history_[0][node] +
                              weights[2] * history_[1][node] + weights[3] * history_[2][node];
        heights[node] = std::max(static_cast<float>(height), floor);
    }
}

double Pool::wrapped(double x) const {
    return endless_ ? x - def_.width * std::floor((x - def_.left) / def_.width) : x;
}

double Pool::surface_at(double x) const {
    return def_.top + sample_linear(heights(), (wrapped(x) - def_.left) / springs_.spacing());
}

double Pool::velocity_over(Range span) const {
    const Range local{span.min - def_.left, span.max - def_.left};
    return springs_.mean_velocity(local) +
           sample_linear(swell_rise_, local.middle() / springs_.spacing());
}

std::optional<std::size_t> pool_at(std::span<const Pool> pools, Vec2 point) {
    std::optional<std::size_t> best;
    std::pair<double, double> best_rank;
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const Pool& pool = pools[index];
        if (!pool.def().spans(point.x) || point.y < pool.def().bottom) continue;
        const std::pair rank(std::max(0.0, point.y - pool.surface_at(point.x)), pool.def().z);
        if (!best || rank <= best_rank) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace springwater
