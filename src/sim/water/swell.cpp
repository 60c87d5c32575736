#include "sim/water/swell.h"

#include <algorithm>
#include <cmath>

namespace springwater {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

void add_sine(double amplitude, double first_angle, double step, std::span<float> heights) {
    const Vec2 rotation = direction(step);
    Vec2 phasor = direction(first_angle) * amplitude;
    for (float& height : heights) {
        height += static_cast<float>(phasor.y);
        phasor = rotated(phasor, rotation);
    }
}

}  // namespace

std::vector<Wave> wind_waves(double wind, RandomKey key) {
    const double strength = std::abs(wind);
    const double steepness = 0.017 * (1 - std::exp(-strength / 3));
    const double longest = 1.5 + 1.3 * strength;
    std::vector<Wave> waves;
    for (std::uint32_t i = 0; i < 9; ++i) {
        // The ratio is irrational, so the pattern never repeats.
        const double wavelength = 0.7 * std::pow(1.5157, i + 0.3 * key.uniform(2 * i));
        // A few weaker waves run against the wind, which makes crests rise and fall as they pass.
        const bool against = i % 3 == 1;
        // Deep water's sqrt(g L / 2π), slowed to suit the scale of a game.
        const double speed = 0.7 * std::sqrt(wavelength);
        waves.push_back({.amplitude = steepness * wavelength * (against ? 0.5 : 1) *
                                      std::exp(-std::pow(wavelength / longest, 2)),
                         .wavelength = wavelength,
                         .speed = (wind < 0) == against ? speed : -speed,
                         .phase = 360 * key.uniform(2 * i + 1)});
    }
    return waves;
}

Wave closed_over(Wave wave, double seconds) {
    if (wave.speed == 0) return wave;
    const double cycles =
        std::max(1.0, std::round(std::abs(wave.speed) * seconds / wave.wavelength));
    wave.speed = std::copysign(cycles * wave.wavelength / seconds, wave.speed);
    return wave;
}

bool Swell::calm() const {
    return std::ranges::all_of(waves_, [](const Wave& wave) { return wave.amplitude == 0; });
}

void Swell::set_waves(std::vector<Wave> waves) {
    waves_ = std::move(waves);
    cycles_.resize(waves_.size());
}

void Swell::advance(double seconds) {
    for (std::size_t i = 0; i < waves_.size(); ++i)
        cycles_[i] = std::fmod(cycles_[i] + seconds * waves_[i].speed / waves_[i].wavelength, 1.0);
}

void Swell::sample(Range x, Ends ends, std::span<float> heights) const {
    std::ranges::fill(heights, 0.0F);
    const double spacing = x.size() / static_cast<double>(heights.size() - 1);
    for (std::size_t i = 0; i < waves_.size(); ++i) {
        double wavelength = waves_[i].wavelength;
        if (ends == Ends::wrapping)
            wavelength = x.size() / std::max(1.0, std::round(x.size() / wavelength));
        // A wave with too few nodes under it would show as a false, longer one.
        const double amplitude =
            waves_[i].amplitude * std::clamp(wavelength / spacing - 2, 0.0, 1.0);
        if (amplitude == 0) continue;
        add_sine(amplitude,
                 full_turn * (x.min / wavelength - cycles_[i]) + radians(waves_[i].phase),
                 full_turn * spacing / wavelength, heights);
    }
    if (ends == Ends::wrapping) heights.back() = heights.front();
    if (ends != Ends::fixed) return;
    const double taper = std::min(1.0, x.size() / 2);
    for (std::size_t node = 0; node < heights.size(); ++node) {
        const auto from_end = static_cast<double>(std::min(node, heights.size() - 1 - node));
        const double share = std::min(1.0, from_end * spacing / taper);
        heights[node] *= static_cast<float>(share * (2 - share));
    }
}

}  // namespace springwater
