#include "sim/water/pool.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/water/between_ticks.h"
#include "sim/water/resample.h"

namespace springwater {

namespace {

void fit(std::vector<float>& row, std::size_t count) {
    if (row.size() != count) row = row.empty() ? std::vector<float>(count) : resampled(row, count);
}

}  // namespace

Pool::Pool(PoolDesc desc) : desc_(desc), springs_(desc_.springs, basin()) {
    retune(std::move(desc));
    refresh();
}

void Pool::refresh() {
    follow_waterway();
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::minus());
    swell_.sample(shape().extent(), desc_.springs.ends, swell_heights_);
    combine();
    for (std::vector<float>& row : history_)
        std::ranges::transform(row, heights_, row.begin(), std::plus());
}

void Pool::retune(PoolDesc desc) {
    desc_ = std::move(desc);
    swell_.set_waves(desc_.waves, desc_.makes_crowns() ? gale_of(desc_.wind) : 0);
    if (waterway_) {
        waterway_->retune(desc_);
    } else if (desc_.flow) {
        waterway_.emplace(desc_).meet({}, nullptr);
    }
    refit();
}

void Pool::meet(std::span<const Blocker> blockers, const Blocker* container) {
    const bool among_ground = std::ranges::any_of(blockers, [&](const Blocker& blocker) {
        const Bounds reach = Bounds::around(blocker.pose.position, Vec2(blocker.outline->reach()));
        return blocker.is_ground() && reach.x.overlaps(desc_.shape.extent()) &&
               reach.y.max > desc_.shape.lowest();
    });
    const bool had_waterway = waterway_.has_value();
    const PoolShape before = shape();
    if (!desc_.flow && !among_ground) {
        waterway_.reset();
        springs_.release();
    } else {
        if (!waterway_) waterway_.emplace(desc_);
        waterway_->meet(blockers, container);
    }
    if (had_waterway != waterway_.has_value() || before.width() != shape().width()) refit();
}

/// Among ground, it is the shore that keeps waves off the floor.
Basin Pool::basin() const {
    return {shape().width(), waterway_ ? Springs::highest : shape().depth()};
}

/// Gives every row the length that the settings and the shape ask for.
void Pool::refit() {
    springs_.retune(desc_.springs, basin());
    foam_.fit(desc_.foam_life ? shape().width() : 0, desc_.springs.ends == Ends::wrapping);
    calm_ticks_ = windless_ticks_ = 0;
    for (std::vector<float>* const row : {&swell_heights_, &swell_rise_}) fit(*row, node_count());
    if (waterway_) {
        if (!follow_waterway()) springs_.confine(waterway_->shore().surfaces());
    } else {
        fit(heights_, node_count());
        for (std::vector<float>& row : history_) fit(row, node_count());
    }
}

/// True if it has changed.
bool Pool::follow_waterway() {
    if (!waterway_ || !waterway_->refresh_shore()) return false;
    calm_ticks_ = 0;
    springs_.confine(waterway_->shore().surfaces());
    const std::size_t count = waterway_->shore().line().node_count();
    fit(heights_, count);
    for (std::vector<float>& row : history_) fit(row, count);
    return true;
}

void Pool::combine() {
    if (waterway_) {
        waterway_->shore().compose(waterway_->channel(), riders(), heights_);
        return;
    }
    kernels::add_above(Springs::lowest(basin()), springs_.heights(), swell_heights_.data(),
                       heights_);
}

void Pool::begin_tick() {
    foam_.begin_tick();
    if (waterway_) waterway_->begin_tick();
}

void Pool::splash(Splash splash) {
    splash.x = from_left(splash.x);
    springs_.splash(splash);
}

void Pool::push(Range span, double velocity, Push kind) {
    springs_.push(from_left(span), velocity, kind);
}

void Pool::step(Clock clock, double tick_rate, double gravity) {
    const double seconds = 1 / tick_rate;
    if (waterway_) waterway_->step(tick_rate, gravity);
    const bool flowed = follow_waterway();
    calm_ticks_ = springs_.at_rest() && swell_.calm() && !flowed ? calm_ticks_ + 1 : 0;
    springs_.step();
    swell_.advance(seconds);
    windless_ticks_ = swell_.calm() ? windless_ticks_ + 1 : 0;
    if (windless_ticks_ <= 2) {
        std::swap(swell_rise_, swell_heights_);
        swell_.sample(shape().extent(), desc_.springs.ends, swell_heights_);
        std::ranges::transform(swell_heights_, swell_rise_, swell_rise_.begin(), std::minus());
    }
    if (calm_ticks_ <= history_.size() + 1) {
        std::ranges::rotate(history_, history_.end() - 1);
        std::swap(history_[0], heights_);
        combine();
    }
    breakers_.clear();
    if (waterway_) age_shore(clock, tick_rate);
    step_foam(seconds);
    carried_ = {carried_[1], carried_[1] + desc_.current * seconds};
}

void Pool::age_shore(Clock clock, double tick_rate) {
    Shore& shore = waterway_->shore();
    if (calm() && shore.settled()) return;
    // Each set of patterns is carried for about this long, and a whole number of times in a lap.
    constexpr double seconds_carried = 1.6;
    double period = std::max(seconds_carried * tick_rate, 4.0);
    if (const auto lap = static_cast<double>(clock.lap); lap > 0)
        period = lap / std::max(1.0, std::round(lap / period));
    const double turns = static_cast<double>(clock.in_lap() + 1) / period + 1e-9;
    shore.age(heights_, 1 / tick_rate, turns - std::floor(turns));
    shore.list_breakers(waterway_->channel(), riders(), 1 / tick_rate, breakers_);
}

void Pool::step_foam(double seconds) {
    if (!desc_.foam_life || (calm() && foam_.gone())) return;
    if (waterway_ && !waterway_->at_rest()) {
        const Shoreline& line = waterway_->shore().line();
        foam_.carry([&](double along) { return line.speed[line.grid.at(along)] * seconds; });
    }
    if (desc_.current != 0) foam_.carry([&](double) { return desc_.current * seconds; });
    // It comes from springs faster than 1.5 units a second, and from a strong wind's tall crests.
    foam_.step(seconds, *desc_.foam_life, {springs_.velocities(), true, 1.5 * seconds, 0.3});
    if (const double gale = std::clamp(std::abs(desc_.wind) / 6 - 1, 0.0, 1.5); gale > 0)
        foam_.churn({swell_heights_, false, 0.22, 4 * gale * seconds});
    if (waterway_) churn_shore(seconds);
}

/// Foam comes from surf, which is a crest that is tall for its depth, and from flow that piles into
/// slower liquid.
void Pool::churn_shore(double seconds) {
    const Shoreline& line = waterway_->shore().line();
    const Grid columns{1, line.grid.count};
    const double per_unit = 1 / line.grid.spacing;
    const bool swells = !swell_.calm();
    foam_.add_along([&](double along) {
        const std::size_t column = columns.at(along * per_unit);
        if (heights_[line.centre_node(column)] <= line.floor[column]) return 0.0;
        const double depth = std::max<double>(line.level[column] - line.floor[column], 0.0);
        const double crest = swells ? sample_linear(swell_heights_, along / springs_.spacing()) : 0;
        const double surf = crest > 0 ? ramp(0.15, 0.9, crest / (depth + 0.1)) : 0;
        const double reach = 0.1 + 0.15 * depth;
        const double piling = line.speed[columns.at((along - reach) * per_unit)] -
                              line.speed[columns.at((along + reach) * per_unit)];
        return seconds * (2.2 * surf + 4 * std::clamp(piling - 0.35, 0.0, 2.0));
    });
}

double Pool::volume() const {
    return waterway_ ? waterway_->volume() : shape().width() * shape().depth();
}

double Pool::shore_at(std::vector<float> Shoreline::* row, double x) const {
    const Shoreline& line = waterway_->shore().line();
    return (line.*row)[line.grid.at(from_left(wrapped(x)))];
}

double Pool::level_at(double x) const {
    return shape().level() + (waterway_ ? shore_at(&Shoreline::level, x) : 0);
}

double Pool::floor_at(double x) const {
    return waterway_ ? shape().level() + shore_at(&Shoreline::floor, x) : shape().lowest();
}

double Pool::roof_at(double x) const {
    return waterway_ ? shape().level() + shore_at(&Shoreline::roof, x) : sky;
}

bool Pool::is_wet(double x) const {
    return !waterway_ || waterway_->channel().columns().is_wet(waterway_->column_at(wrapped(x)));
}

bool Pool::holds(Vec2 point) const {
    return shape().spans(point.x) && is_wet(point.x) && point.y >= floor_at(point.x) &&
           point.y <= std::min(level_at(point.x), roof_at(point.x));
}

double Pool::flow_at(double x) const {
    return desc_.current +
           (waterway_ ? shore_at(&Shoreline::speed, x) + waterway_->velocity().x : 0);
}

double Pool::node_y(std::size_t node) const {
    if (!waterway_) return shape().level() + heights_[node];
    const double x = node_x(node);
    const double floor = floor_at(x);
    if (floor > sky / 2) return shape().lowest();
    return is_wet(x) ? std::clamp(surface_at(x), floor, std::max(floor, roof_at(x))) : floor;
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
    const float floor = waterway_ ? -HUGE_VALF : Springs::lowest(basin());
    for (std::size_t node = 0; node < heights_.size(); ++node) {
        const double height = weights[0] * heights_[node] + weights[1] * history_[0][node] +
                              weights[2] * history_[1][node] + weights[3] * history_[2][node];
        heights[node] = std::max(static_cast<float>(height), floor);
    }
}

double Pool::wrapped(double x) const {
    return endless() ? shape().wrapped(x) : x;
}

double Pool::surface_at(double x) const {
    return shape().level() + sample_linear(heights(), from_left(wrapped(x)) / spacing());
}

double Pool::crest_at(double x) const {
    if (swell_.calm()) return 0;
    return sample_linear(swell_heights_, from_left(x) / springs_.spacing()) / swell_.height();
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
        if (!pool.shape().spans(point.x) || point.y < pool.floor_at(point.x) ||
            !pool.is_wet(point.x))
            continue;
        const std::pair rank(std::max(0.0, point.y - pool.surface_at(point.x)), pool.desc().z);
        if (!best || rank <= best_rank) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

}  // namespace springwater
