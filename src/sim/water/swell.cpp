#include "sim/water/swell.h"

#include <algorithm>
#include <cmath>

#include "sim/water/resample.h"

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

double Swell::height() const {
    double squares = 0;
    for (const Wave& wave : waves_) squares += wave.amplitude * wave.amplitude;
    return std::sqrt(squares);
}

void Swell::set_waves(std::vector<Wave> waves, double sharpness) {
    sharpness_ = sharpness;
    waves_ = std::move(waves);
    cycles_.resize(waves_.size());
}

void Swell::advance(double seconds) {
    for (std::size_t i = 0; i < waves_.size(); ++i)
        cycles_[i] = std::fmod(cycles_[i] + seconds * waves_[i].speed / waves_[i].wavelength, 1.0);
}

// Gerstner's wave: the water goes round in circles, so it crowds toward each crest. What is at x
// came from x₀ = x - 1.7 sharpness × sway(x₀). Two steps toward that are enough, and cannot fold
// over.
void Swell::sharpen(double spacing, Ends ends, std::span<float> heights) {
    round_.assign(heights.begin(), heights.end());
    const auto edges = static_cast<double>(heights.size() - 1);
    const double nodes_each = 1.7 * sharpness_ / spacing;
    for (std::size_t node = 0; node < heights.size(); ++node) {
        const auto source = [&](float sway) {
            const double from = static_cast<double>(node) - nodes_each * sway;
            return ends == Ends::wrapping ? from - edges * std::floor(from / edges) : from;
        };
        heights[node] = sample_linear(round_, source(sample_linear(sway_, source(sway_[node]))));
    }
}

void Swell::sample(Range x, Ends ends, std::span<float> heights) {
    std::ranges::fill(heights, 0.0F);
    sway_.assign(sharpness_ > 0 ? heights.size() : 0, 0);
    const double spacing = x.size() / static_cast<double>(heights.size() - 1);
    for (std::size_t i = 0; i < waves_.size(); ++i) {
        double wavelength = waves_[i].wavelength;
        if (ends == Ends::wrapping)
            wavelength = x.size() / std::max(1.0, std::round(x.size() / wavelength));
        // A wave with too few nodes under it would show as a false, longer one.
        const double amplitude =
            waves_[i].amplitude * std::clamp(wavelength / spacing - 2, 0.0, 1.0);
        if (amplitude == 0) continue;
        const double angle =
            full_turn * (x.min / wavelength - cycles_[i]) + radians(waves_[i].phase);
        const double step = full_turn * spacing / wavelength;
        add_sine(amplitude, angle, step, heights);
        if (sharpness_ > 0) add_sine(amplitude, angle + full_turn / 4, step, sway_);
    }
    if (sharpness_ > 0) sharpen(spacing, ends, heights);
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
