#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry.h"
#include "sim/water/blur.h"
#include "sim/water/settings.h"

namespace springwater {

/// A push on the surface. Its width is in world units, so it feels the same at any node density.
struct Splash {
    double x = 0;
    double velocity = -1;         ///< Units per tick; negative pushes down.
    std::optional<double> width;  ///< Unset: one node's share at the reference density.
    double mass = 1;              ///< Counts only where the pool's impact is `momentum`.

    bool operator==(const Splash&) const = default;
};

/// The space that a row of springs fills, in world units.
struct Basin {
    double width = 20;
    double depth = 3;

    bool operator==(const Basin&) const = default;
};

/// A steady push is added less its mean over the pool, so that it cannot drag the level.
enum class Push : std::uint8_t { single, steady };

/// The solver: a row of nodes on damped springs, each pulling on its neighbours.
/// Here x runs from the pool's left end, heights from its rest level, and time in ticks.
class Springs {
public:
    /// However hard it is driven, a node stays between these.
    static constexpr float highest = 1000;
    static float lowest(Basin basin) { return static_cast<float>(-0.999 * basin.depth); }

    /// The nodes from `first` up to, and not including, `end`.
    struct NodeSpan {
        std::size_t first = 0;
        std::size_t end = 0;

        bool operator==(const NodeSpan&) const = default;
    };

    Springs(const SpringSettings& settings, Basin basin);

    /// Changes anything while the water runs. The waves are kept, resampled if need be.
    void retune(const SpringSettings& settings, Basin basin);

    /// Applies a splash by the pool's impact rule. One outside the pool is ignored.
    void splash(const Splash& splash);
    /// Adds `velocity` to the surface over `span`, wherever the nodes fall and whatever the rule.
    void push(Range span, double velocity, Push kind = Push::single);
    void step();

    /// Keeps waves to these stretches of x, which are in order. Each is solved alone, mirrored at
    /// its ends, and the nodes between them lie still. Call it again after retune().
    void confine(std::span<const Range> runs);
    void release() { runs_.reset(); }
    /// The nodes of one of those.
    NodeSpan nodes_of(std::size_t run) const { return runs_.value()[run].nodes; }

    std::span<const float> heights() const { return shown(heights_); }
    std::span<const float> velocities() const { return shown(velocities_); }
    double mean_velocity(Range span) const;
    double spacing() const { return basin_.width / static_cast<double>(heights().size() - 1); }
    /// Halfway between two nodes, the one with the even index.
    std::size_t nearest_node(double x) const;
    /// Whether every height and velocity is exactly zero. A step then costs nothing.
    bool at_rest() const { return at_rest_; }

private:
    struct Run {
        Range x;
        NodeSpan nodes;
        double steady_total = 0;
    };

    std::span<const float> shown(std::span<const float> row) const {
        return row.subspan(hidden_, row.size() - 2 * hidden_);
    }
    /// Calls `visit(index, share)` for each node, with the share of its cell that is in `cells`.
    /// The cell of the pool's i-th node is [i, i + 1].
    void for_cells(Range cells, auto visit) const;
    /// The run that x is in or close to. Null if there is none.
    const Run* run_at(double x) const;
    /// As much of `cells` as is in the run at x.
    Range confined(Range cells, double x) const;
    void blur_runs();
    Range cells_of(Range span) const;
    double cell_count() const;

    void keep_level();
    void tie_ends();
    void integrate();
    void absorb();
    void rest_if_still();

    SpringSettings settings_;
    Basin basin_;
    Blur blur_;
    std::size_t hidden_ = 0;  ///< Nodes beyond each absorbing end, in which waves die away.
    std::vector<float> heights_;
    std::vector<float> velocities_;
    std::vector<float> fades_;
    std::optional<std::vector<Run>> runs_;  ///< Unset with no ground.
    std::vector<float> moved_;
    std::size_t liveliest_ = 0;  ///< When last looked for. While it moves, the pool is not still.
    double steady_total_ = 0;    ///< What steady pushes have added to the velocities in this tick.
    bool at_rest_ = true;
};

}  // namespace springwater
