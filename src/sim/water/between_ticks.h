#pragma once

#include <array>

namespace springwater {

/// The weights of the last four ticks' values, newest first, for the moment `phase` of the way from
/// the tick before the last (0) to the last (1).
///
/// It is a cubic whose slope at each tick comes from that tick and the two before it. So one
/// segment leaves at the slope at which the last arrived, and slow motion has no kinks, yet nothing
/// has to be simulated ahead.
inline std::array<double, 4> between_ticks(double phase) {
    const double end = phase * phase * (3 - 2 * phase);
    const double leaving = phase * (1 - phase) * (1 - phase);
    const double arriving = phase * phase * (phase - 1);
    return {end + 1.5 * arriving, 1 - end + 1.5 * leaving - 2 * arriving,
            0.5 * arriving - 2 * leaving, 0.5 * leaving};
}

}  // namespace springwater
