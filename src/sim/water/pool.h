#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "sim/water/foam.h"
#include "sim/water/pool_desc.h"
#include "sim/water/springs.h"
#include "sim/water/swell.h"

namespace springwater {

/// A pool as it runs: its springs and its ambient waves, placed in the world. Every x and y here is
/// the world's, and the surface is the two combined.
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
    void step(double seconds);
    void begin_tick() { foam_.remember(); }
    void add_foam(Range span, double amount) { foam_.add(from_left(span), amount); }

    const PoolDesc& desc() const { return desc_; }
    const PoolShape& shape() const { return desc_.shape; }
    const Springs& springs() const { return springs_; }
    const Foam& foam() const { return foam_; }
    std::size_t node_count() const { return heights_.size(); }
    double node_x(std::size_t node) const;
    bool endless() const { return desc_.endless; }
    bool is_under(double x) const { return endless() || shape().spans(x); }
    /// For an endless pool, the x between its ends that stands for this one.
    double wrapped(double x) const;
    /// Whether its surface is level, and has been for as long as it remembers.
    bool calm() const { return calm_ticks_ > history_.size(); }

    /// Triggers tile the surface at the reference spacing, whatever the node density.
    std::size_t trigger_count() const;

    /// Each node's height above the level, after the last tick.
    std::span<const float> heights() const { return heights_; }
    /// The same, `phase` of the way from the tick before (0) to the last tick (1).
    void heights_between_ticks(double phase, std::span<float> heights) const;
    double surface_at(double x) const;
    /// The surface's vertical velocity, in units per tick.
    float node_velocity(std::size_t node) const {
        return springs_.velocities()[node] + swell_rise_[node];
    }
    double velocity_over(Range span) const;
    /// The same without the ambient waves.
    double spring_velocity_over(Range span) const {
        return springs_.mean_velocity(from_left(span));
    }

private:
    double from_left(double x) const { return x - shape().extent().min; }
    Range from_left(Range span) const { return {from_left(span.min), from_left(span.max)}; }
    Basin basin() const { return {shape().width(), shape().depth()}; }
    void combine();
    double churn_at(double along, double seconds) const;

    PoolDesc desc_;
    Springs springs_;
    Swell swell_;
    Foam foam_;
    std::vector<float> swell_heights_;
    std::vector<float> swell_rise_;  ///< How far the ambient waves rose in the last tick.
    std::vector<float> heights_;
    std::array<std::vector<float>, 3> history_;  ///< The heights of the ticks before, newest first.
    std::size_t calm_ticks_ = 0;
};

/// The pool that a point is in, the nearest by z, or else the first one below it.
std::optional<PoolIndex> pool_at(std::span<const Pool> pools, Vec2 point);

}  // namespace springwater
