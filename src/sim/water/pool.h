#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "sim/clock.h"
#include "sim/flow/waterway.h"
#include "sim/water/foam.h"
#include "sim/water/pool_desc.h"
#include "sim/water/springs.h"
#include "sim/water/swell.h"

namespace springwater {

/// A pool as it runs: its springs and its ambient waves, placed in the world. Every x and y here is
/// the world's, and the surface is the two combined. If it flows or is among ground, they ride on
/// the level of its Waterway.
class Pool {
public:
    explicit Pool(PoolDesc desc);

    /// Takes new settings and keeps the waves. The surface shows them with its next step.
    void retune(PoolDesc desc);
    /// Makes the surface show them now, and in the ticks that it remembers, for a paused picture.
    void refresh();

    void splash(Splash splash);
    /// Adds `velocity`, in units per tick, to the surface over `span`.
    void push(Range span, double velocity, Push kind = Push::single);
    /// Takes the ground as it is now. `container` is one of the blockers, or null.
    void meet(std::span<const Blocker> blockers, const Blocker* container);
    void step(Clock clock, double tick_rate, double gravity);
    void begin_tick();
    void add_foam(Range span, double amount) { foam_.add(from_left(span), amount); }

    const PoolDesc& desc() const { return desc_; }
    /// The rectangle that its heights are counted in. A contained pool's goes with its container.
    const PoolShape& shape() const { return waterway_ ? waterway_->shape() : desc_.shape; }
    /// Null if it neither flows nor is among ground.
    Waterway* waterway() { return waterway_ ? &*waterway_ : nullptr; }
    const Waterway* waterway() const { return waterway_ ? &*waterway_ : nullptr; }
    /// In square units.
    double volume() const;
    /// Where liquid has run up a steep bank in the last tick.
    std::span<const Breaker> breakers() const { return breakers_; }
    const Springs& springs() const { return springs_; }
    const Foam& foam() const { return foam_; }
    std::size_t node_count() const { return springs_.heights().size(); }
    double node_x(std::size_t node) const;
    /// Where it is dry, that is its floor's.
    double node_y(std::size_t node) const;
    bool endless() const { return desc_.endless; }
    /// The part of the world that repeats, if it is endless.
    std::optional<Range> tile() const {
        return endless() ? std::optional(shape().extent()) : std::nullopt;
    }
    bool is_under(double x) const { return endless() || shape().spans(x); }
    /// For an endless pool, the x between its ends that stands for this one.
    double wrapped(double x) const;
    /// Whether its surface is level, and has been for as long as it remembers.
    bool calm() const { return calm_ticks_ > history_.size(); }

    /// Triggers tile the surface at the reference spacing, whatever the node density.
    std::size_t trigger_count() const;

    /// The surface after the last tick, above the shape's level: at each node, or among ground at
    /// more places than that. Where it is dry, it is at or under the floor.
    std::span<const float> heights() const { return heights_; }
    /// The same, `phase` of the way from the tick before (0) to the last tick (1).
    void heights_between_ticks(double phase, std::span<float> heights) const;
    /// Between those heights.
    double spacing() const { return shape().width() / static_cast<double>(heights_.size() - 1); }
    double surface_at(double x) const;
    /// The same without the waves.
    double level_at(double x) const;
    /// The height of the ambient waves, as a multiple of their usual crest.
    double crest_at(double x) const;
    /// Far above everything where a container has none.
    double floor_at(double x) const;
    double roof_at(double x) const;
    bool is_wet(double x) const;
    /// Whether a point is in the liquid, were there no waves.
    bool holds(Vec2 point) const;
    /// How fast the liquid is going to the right, in units per second.
    double flow_at(double x) const;
    /// How far its current has gone to the right, by `phase` of the last tick.
    double carried(double phase) const { return std::lerp(carried_[0], carried_[1], phase); }
    /// The surface's vertical velocity, in units per tick.
    float node_velocity(std::size_t node) const {
        return is_wet(node_x(node)) ? springs_.velocities()[node] + swell_rise_[node] : 0;
    }
    double velocity_over(Range span) const;
    /// The same without the ambient waves.
    double spring_velocity_over(Range span) const {
        return springs_.mean_velocity(from_left(span));
    }

private:
    double from_left(double x) const { return x - shape().extent().min; }
    Range from_left(Range span) const { return {from_left(span.min), from_left(span.max)}; }
    Basin basin() const;
    Riders riders() const { return {springs_, swell_heights_, swell_rise_, swell_.height()}; }
    /// One of the shoreline's rows, in the column at x.
    double shore_at(std::vector<float> Shoreline::* row, double x) const;
    void refit();
    bool follow_waterway();
    void age_shore(Clock clock, double tick_rate);
    void step_foam(double seconds);
    void combine();
    void churn_shore(double seconds);

    PoolDesc desc_;
    std::optional<Waterway> waterway_;
    std::vector<Breaker> breakers_;
    Springs springs_;
    Swell swell_;
    Foam foam_;
    std::vector<float> swell_heights_;
    std::vector<float> swell_rise_;  ///< How far the ambient waves rose in the last tick.
    std::vector<float> heights_;
    std::array<std::vector<float>, 3> history_;  ///< The heights of the ticks before, newest first.
    std::size_t calm_ticks_ = 0;
    std::size_t windless_ticks_ = 0;   ///< After two, both rows of the swell are 0.
    std::array<double, 2> carried_{};  ///< Before the last tick, and after it.
};

/// The pool that a point is in, the nearest by z, or else the first one below it.
std::optional<PoolIndex> pool_at(std::span<const Pool> pools, Vec2 point);

}  // namespace springwater
