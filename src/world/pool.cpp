#include "world/pool.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "water/resample.h"

namespace springwater {

Pool::Pool(const PoolDef& def, std::vector<Wave> waves) : springs_(def.springs, def.basin()) {
    retune(def, std::move(waves));
    previous_ = heights_;
}

void Pool::retune(const PoolDef& def, std::vector<Wave> waves) {
    def_ = def;
    springs_.retune(def.springs, def.basin());
    swell_.set_waves(std::move(waves));
    foam_.fit(def.look.foam > 0 ? def.width : 0, def.springs.ends == Ends::wrapping);

    const std::size_t nodes = springs_.heights().size();
    // The tick before moves with the last one, so a paused picture follows the change in full.
    std::ranges::transform(previous_, heights_, previous_.begin(), std::minus());
    for (std::vector<float>* const row : {&previous_, &swell_rise_}) {
        *row = row->empty() ? std::vector<float>(nodes) : resampled(*row, nodes);
    }
    heights_.resize(nodes);
    swell_heights_.resize(nodes);
    swell_.sample(def.x_range(), def.springs.ends, swell_heights_);
    combine();
    std::ranges::transform(previous_, heights_, previous_.begin(), std::plus());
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
    springs_.step();
    swell_.advance(seconds);
    std::swap(swell_rise_, swell_heights_);
    swell_.sample(def_.x_range(), def_.springs.ends, swell_heights_);
    std::ranges::transform(swell_heights_, swell_rise_, swell_rise_.begin(), std::minus());
    std::swap(previous_, heights_);
    combine();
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
    const auto lag = static_cast<float>(1 - phase);
    std::ranges::transform(this->heights(), previous_, heights.begin(),
                           [lag](float now, float before) { return now + (before - now) * lag; });
}

double Pool::surface_at(double x) const {
    return def_.top + sample_linear(heights(), (x - def_.left) / springs_.spacing());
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
