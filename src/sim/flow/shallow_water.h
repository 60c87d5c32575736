#pragma once

#include "sim/flow/columns.h"

namespace springwater {

/// What acts on a pool's flow during a tick.
struct FlowForces {
    double gravity = 9.81;
    double push = 0;  ///< An acceleration to the right: the opposite of its container's.
    double viscosity = 0;
    bool contained = false;
};

/// Moves the liquid in a row of columns by the shallow-water equations: see docs/flow.md. It keeps
/// nothing from one tick to the next but room to work in.
class ShallowWater {
public:
    /// Volume changes only by what crosses a face or goes over a brink. Returns the greatest flux.
    double advance(Columns& columns, FlowForces forces, double seconds);

private:
    /// Neighbouring columns that liquid joins: from `first` up to, and not including, `end`.
    struct Reach {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    /// Which straight piece of a column's volume, as a function of its level, the solve assumes.
    enum class Filling : std::uint8_t { dry, partial, full };

    /// The first step of a tick is given the whole tick's length.
    void step(Columns& columns, FlowForces forces, double seconds, std::optional<double> tick);
    void measure_faces(Columns& columns);
    void limit_depths(const Columns& columns, Reach reach);
    void find_eddies(const Columns& columns, Reach reach, std::span<const Brink> brinks,
                     FlowForces forces, double seconds);
    void mix(Columns& columns, Reach reach);
    void predict(const Columns& columns, Reach reach, FlowForces forces, double seconds);
    void open_brinks(Columns& columns, std::span<Brink> brinks, FlowForces forces, double seconds);
    void find_levels(const Columns& columns, Reach reach, double seconds);
    bool find_dry(const Columns& columns, Reach reach);
    void solve_rises(const Columns& columns, Reach reach, double seconds);
    void carry(Columns& columns, Reach reach, double seconds);
    void spill(Columns& columns, std::span<Brink> brinks, double seconds);

    // For each face.
    std::vector<double> area_;
    std::vector<double> deepest_;
    std::vector<double> guess_;     ///< Its speed after the step, were no level to change.
    std::vector<double> response_;  ///< What it loses for each unit that the level ahead rises.
    std::vector<double> newness_;   ///< θ: how much of its flux goes by the new speed.
    std::vector<double> coupling_;  ///< The same as `response_`, of the depth that it passes on.
    // For each column.
    std::vector<Filling> filling_;
    std::vector<double> spill_;       ///< The depth that it loses over brinks, at its old level.
    std::vector<double> spill_rate_;  ///< And for each unit that it rises.
    std::vector<double> eddy_;        ///< Its depth × its eddy viscosity × the tick / its width².
    std::vector<double> rise_;
    std::vector<double> sweep_;
    double fastest_ = 0;
};

}  // namespace springwater
