#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/geometry.h"

namespace springwater {

enum class Integrator : std::uint8_t {
    euler,   ///< The article's order: move, then accelerate. The spring itself adds energy.
    verlet,  ///< Leapfrog: accelerate, then move. Stable at any damping.
};

/// What a splash does to the velocity of the nodes that it covers.
enum class Impact : std::uint8_t { add, set, momentum };

/// What happens to a wave at the ends of a pool.
enum class Ends : std::uint8_t {
    reflecting,  ///< It comes back the same way up, as in the article.
    fixed,       ///< The end stays at the level, and it comes back upside down.
    absorbing,   ///< It rolls on out, as into open water.
    wrapping,    ///< It comes in at the other end.
};

/// How a pool moves. The constants are per tick, and hold at `reference_density`.
struct SpringSettings {
    double springconstant = 0.02;
    double damping = 0.04;
    double spread = 0.05;
    int passes = 8;
    double node_density = 5;
    double reference_density = 5;
    Integrator integrator = Integrator::euler;
    Impact impact = Impact::add;
    Ends ends = Ends::reflecting;

    /// World units between nodes at the reference density.
    double reference_spacing() const { return 1 / reference_density; }
    bool operator==(const SpringSettings&) const = default;
};

/// The constants that the solver runs with, once the stability guard has had its say.
struct StableConstants {
    double springconstant = 0;
    double damping = 0;
};

/// The guard keeps `springconstant` in this range: with no spring, the level would never return.
inline constexpr Range stable_springs{0.001, 0.98};
/// It keeps `euler`'s damping this far above that.
inline constexpr double euler_margin = 0.005;

StableConstants stabilised(const SpringSettings& settings);

/// What the guard changed and why, in plain words, or nothing if it did not act.
std::optional<std::string> guard_warning(const SpringSettings& settings);

std::size_t edge_count(double width, double node_density);

/// Rounds a position that is counted in nodes. Halfway between two, it gives the even one.
std::size_t nearest_index(double position);

}  // namespace springwater
