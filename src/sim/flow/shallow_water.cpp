#include "sim/flow/shallow_water.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <ranges>
#include <utility>

// Casulli's semi-implicit scheme. With h the depth at a face, η the level, and V(η) what a column
// holds at that level:
//
//     ∂u/∂t + u ∂u/∂x = -g ∂η/∂x + push - friction u          ∂V/∂t = -∂(h u)/∂x
//
// The slope of η and the flux are taken a share θ of the way to their new values. That makes one
// tridiagonal system for the levels, and no wave is too fast for it.

namespace springwater {
namespace {

constexpr double theta = 0.55;
constexpr double longest_flow_step = 0.02;
constexpr double shortest_flow_step = 1.0 / 800;
constexpr int most_flow_steps = 64;
/// The share of a column that liquid may cross in a step.
constexpr double courant = 0.9;

/// The share of its speed that liquid of some depth keeps over a step. Friction is
/// viscosity × (1 + (drag_depth / depth)²), so a thin sheet clings and thick liquid has a blunt
/// front.
double kept_by(double depth, double drag_depth, double viscous_step) {
    const double square = depth * depth;
    return square / (square + viscous_step * (square + drag_depth * drag_depth));
}

double largest(std::span<const double> row) {
    return std::transform_reduce(row.begin(), row.end(), 0.0, std::ranges::max,
                                 [](double value) { return std::abs(value); });
}

double drag_depth_of(const Columns& columns) {
    return 75 * columns.film();
}

/// Rounding, or a solve that was cut short, can take a little more from a column than it had. Those
/// that it went to give it back.
void repay(std::span<double> held, std::span<const double> flux) {
    for (std::size_t i = 0; i + 1 < held.size(); ++i) {
        if (held[i] < 0 && flux[i + 1] > 0) held[i + 1] += std::exchange(held[i], 0);
    }
    for (std::size_t i = held.size() - 1; i > 0; --i) {
        if (held[i] < 0) held[i - 1] += std::exchange(held[i], 0);
    }
    for (std::size_t i = 0; held[i] < 0; ++i) {
        const double debt = std::exchange(held[i], 0);
        if (i + 1 == held.size()) break;
        held[i + 1] += debt;
    }
}

}  // namespace

double ShallowWater::advance(Columns& columns, FlowForces forces, double seconds) {
    const std::size_t faces = columns.grid.count + 1;
    for (std::vector<double>* const row :
         {&area_, &deepest_, &guess_, &response_, &newness_, &coupling_, &spill_, &spill_rate_,
          &eddy_, &rise_, &sweep_})
        row->resize(faces);
    filling_.resize(faces);

    const double most_steps =
        std::min<double>(std::ceil(seconds / shortest_flow_step), most_flow_steps);
    const double steps = std::min(
        std::ceil(std::max(seconds / longest_flow_step - 1e-9,
                           largest(columns.speed) * seconds / (courant * columns.grid.spacing))),
        most_steps);
    fastest_ = columns.grid.spacing * most_steps / seconds;
    for (int done = 0; done < steps; ++done)
        step(columns, forces, seconds / steps, done == 0 ? std::optional(seconds) : std::nullopt);

    double flux = largest(columns.flux);
    for (const Brink& brink : columns.brinks) flux = std::max(flux, brink.volume / seconds);
    return flux;
}

void ShallowWater::step(Columns& columns, FlowForces forces, double seconds,
                        std::optional<double> tick) {
    measure_faces(columns);
    auto brink = columns.brinks.begin();
    for (Reach reach; reach.end < columns.grid.count;) {
        reach.first = reach.end;
        while (area_[++reach.end] > 0) {
        }
        const auto first_brink = brink;
        while (brink != columns.brinks.end() && brink->column < reach.end) ++brink;
        const std::span brinks(first_brink, brink);
        if (reach.end - reach.first == 1 && brinks.empty()) continue;

        if (tick) {
            limit_depths(columns, reach);
            find_eddies(columns, reach, brinks, forces, *tick);
            mix(columns, reach);
        }
        predict(columns, reach, forces, seconds);
        open_brinks(columns, brinks, forces, seconds);
        find_levels(columns, reach, seconds);
        carry(columns, reach, seconds);
        spill(columns, brinks, seconds);
    }
}

/// A face is as deep as the liquid that is coming to it.
void ShallowWater::measure_faces(Columns& columns) {
    const double film = columns.film();
    area_[columns.grid.count] = 0;
    for (std::size_t face = 1; face < columns.grid.count; ++face) {
        const double left = columns.level[face - 1];
        const double right = columns.level[face];
        const double speed = columns.speed[face];
        double upwind = speed > 0 ? left : right;
        if (speed == 0) upwind = std::max(left, right);
        area_[face] = std::min(upwind, columns.lintel[face]) - columns.sill[face];
        if (area_[face] > film) continue;
        area_[face] = columns.speed[face] = columns.flux[face] = 0;
        deepest_[face] = sky;
    }
}

// Shallow water sloshes too fast in a tall glass. The longest wave of a reach L long and H deep has
// k = π / L, and goes as if the depth were tanh(k H) / k. Gravity's pull is scaled to match.
void ShallowWater::limit_depths(const Columns& columns, Reach reach) {
    const double depth =
        largest(std::span(columns.held).subspan(reach.first, reach.end - reach.first));
    const double k = std::numbers::pi / columns.grid.face(reach.end - reach.first);
    std::fill(&deepest_[reach.first + 1], &deepest_[reach.end],
              std::max(std::tanh(k * depth) / k, columns.film()));
}

// Left alone, a bore would be an upright wall. Real ones break, and the eddies spread them over
// about their own depth: as von Neumann and Richtmyer have it, ν = (depth / 4)² × how fast the
// liquid is piling up. In a container, every wave but the longest is too short for its depth, and
// would grow into a spike. So there `viscosity` also slows the n-th of them n² times as much.
void ShallowWater::find_eddies(const Columns& columns, Reach reach, std::span<const Brink> brinks,
                               FlowForces forces, double seconds) {
    constexpr double gentle_piling = 0.5;  // Per second.
    const double per_width = 1 / columns.grid.spacing;
    const double length = columns.grid.face(reach.end - reach.first) / std::numbers::pi;
    const double everywhere = forces.contained ? 0.5 * forces.viscosity * length * length : 0;
    const double scale = seconds * per_width * per_width;
    for (std::size_t i = reach.first; i < reach.end; ++i) {
        const double depth = columns.held[i];
        const double piling = (columns.speed[i] - columns.speed[i + 1]) * per_width - gentle_piling;
        eddy_[i] = scale * depth * (everywhere + depth * depth / 16 * std::max(piling, 0.0));
    }
    // At a brink, the speed of 0 on the far side is no wall.
    for (const Brink& brink : brinks) eddy_[brink.column] = 0;
}

// h ∂u/∂t = ∂(h ν ∂u/∂x)/∂x, implicitly, over each stretch that has any eddies.
void ShallowWater::mix(Columns& columns, Reach reach) {
    std::vector<double>& speed = columns.speed;
    for (std::size_t f = reach.first + 1; f < reach.end; ++f) {
        const std::size_t first = f;
        double swept = 0;
        double carried = 0;
        for (; f < reach.end && eddy_[f - 1] + eddy_[f] > 0; ++f) {
            const double depth = (columns.held[f - 1] + columns.held[f]) / 2;
            const double inverse = 1 / (depth + eddy_[f] + eddy_[f - 1] * (1 - swept));
            speed[f] = carried = (depth * speed[f] + eddy_[f - 1] * carried) * inverse;
            sweep_[f] = swept = eddy_[f] * inverse;
        }
        for (std::size_t back = f - 1; back > first; --back)
            speed[back - 1] += sweep_[back - 1] * speed[back];
    }
}

void ShallowWater::predict(const Columns& columns, Reach reach, FlowForces forces, double seconds) {
    const double rate = seconds / columns.grid.spacing;
    const double film = columns.film();
    const double drag_depth = drag_depth_of(columns);
    const double* const u = columns.speed.data();
    const double* const q = columns.flux.data();
    const double* const held = columns.held.data();
    const double* const level = columns.level.data();
    const double* const roof = columns.roof.data();
    const double* const areas = area_.data();
    const double* const deepest = deepest_.data();
    double* const guess = guess_.data();
    double* const newness = newness_.data();
    double* const response = response_.data();
    double* const coupling = coupling_.data();
#pragma omp simd
    for (std::size_t f = reach.first + 1; f < reach.end; ++f) {
        // Liquid that flows in brings its speed. In this form momentum is conserved, so a bore
        // runs at the right speed.
        const double from_left = std::max(q[f - 1] + q[f], 0.0) * rate;
        const double from_right = std::max(-q[f] - q[f + 1], 0.0) * rate;
        const double carried =
            u[f] + (from_left * (u[f - 1] - u[f]) + from_right * (u[f + 1] - u[f])) /
                       std::max(from_left + from_right, held[f - 1] + held[f] + 1e-3 * film);

        const double area = areas[f];
        const double pull = std::min(deepest[f] / area, 1.0);
        const double kept = kept_by(area, drag_depth, forces.viscosity * seconds);
        guess[f] = kept * (carried + pull * (forces.push * seconds -
                                             forces.gravity * rate * (level[f] - level[f - 1])));
        // Pressure under a roof has no memory, and would ring if any of its old value counted.
        const double share =
            std::max(level[f - 1] - roof[f - 1], level[f] - roof[f]) >= 0 ? 1 : theta;
        newness[f] = share;
        response[f] = kept * pull * share * forces.gravity * rate;
        coupling[f] = response[f] * share * area * rate;
    }
    coupling_[reach.first] = coupling_[reach.end] = 0;
    std::fill(&spill_[reach.first], &spill_[reach.end], 0);
    std::fill(&spill_rate_[reach.first], &spill_rate_[reach.end], 0);
}

// Slow liquid goes over at the critical depth, which is 2/3 of its head h + u² / 2g, and at the
// speed √(g × that). Liquid that is already faster keeps its depth and its speed.
void ShallowWater::open_brinks(Columns& columns, std::span<Brink> brinks, FlowForces forces,
                               double seconds) {
    for (Brink& brink : brinks) {
        const double head = columns.level[brink.column] - brink.sill;
        const double depth = std::min(head, brink.lintel - brink.sill);
        brink.thickness = 0;
        if (depth <= columns.film() || forces.gravity <= 0) continue;

        const double arriving =
            std::max(columns.speed[brink.approach()] * sign_of(brink.side), 0.0);
        brink.thickness =
            std::min(2 * (head + arriving * arriving / (2 * forces.gravity)) / 3, depth);
        constexpr double seconds_to_leave = 0.1;
        brink.speed = std::max(arriving, std::sqrt(forces.gravity * brink.thickness) *
                                             kept_by(depth, drag_depth_of(columns),
                                                     forces.viscosity * seconds_to_leave));
        const double lost = brink.thickness * brink.speed * seconds / columns.grid.spacing;
        spill_[brink.column] += lost;
        spill_rate_[brink.column] += lost / head;
    }
}

// V(η) is flat under the floor and over the roof, so this is Newton's method on straight pieces.
// Which columns are dry is settled before which are full, and in the end the full only grow in
// number, so it cannot cycle.
void ShallowWater::find_levels(const Columns& columns, Reach reach, double seconds) {
    constexpr int most_solves = 40;
    const auto is_full = [&](std::size_t i, int solves) {
        constexpr int free_solves = 8;
        return columns.level[i] + rise_[i] >= columns.roof[i] ||
               (filling_[i] == Filling::full && solves >= free_solves);
    };
    for (std::size_t i = reach.first; i < reach.end; ++i)
        filling_[i] = columns.is_full(i) ? Filling::full : Filling::partial;
    for (int solves = 1; solves <= most_solves; ++solves) {
        solve_rises(columns, reach, seconds);
        if (find_dry(columns, reach)) continue;
        const auto misjudged = [&](std::size_t i) {
            return is_full(i, solves) != (filling_[i] == Filling::full);
        };
        if (std::ranges::none_of(std::views::iota(reach.first, reach.end), misjudged)) return;
        for (std::size_t i = reach.first; i < reach.end; ++i)
            filling_[i] = is_full(i, solves) ? Filling::full : Filling::partial;
    }
}

/// True if the last solve has left any more columns dry.
bool ShallowWater::find_dry(const Columns& columns, Reach reach) {
    bool any = false;
    for (std::size_t i = reach.first; i < reach.end; ++i) {
        if (filling_[i] != Filling::partial ||
            columns.level[i] + rise_[i] >= columns.floor[i] - 1e-12)
            continue;
        filling_[i] = Filling::dry;
        any = true;
    }
    return any;
}

// The Thomas algorithm, for how far each level rises. Still water has nothing on the right-hand
// side, and so stays exactly still. Each pivot is the ratio of two leading minors of the matrix,
// which follow from those before with no division, so no step has to wait for one.
void ShallowWater::solve_rises(const Columns& columns, Reach reach, double seconds) {
    constexpr double give = 1e-9;  // A reach that is all full, or all dry, has no level of its own.
    const double rate = seconds / columns.grid.spacing;
    double entering = 0;
    double minor = 1;
    double earlier_minor = 0;
    double rise = 0;
    for (std::size_t i = reach.first; i < reach.end; ++i) {
        const std::size_t f = i + 1;
        const double leaving =
            f == reach.end ? 0
                           : rate * area_[f] *
                                 (columns.speed[f] + newness_[f] * (guess_[f] - columns.speed[f]));
        const bool partial = filling_[i] == Filling::partial;
        const double top = partial ? columns.level[i] : columns.roof[i];
        const double assumed = filling_[i] == Filling::dry ? 0 : top - columns.floor[i];
        const double surplus =
            columns.held[i] - assumed + std::exchange(entering, leaving) - leaving - spill_[i];
        const double diagonal = (partial ? 1 : give) + spill_rate_[i] + coupling_[i] + coupling_[f];
        const double coupling = coupling_[i];
        const double next_minor = diagonal * minor - coupling * coupling * earlier_minor;
        const double inverse = minor / next_minor;
        earlier_minor = std::exchange(minor, next_minor);
        if (minor > 1e100 || minor < 1e-100) {
            earlier_minor = inverse;
            minor = 1;
        }
        sweep_[i] = coupling_[f] * inverse;
        rise_[i] = rise = surplus * inverse + coupling * inverse * rise;
    }
    for (std::size_t i = reach.end - 1; i > reach.first; --i)
        rise_[i - 1] = rise = rise_[i - 1] + sweep_[i - 1] * rise;
}

void ShallowWater::carry(Columns& columns, Reach reach, double seconds) {
    constexpr double most_pressure = 100;
    const double rate = seconds / columns.grid.spacing;
    const double fastest = fastest_;
#pragma omp simd
    for (std::size_t f = reach.first + 1; f < reach.end; ++f) {
        const double speed = guess_[f] - response_[f] * (rise_[f] - rise_[f - 1]);
        columns.flux[f] = area_[f] * (columns.speed[f] + newness_[f] * (speed - columns.speed[f]));
        columns.speed[f] = std::min(std::max(speed, -fastest), fastest);
    }
    const std::span held = std::span(columns.held).subspan(reach.first, reach.end - reach.first);
    const std::span flux = std::span(columns.flux).subspan(reach.first, held.size() + 1);
    for (std::size_t i = 0; i < held.size(); ++i) held[i] += rate * (flux[i] - flux[i + 1]);
    if (std::ranges::any_of(held, [](double amount) { return amount < 0; })) repay(held, flux);
    for (std::size_t i = reach.first; i < reach.end; ++i) {
        columns.level[i] = std::min(columns.level[i] + rise_[i], columns.roof[i] + most_pressure);
        columns.relevel(i);
    }
}

void ShallowWater::spill(Columns& columns, std::span<Brink> brinks, double seconds) {
    for (Brink& brink : brinks) {
        if (brink.thickness == 0) continue;
        const std::size_t column = brink.column;
        const double own = brink.thickness * brink.speed * seconds / columns.grid.spacing;
        const double lost =
            std::clamp(own * (1 + spill_rate_[column] * rise_[column] / spill_[column]), 0.0,
                       columns.held[column]);
        columns.held[column] -= lost;
        columns.relevel(column);
        brink.volume += lost * columns.grid.spacing;
    }
}

}  // namespace springwater
