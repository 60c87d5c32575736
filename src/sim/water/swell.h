#pragma once

#include <span>
#include <vector>

#include "core/random.h"
#include "sim/water/settings.h"

namespace springwater {

/// One travelling sine.
struct Wave {
    double amplitude = 0.1;  ///< Units from the level to a crest.
    double wavelength = 4;
    double speed = 1;  ///< Units per second; negative travels left.
    double phase = 0;  ///< Degrees.

    bool operator==(const Wave&) const = default;
};

/// The waves that a wind raises, in units per second toward the right. Only their heights depend on
/// its strength, so the surface changes smoothly as it does.
std::vector<Wave> wind_waves(double wind, RandomKey key);

/// How far a wind sharpens crests and tears spray from them: 0 up to 6 units a second, 1 from 14.
inline double gale_of(double wind) {
    return ramp(6, 14, std::abs(wind));
}

/// The wave at the nearest speed that brings it back to where it began after `seconds`.
Wave closed_over(Wave wave, double seconds);

/// Ambient waves: a sum of sines that is added to the springs' heights and never acts on them.
class Swell {
public:
    /// Each wave carries on from where the one at its index had travelled to.
    /// `sharpness`, from 0 to 1, draws their crests up into peaks.
    void set_waves(std::vector<Wave> waves, double sharpness = 0);
    void advance(double seconds);
    bool calm() const;
    /// Of a usual crest: that of one sine with the energy of them all.
    double height() const;

    /// Writes the height at each of the evenly spaced nodes that span `x`. In a wrapping pool each
    /// wave is stretched to fit a whole number of times, and at a fixed end they die away.
    void sample(Range x, Ends ends, std::span<float> heights);

private:
    void sharpen(double spacing, Ends ends, std::span<float> heights);

    std::vector<Wave> waves_;
    std::vector<double> cycles_;  ///< How far each has travelled, in its own lengths.
    double sharpness_ = 0;
    std::vector<float> sway_;  ///< How far the water at each node is from where it rests, sideways.
    std::vector<float> round_;  ///< The heights before they were sharpened.
};

}  // namespace springwater
