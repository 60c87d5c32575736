#include "sim/water/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace springwater {

StableConstants stabilised(const SpringSettings& settings) {
    const double k = stable_springs.clamp(settings.springconstant);
    if (settings.integrator == Integrator::verlet) return {k, settings.damping};
    return {k, std::min(std::max(settings.damping, k + euler_margin), 0.99)};
}

std::optional<std::string> guard_warning(const SpringSettings& settings) {
    constexpr double rounding = 1e-9;
    const StableConstants stable = stabilised(settings);
    std::string warning;
    if (stable.springconstant != settings.springconstant) {
        warning = fmt::format("springconstant runs as {:g}, not {:g}, or the water would {}",
                              stable.springconstant, settings.springconstant,
                              stable.springconstant > settings.springconstant
                                  ? "never return to its level"
                                  : "not be stable");
    }
    if (std::abs(stable.damping - settings.damping) > rounding) {
        if (!warning.empty()) warning += "; ";
        warning += fmt::format(
            "damping runs as {:.4g}, not {:g}, to keep euler stable; verlet takes any damping",
            stable.damping, settings.damping);
    }
    if (warning.empty()) return std::nullopt;
    return warning;
}

std::size_t edge_count(double width, double node_density) {
    return static_cast<std::size_t>(std::max(1.0, std::round(width * node_density)));
}

std::size_t nearest_index(double position) {
    // A tie in decimal is seldom one in binary, so round first to a grid on which it is.
    constexpr double grid = 1U << 20U;
    return static_cast<std::size_t>(std::nearbyint(std::round(position * grid) / grid));
}

}  // namespace springwater
