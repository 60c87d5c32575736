#pragma once

#include <optional>
#include <vector>

#include "sim/water/settings.h"

namespace springwater {

/// The constants in the terms that an artist thinks in.
struct Feel {
    double wave_speed = 0;             ///< Units per second, of the fastest waves.
    std::optional<double> bob_period;  ///< Seconds; none if the surface sinks back without bobbing.
    std::optional<double> half_life;   ///< Seconds for a swell to halve; none if it never does.
};

Feel feel_of(const SpringSettings& settings, double tick_rate);

/// `settings` with the springconstant, damping and spread that come closest to `feel`.
SpringSettings with_feel(SpringSettings settings, const Feel& feel, double tick_rate);

/// The heights, tick by tick, that one downward splash makes in open water.
struct Response {
    std::vector<float> at_splash;
    std::vector<float> further_off;
};

/// `further_off` is `distance` units from the splash.
Response response_of(SpringSettings settings, std::size_t ticks, double distance);

}  // namespace springwater
